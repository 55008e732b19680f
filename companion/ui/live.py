"""Keeps a page up to date with what other players, and the background, do.

A page says what it was drawn from. Its browser holds a socket open, on which the server sends the
number of a drawing that is out of date, and `assets/frame.js` then asks for a new one.
"""

import asyncio
import secrets
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass, field
from functools import partial
from weakref import WeakValueDictionary

import streamlit as st
from starlette.websockets import WebSocket, WebSocketDisconnect

from companion.game import Refused
from companion.rooms.access import GameAccess
from companion.rooms.changes import Changes
from companion.rooms.database import StorageError
from companion.ui.gate import path
from companion.ui.services import app

SOCKET = "live"
RECHECK = 5.0  # seconds; finds what nobody told, such as another process's move on SQLite


@dataclass
class Drawing:
    """One run of a page."""

    number: int = 0
    changes: Changes | None = None  # None if there is no database to be had
    count: int = 0  # of the changes, as it began
    looks: list[tuple[Callable[[], object], object]] = field(default_factory=list)
    topics: frozenset[str] = frozenset()
    every: float = RECHECK

    def is_outdated(self) -> bool:
        try:
            return any(look() != seen for look, seen in self.looks)
        except StorageError:  # the page stays as it is, and the next tap says what is wrong
            return False
        except Refused:
            return True


@dataclass
class Tab:
    """A browser's tab, for as long as Streamlit keeps its session."""

    ticket: str = field(default_factory=lambda: secrets.token_urlsafe(16))
    drawings: int = 0
    shown: Drawing = field(default_factory=Drawing)
    wake: Callable[[], None] = lambda: None


_TABS: WeakValueDictionary[str, Tab] = WeakValueDictionary()


def watch(look: Callable[[], object], seen: object, *topics: str, every: float = RECHECK) -> None:
    """Has the page drawn again once `look` no longer gives what was `seen`.

    The server looks whenever one of the topics is told (see `Changes`), and `every` few seconds.
    It does so outside the page's run, so `look` may not use Streamlit, or `visitor()`.
    """
    drawing: Drawing = st.session_state["drawing"]
    drawing.looks.append((look, seen))
    drawing.topics |= set(topics)
    drawing.every = min(drawing.every, every)


def watch_topic(topic: str) -> None:
    """Has the page drawn again whenever `Changes.tell(topic)` is called, by anybody."""
    count = st.session_state["drawing"].count
    watch(partial(app().changes.since, count, [topic]), False, topic)


def watch_game(access: GameAccess) -> None:
    watch(access.latest_version, access.game.version, access.game.id)


@contextmanager
def watching() -> Iterator[dict[str, object]]:
    """Surrounds a page's run. Gives what the browser needs to hear of its changes."""
    if (tab := st.session_state.get("tab")) is None:
        tab = st.session_state["tab"] = Tab()
        _TABS[tab.ticket] = tab
    tab.drawings += 1
    tab.shown, drawing = Drawing(), Drawing(tab.drawings)
    with suppress(StorageError):  # the page says so
        drawing.changes = app().changes
        drawing.count = drawing.changes.count
    st.session_state["drawing"] = drawing
    yield {"socket": path(SOCKET), "ticket": tab.ticket, "drawing": drawing.number}
    tab.shown = drawing
    tab.wake()


async def serve_socket(socket: WebSocket) -> None:
    """A ticket that is not known is from before a restart. Closing makes its page draw again."""
    await socket.accept()
    if (tab := _TABS.get(socket.query_params.get("ticket", ""))) is None:
        await socket.close()
        return
    async with asyncio.TaskGroup() as tasks:
        telling = tasks.create_task(_tell(socket, tab))
        await socket.receive()  # a browser sends nothing but its leaving
        telling.cancel()


async def _tell(socket: WebSocket, tab: Tab) -> None:
    with suppress(WebSocketDisconnect):
        told = None
        bell = asyncio.Event()
        ring = tab.wake = _ringer(bell)
        while True:
            bell.clear()
            drawing = tab.shown
            if drawing is told or not drawing.looks:
                await bell.wait()
            elif await _becomes_outdated(tab, drawing, bell, ring):
                await socket.send_text(str(drawing.number))
                told = drawing


async def _becomes_outdated(
    tab: Tab, drawing: Drawing, bell: asyncio.Event, ring: Callable[[], None]
) -> bool:
    """False if it is replaced first."""
    with ExitStack() as stack:
        if changes := drawing.changes:
            stack.enter_context(changes.listening(drawing.topics, ring))
            if changes.since(drawing.count, drawing.topics):
                bell.set()
        while True:
            with suppress(TimeoutError):
                async with asyncio.timeout(drawing.every):
                    await bell.wait()
            bell.clear()
            if tab.shown is not drawing:
                return False
            if await asyncio.to_thread(drawing.is_outdated):
                return tab.shown is drawing


def _ringer(bell: asyncio.Event) -> Callable[[], None]:
    """Rings from any thread."""
    loop = asyncio.get_running_loop()

    def ring() -> None:
        with suppress(RuntimeError):  # the server has stopped
            loop.call_soon_threadsafe(bell.set)

    return ring
