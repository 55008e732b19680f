"""The socket on which a page hears of changes. Only being told can wake it here."""

import asyncio

from companion.ui import live
from companion.ui.live import Drawing, Tab, serve_socket

NEVER = 1e6  # seconds


class Socket:
    def __init__(self, ticket):
        self.query_params, self.closed = {"ticket": ticket}, False
        self.sent, self.leaving = asyncio.Queue(), asyncio.Event()
        self.send_text, self.receive = self.sent.put, self.leaving.wait

    async def accept(self):
        pass

    async def close(self):
        self.closed = True


def test_a_drawing_is_called_outdated_once_and_only_if_what_it_shows_has_changed(store):
    def draw(number, name):
        looks = [(lambda: store.draft(name), store.draft(name))]
        changes, topics = store.changes, frozenset(["ann"])
        tab.shown = Drawing(number, changes, changes.count, looks, topics, NEVER)
        tab.wake()

    async def visit():
        draw(1, "ann:story")
        store.save_draft("ann:story", "while the socket was lost")
        serving = asyncio.create_task(serve_socket(socket := Socket(tab.ticket)))
        assert await socket.sent.get() == "1"
        store.save_draft("ann:story", "before the page has caught up")

        draw(2, "ann:story")
        await asyncio.to_thread(store.save_draft, "ann:notes", "which the page does not show")
        await asyncio.sleep(0.05)
        draw(3, "ann:notes")
        await asyncio.to_thread(store.save_draft, "ann:notes", "which it now does")
        assert await socket.sent.get() == "3"
        socket.leaving.set()
        await serving

    tab = Tab()
    live._TABS[tab.ticket] = tab
    asyncio.run(asyncio.wait_for(visit(), 60))


def test_what_nobody_tells_of_such_as_a_download_is_found_by_looking():
    async def visit():
        progress = iter([0, 0, 1])
        tab.shown = Drawing(7, looks=[(lambda: next(progress), 0)], every=0.01)
        serving = asyncio.create_task(serve_socket(socket := Socket(tab.ticket)))
        assert await socket.sent.get() == "7"
        socket.leaving.set()
        await serving

    tab = Tab()
    live._TABS[tab.ticket] = tab
    asyncio.run(asyncio.wait_for(visit(), 60))


def test_a_ticket_from_before_a_restart_is_turned_away():
    asyncio.run(serve_socket(socket := Socket("forgotten")))
    assert socket.closed
