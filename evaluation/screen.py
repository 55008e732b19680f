"""A browser's side of the app's websockets, without the browser.

It loads a page, has it drawn again when the server says so, and taps. It also polls as the pages
of release 0.1 ask. One process can hold hundreds, on one event loop.
"""

import asyncio
import html
import json
import re
import secrets
import threading
import time
from collections.abc import Callable, Coroutine
from contextlib import suppress
from functools import cache
from typing import Any

from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from streamlit.proto.WidgetStates_pb2 import WidgetState
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed
from websockets.typing import Subprotocol

from companion.ui.identity import COOKIE

PATIENCE = 60.0
CACHED_FOR = 2  # runs for which a browser keeps an element that it has not been sent again
_BUTTON = re.compile(r'<button([^>]*) data-tap="(\w+)"(.*?)</button>', re.DOTALL)


@cache
def _loop() -> asyncio.AbstractEventLoop:
    loop = asyncio.new_event_loop()
    threading.Thread(target=loop.run_forever, name="screens", daemon=True).start()
    return loop


def _call(work: Coroutine[Any, Any, None]) -> None:
    try:
        asyncio.run_coroutine_threadsafe(work, _loop()).result()
    except ConnectionClosed as error:
        raise ConnectionError("the server is gone") from error


class Screen:
    def __init__(self, port: int, token: str, page: str, query: str, *, keep: bool = False) -> None:
        """With `keep`, every byte that the server sends is kept in `received`."""
        self._site, self._page, self._query = f"ws://127.0.0.1:{port}", page, query
        self._keep, self._page_hash = keep, ""
        self.received = bytearray()
        self.shown: dict[str, str] = {}  # by component id: its HTML, or an editor's settings
        self.shown_at, self.runs, self.closed = 0.0, 0, False
        self._arriving: dict[str, str] = {}
        self._cached: dict[str, tuple[ForwardMsg, int]] = {}  # with the run that last used each
        self._tasks: dict[str, asyncio.Task[None]] = {}
        self._frame_id, self._drawing, self._outdated, self._is_running = "", 1, 0, False
        self._courier_id = ""
        self._change = threading.Condition()
        _call(self._open(token))
        self.wait(lambda: self.runs > 0)

    def close(self) -> None:
        _call(self._socket.close())

    @property
    def html(self) -> str:
        return html.unescape("\n".join(self.shown.values()))

    def wait(self, until: Callable[[], object]) -> None:
        if not self.within(PATIENCE, until):
            raise (ConnectionError if self.closed else TimeoutError)("the page did not change")

    def within(self, seconds: float, until: Callable[[], object]) -> bool:
        with self._change:
            self._change.wait_for(lambda: until() or self.closed, seconds)
            return bool(until())

    def buttons(self, pattern: str) -> list[tuple[str, str]]:
        """The component and token of each live button whose attributes or text match."""
        return [
            (component, token)
            for component, markup in self.shown.items()
            for attributes, token, text in _BUTTON.findall(markup)
            if re.search(pattern, html.unescape(attributes + text))
        ]

    def tap(self, pattern: str) -> None:
        """Waits for the button, taps it, and waits for the page to be drawn again."""
        self.wait(lambda: self.buttons(pattern))
        component, token = self.buttons(pattern)[0]
        self.send(component, "tap", token)

    def submit(self, label: str, text: str) -> None:
        self.send(self._editor(label), "submit", {"text": text})

    def type(self, label: str, text: str) -> None:
        """Sends a draft, as a full stop or a pause does."""
        self.trigger(self._editor(label), "typed", {"text": text})

    def _editor(self, label: str) -> str:
        def found() -> list[str]:
            return [key for key, data in self.shown.items() if f'"label": "{label}' in data]

        self.wait(found)
        return found()[0]

    def send(self, component: str, event: str, value: Any) -> None:
        before = self.shown
        self.trigger(component, event, value)
        self.wait(lambda: self.shown != before)

    def trigger(self, component: str, event: str, value: Any) -> None:
        """In release 0.1, which has no courier, each component sends its own events."""
        if not self._courier_id:
            typed = WidgetState(id=component, json_value=json.dumps({event: value}))
            sent = typed if event == "typed" else _trigger(component, event, value)
            _call(self._rerun(widget=sent))
        elif event == "tap":
            self.post({"tap": value})
        else:
            box = json.loads(self.shown[component])
            words = {"draft": box["draft"], "base": box["text"], "text": value["text"]}
            self.post({**words, "submit": "main"} if event == "submit" else words)

    def post(self, message: dict[str, object]) -> None:
        messages = [{"id": secrets.token_hex(4), **message}]
        _call(self._rerun(widget=_trigger(self._courier_id, "post", messages)))

    async def _open(self, token: str) -> None:
        self._socket: ClientConnection = await connect(
            f"{self._site}/_stcore/stream",
            subprotocols=[Subprotocol("streamlit")],
            additional_headers={"Cookie": f"{COOKIE}={token}"},
            open_timeout=PATIENCE,
            ping_interval=None,
            max_size=None,
            proxy=None,
        )
        self._start("stream", self._listen)
        await self._rerun()

    def _start(self, name: str, work: Callable[[], Coroutine[Any, Any, None]]) -> None:
        async def until_closed() -> None:
            with suppress(ConnectionClosed, OSError):
                await work()

        if name not in self._tasks:
            self._tasks[name] = asyncio.create_task(until_closed())

    async def _rerun(self, fragment: str = "", widget: WidgetState | None = None) -> None:
        message = BackMsg()
        state = message.rerun_script
        state.page_name, state.query_string = self._page, self._query
        state.page_script_hash = self._page_hash
        state.fragment_id, state.is_auto_rerun = fragment, bool(fragment)
        state.cached_message_hashes.extend(self._cached)
        if widget:
            state.widget_states.widgets.append(widget)
        self._is_running = True
        await self._socket.send(message.SerializeToString())

    async def _listen(self) -> None:
        try:
            while True:
                self._take(await self._socket.recv(decode=False))
                await self._catch_up()
        finally:
            for name, task in self._tasks.items():
                if name != "stream":
                    task.cancel()
            with self._change:
                self.closed = True
                self._change.notify_all()

    async def _hear_of_changes(self, frame: dict[str, Any]) -> None:
        address = f"{self._site}{frame['socket']}?ticket={frame['ticket']}"
        async with connect(address, open_timeout=PATIENCE, ping_interval=None, proxy=None) as live:
            async for drawing in live:
                self._outdated = int(drawing)
                await self._catch_up()

    async def _catch_up(self) -> None:
        if self._outdated >= self._drawing and not self._is_running:
            await self._rerun(widget=_trigger(self._frame_id, "outdated", self._drawing))

    async def _poll(self, fragment: str, every: float) -> None:
        while True:
            await asyncio.sleep(every)
            await self._rerun(fragment)

    def _take(self, data: bytes) -> None:
        if self._keep:
            self.received += data
        message = ForwardMsg.FromString(data)
        if message.ref_hash:
            message = self._cached[message.ref_hash][0]
        if message.metadata.cacheable:
            self._cached[message.hash] = (message, self.runs)
        match message.WhichOneof("type"):
            case "new_session" if not message.metadata.run.fragment_ids:
                self._arriving = {}
                for name in [name for name in self._tasks if name.startswith("poll")]:
                    self._tasks.pop(name).cancel()
            case "navigation":
                self._page_hash = message.navigation.page_script_hash
            case "auto_rerun":
                fragment, every = message.auto_rerun.fragment_id, message.auto_rerun.interval
                self._start(f"poll {fragment}", lambda: self._poll(fragment, every))
            case "delta" if (component := message.delta.new_element.bidi_component).id:
                content = json.loads(component.json or "{}")
                if component.component_name == "frame":
                    self._frame_id, self._drawing = component.id, content["drawing"]
                    self._start("live", lambda: self._hear_of_changes(content))
                elif component.component_name == "courier":
                    self._courier_id = component.id
                else:
                    self._arriving[component.id] = content.get("html") or json.dumps(content)
            case "script_finished" if message.script_finished == ForwardMsg.FINISHED_SUCCESSFULLY:
                self._finish()

    def _finish(self) -> None:
        oldest = self.runs - CACHED_FOR
        self._cached = {key: kept for key, kept in self._cached.items() if kept[1] >= oldest}
        self._is_running = False
        with self._change:
            self.shown, self.shown_at = dict(self._arriving), time.monotonic()
            self.runs += 1
            self._change.notify_all()


def _trigger(component: str, event: str, value: object) -> WidgetState:
    events = json.dumps([{"event": event, "value": value}])
    name = f"$$STREAMLIT_INTERNAL_KEY_{component}__events"
    return WidgetState(id=name, json_trigger_value=events)
