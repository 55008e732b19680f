"""A browser's side of Streamlit's websocket, without the browser.

It loads a page, polls as the page asks, and taps. One process can hold dozens.
"""

import html
import json
import re
import threading
import time
from collections.abc import Callable
from contextlib import suppress

from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from streamlit.proto.WidgetStates_pb2 import WidgetState
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect
from websockets.typing import Subprotocol

from companion.ui.identity import COOKIE

PATIENCE = 60.0
_BUTTON = re.compile(r'<button([^>]*) data-tap="(\w+)"(.*?)</button>', re.DOTALL)


class Screen:
    def __init__(self, port: int, token: str, page: str, query: str, *, keep: bool = False) -> None:
        """With `keep`, every byte that the server sends is kept in `received`."""
        self._page, self._query, self._keep = page, query, keep
        self._socket = connect(
            f"ws://127.0.0.1:{port}/_stcore/stream",
            subprotocols=[Subprotocol("streamlit")],
            additional_headers={"Cookie": f"{COOKIE}={token}"},
            max_size=None,
            proxy=None,
            legacy=True,
        )
        self._page_hash = ""
        self.received = bytearray()
        self.shown: dict[str, str] = {}  # by component id: its HTML, or an editor's settings
        self.shown_at, self.runs, self.closed = 0.0, 0, False
        self._arriving: dict[str, str] = {}
        self._cached: dict[str, ForwardMsg] = {}
        self._polls: dict[str, tuple[float, float]] = {}  # by fragment: how often, and when next
        self._change = threading.Condition()
        self._rerun()
        threading.Thread(target=self._listen, daemon=True).start()
        self.wait(lambda: self.runs > 0)

    def close(self) -> None:
        self._socket.close()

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
        self.send(self._editor(label), "submit", {"text": text, "other": False})

    def type(self, label: str, text: str) -> None:
        """Sends a draft, as a full stop or a pause does."""
        draft = WidgetState(
            id=self._editor(label), json_value=json.dumps({"typed": {"text": text}})
        )
        self._rerun(widget=draft)

    def _editor(self, label: str) -> str:
        def found() -> list[str]:
            return [key for key, data in self.shown.items() if f'"label": "{label}' in data]

        self.wait(found)
        return found()[0]

    def send(self, component: str, event: str, value: object) -> None:
        before = self.shown
        self.trigger(component, event, value)
        self.wait(lambda: self.shown != before)

    def trigger(self, component: str, event: str, value: object) -> None:
        events = json.dumps([{"event": event, "value": value}])
        name = f"$$STREAMLIT_INTERNAL_KEY_{component}__events"
        self._rerun(widget=WidgetState(id=name, json_trigger_value=events))

    def _rerun(self, fragment: str = "", widget: WidgetState | None = None) -> None:
        message = BackMsg()
        state = message.rerun_script
        state.page_name, state.query_string = self._page, self._query
        state.page_script_hash = self._page_hash
        state.fragment_id, state.is_auto_rerun = fragment, bool(fragment)
        state.cached_message_hashes.extend(list(self._cached))
        if widget:
            state.widget_states.widgets.append(widget)
        try:
            self._socket.send(message.SerializeToString())
        except ConnectionClosed as error:
            raise ConnectionError("the server is gone") from error

    def _listen(self) -> None:
        with suppress(ConnectionClosed, ConnectionError):
            while True:
                for fragment, (every, due) in list(self._polls.items()):
                    if due <= time.monotonic():
                        self._polls[fragment] = (every, time.monotonic() + every)
                        self._rerun(fragment)
                soonest = min(
                    (due for _, due in self._polls.values()), default=time.monotonic() + 1
                )
                with suppress(TimeoutError):
                    self._take(self._socket.recv(max(soonest - time.monotonic(), 0.001), False))
        with self._change:
            self.closed = True
            self._change.notify_all()

    def _take(self, data: bytes) -> None:
        self.received += data * self._keep
        message = ForwardMsg.FromString(data)
        if message.metadata.cacheable and not message.ref_hash:
            self._cached[message.hash] = message
        if message.ref_hash:
            message = self._cached[message.ref_hash]
        match message.WhichOneof("type"):
            case "new_session" if not message.metadata.run.fragment_ids:
                self._arriving, self._polls = {}, {}
            case "navigation":
                self._page_hash = message.navigation.page_script_hash
            case "auto_rerun":
                every = message.auto_rerun.interval
                self._polls.setdefault(
                    message.auto_rerun.fragment_id, (every, time.monotonic() + every)
                )
            case "delta" if (component := message.delta.new_element.bidi_component).id:
                content = json.loads(component.json or "{}")
                self._arriving[component.id] = content.get("html") or json.dumps(content)
            case "script_finished" if message.script_finished == ForwardMsg.FINISHED_SUCCESSFULLY:
                with self._change:
                    self.shown, self.shown_at = dict(self._arriving), time.monotonic()
                    self.runs += 1
                    self._change.notify_all()
