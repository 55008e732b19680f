"""Has pages drawn in the order in which they were asked for, and each sent before more are begun.

Streamlit gives every drawing a thread, and its event loop sends one message each time that it gets
the interpreter back from them. Left alone, a busy server sends next to nothing until all are done.
"""

import asyncio
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress

AT_ONCE = 2  # so that one is drawn while the other waits for the database
PATIENCE = 0.1  # seconds, after which a slow page goes on but holds up no other
MESSAGES = 40  # more than a game's page has


class Turnstile:
    def __init__(self) -> None:
        self._loop: asyncio.AbstractEventLoop | None = None
        self._places = asyncio.Semaphore(AT_ONCE)

    def open(self) -> None:
        """Call it on the server's event loop. Until then nobody waits."""
        self._loop = asyncio.get_running_loop()

    @contextmanager
    def turn(self) -> Iterator[None]:
        if (loop := self._loop) is None:
            yield
            return
        begun, ended = threading.Event(), asyncio.Event()
        asyncio.run_coroutine_threadsafe(self._hold_place(begun, ended), loop)
        begun.wait()
        try:
            yield
        finally:
            with suppress(RuntimeError):  # the server has stopped
                loop.call_soon_threadsafe(ended.set)

    async def _hold_place(self, begun: threading.Event, ended: asyncio.Event) -> None:
        with suppress(TimeoutError):
            async with self._places, asyncio.timeout(PATIENCE):
                begun.set()
                await ended.wait()
                for _ in range(MESSAGES):
                    await asyncio.sleep(0)


TURNSTILE = Turnstile()
