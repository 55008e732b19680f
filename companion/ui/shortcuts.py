"""Cheaper stand-ins for what Streamlit does in every run.

None has a setting, so they replace functions that are not public.
"""

import threading
from functools import cache, partial
from typing import Any

from streamlit.components.v2.bidi_component import main as components
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from streamlit.proto.NewSession_pb2 import CustomThemeConfig
from streamlit.runtime import app_session
from streamlit.runtime.app_session import AppSession, _populate_theme_msg
from streamlit.runtime.scriptrunner import ScriptRunner, ScriptRunnerEvent
from streamlit.runtime.state import SessionState, register_widget
from streamlit.runtime.state.common import RegisterWidgetResult, WidgetValuePresenter

from companion.game import Json

MOST_HELD = 32  # messages, so that a long page still arrives as it is drawn
_THREAD = threading.local()
_pass_on_event = AppSession._on_scriptrunner_event


def take_shortcuts() -> None:
    for owner, name, shortcut in (
        (AppSession, "_on_scriptrunner_event", _hold_messages),
        (app_session, "_populate_theme_msg", _copy_theme),
        (components, "make_bidi_component_presenter", _presenter),
        (components, "register_widget", _register_if_it_has_events),
    ):
        setattr(owner, name, shortcut)


def _hold_messages(
    session: AppSession, sender: ScriptRunner | None, event: ScriptRunnerEvent, **details: Any
) -> None:
    """Hands a run's messages to the event loop together. Waking it for each costs more than the
    message does."""
    held: list[ForwardMsg] = vars(_THREAD).setdefault("held", [])
    if is_message := event is ScriptRunnerEvent.ENQUEUE_FORWARD_MSG:
        held.append(details["forward_msg"])
        if len(held) < MOST_HELD and sender and sender._is_in_script_thread():
            return
    if held:
        session._call_soon_on_event_loop(partial(_enqueue, session, sender, held.copy()))
        held.clear()
    if not is_message:
        _pass_on_event(session, sender, event, **details)


def _enqueue(session: AppSession, sender: ScriptRunner | None, messages: list[ForwardMsg]) -> None:
    if sender is session._scriptrunner:
        for message in messages[:-1]:
            session._browser_queue.enqueue(message)
        session._enqueue_forward_msg(messages[-1])  # which also has the queue sent


def _copy_theme(message: CustomThemeConfig, section: str = "theme") -> None:
    if (theme := _theme(section)).ByteSize():  # else an unset section would be sent as empty
        message.MergeFrom(theme)


@cache
def _theme(section: str) -> CustomThemeConfig:
    _populate_theme_msg(theme := CustomThemeConfig(), section)
    return theme


def _presenter(events_id: str, *_: object) -> WidgetValuePresenter:
    """A component's entry in the session state, with its events, and only to be read. Streamlit's
    own defines a class each time that it is looked at."""

    def present(value: Json, session: SessionState) -> Json:
        events = session._new_widget_state.get(events_id) or ()
        return {event["event"]: event.get("value") for event in events} | value

    return present


def _register_if_it_has_events(widget_id: str, **details: Any) -> RegisterWidgetResult[Any]:
    """A component with no `on_..._change` only shows its data, and needs no session state."""
    if details["callbacks"]:
        return register_widget(widget_id, **details)
    return RegisterWidgetResult.failure(details["deserializer"])
