"""The order in which a tab's requests are run, and the address at which each is.

Streamlit abandons a run when the browser asks for another, even halfway through a tap. It also
draws whichever address a request names, so one that was sent before the browser heard of a page
change undoes the change. It has no setting for either, so its queue of requests is replaced.
"""

import threading
from collections import deque
from dataclasses import replace
from typing import NamedTuple
from urllib.parse import parse_qs

import streamlit as st
from streamlit.runtime.scriptrunner import ScriptRunContext, get_script_run_ctx, script_runner
from streamlit.runtime.scriptrunner_utils.script_requests import (
    RerunData,
    ScriptRequest,
    ScriptRequests,
    ScriptRequestType,
)

MOST_WAITING = 50  # requests of one tab, beyond which the oldest is dropped
_DESTINATION = "destination"  # where the server has gone, until the browser is known to be there
_STOP = ScriptRequest(ScriptRequestType.STOP)


class Address(NamedTuple):
    page: str  # Streamlit's hash of it
    query: str

    def is_same(self, other: "Address") -> bool:
        return self.page == other.page and parse_qs(self.query) == parse_qs(other.query)


class RequestsInTurn(ScriptRequests):
    """Each of the browser's requests gets a whole run, in order. The queue that is inherited
    holds only what a run asks for itself, as with `st.switch_page`, which still ends the run."""

    def __init__(self) -> None:
        super().__init__()
        self._waiting: deque[RerunData] = deque(maxlen=MOST_WAITING)
        self._guard, self._is_closed = threading.Lock(), False
        self._began_at: Address | None = None

    def request_rerun(self, new_data: RerunData) -> bool:
        if self._own_run():
            return super().request_rerun(new_data)
        with self._guard:
            if not self._is_closed:
                self._waiting.append(new_data)
            return not self._is_closed

    def request_stop(self) -> None:
        with self._guard:
            self._is_closed = True

    def on_scriptrunner_yield(self) -> ScriptRequest | None:
        """A lost connection ends a drawing, but not the handling of a tap, which comes first."""
        if own := super().on_scriptrunner_yield():
            return own
        is_ending = self._is_closed and (run := self._own_run()) and run.has_script_started
        return _STOP if is_ending else None

    def on_scriptrunner_ready(self) -> ScriptRequest:
        """Streamlit calls this before a thread's first run, and after each."""
        if self._began_at and (run := self._own_run()):
            ended_at = Address(run.page_script_hash, run.query_string)
            if not ended_at.is_same(self._began_at):
                st.session_state[_DESTINATION] = ended_at
        with self._guard:
            self._is_closed |= not self._waiting
            if self._is_closed:
                return _STOP
            request = self._waiting.popleft()
        page, query = self._began_at = _address_for(request)
        request = replace(request, page_script_hash=page, query_string=query)
        return ScriptRequest(ScriptRequestType.RERUN, request)

    def _own_run(self) -> ScriptRunContext | None:
        """None in any thread but the one that runs these requests."""
        run = get_script_run_ctx(suppress_warning=True)
        return run if run and run.script_requests is self else None


def _address_for(request: RerunData) -> Address:
    asked = Address(request.page_script_hash, request.query_string)
    destination: Address | None = st.session_state.get(_DESTINATION)
    if destination is None or asked.is_same(destination):
        st.session_state.pop(_DESTINATION, None)
        return asked
    if _is_leaving(request):
        destination = st.session_state[_DESTINATION] = asked
    return destination


def _is_leaving(request: RerunData) -> bool:
    """By Back, Forward or the menu, whose request has neither a query nor the page's widgets."""
    has_widgets = request.widget_states and request.widget_states.widgets
    return request.is_history_navigation or not (has_widgets or request.query_string)


def take_requests_in_turn() -> None:
    vars(script_runner)["ScriptRequests"] = RequestsInTurn


def repeat_address() -> None:
    """The browser may have missed a change. Every run tells it the page, but not the query."""
    if _DESTINATION in st.session_state:
        st.query_params.update({})
