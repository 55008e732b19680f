import asyncio
import threading

import pytest

from companion.ui import turnstile
from companion.ui.turnstile import Turnstile

NEVER = 1e6  # seconds


@pytest.fixture
def serve(monkeypatch):
    """Runs a scene on an event loop, with a turnstile that has one place."""

    def run(scene, patience):
        async def opened():
            (gate := Turnstile()).open()
            await asyncio.wait_for(scene(gate), 60)

        monkeypatch.setattr(turnstile, "AT_ONCE", 1)
        monkeypatch.setattr(turnstile, "PATIENCE", patience)
        asyncio.run(opened())

    return run


def draw(gate, page):
    return asyncio.create_task(asyncio.to_thread(gate.turn()(page)))


def test_a_page_is_sent_before_the_next_is_begun(serve):
    steps = []

    async def send():
        for _ in range(turnstile.MESSAGES - 5):
            await asyncio.sleep(0)  # as Streamlit does after each message
        steps.append("sent")

    async def scene(gate):
        loop = asyncio.get_running_loop()

        def page():
            steps.append("drawn")
            asyncio.run_coroutine_threadsafe(send(), loop)

        await asyncio.gather(*(draw(gate, page) for _ in range(4)))

    serve(scene, NEVER)
    assert steps[:7] == ["drawn", "sent"] * 3 + ["drawn"]


def test_a_page_that_hangs_holds_up_no_other(serve):
    async def scene(gate):
        begun, freed = threading.Event(), threading.Event()
        hanging = draw(gate, lambda: begun.set() or freed.wait(60))
        await asyncio.to_thread(begun.wait)
        await draw(gate, freed.set)
        assert await hanging

    serve(scene, 0.01)


def test_a_page_that_fails_gives_up_its_place(serve):
    async def scene(gate):
        with pytest.raises(ZeroDivisionError):
            await draw(gate, lambda: 1 / 0)
        assert await draw(gate, lambda: "drawn") == "drawn"

    serve(scene, NEVER)
