"""What spares a redraw work gives the same page."""

import json
import tomllib
from unittest.mock import Mock

import pytest
import streamlit as st
from markupsafe import escape
from streamlit.components.v2.bidi_component import main as components
from streamlit.components.v2.bidi_component.serialization import deserialize_trigger_list
from streamlit.proto.NewSession_pb2 import NewSession
from streamlit.proto.WidgetStates_pb2 import WidgetState, WidgetStates
from streamlit.runtime import app_session
from streamlit.runtime.scriptrunner import ScriptRunnerEvent as Event
from streamlit.runtime.state import SessionState
from streamlit.runtime.state.common import WidgetMetadata
from streamlit.testing.v1 import AppTest

from companion.ui import shortcuts
from companion.ui.pictures import symbol, with_icons_named
from tests.support import ROOT


@pytest.fixture
def both(monkeypatch):
    """Gives a function of Streamlit's, and what takes its place."""

    def functions(module, name):
        original = getattr(module, name)
        shortcuts.take_shortcuts()
        assert getattr(module, name) is not original
        return original, getattr(module, name)

    monkeypatch.setattr(shortcuts, "setattr", monkeypatch.setattr, raising=False)
    return functions


def test_the_theme_is_streamlits_own(both, monkeypatch):
    def message(populate):
        populate((session := NewSession()).custom_theme)
        populate(session.custom_theme.light, "theme.light")
        return session

    config = tomllib.loads((ROOT / ".streamlit/config.toml").read_text("utf-8"))
    monkeypatch.setattr(app_session.config, "get_options_for_section", lambda s: config.get(s, {}))
    shortcuts._theme.cache_clear()
    original, shortcut = both(app_session, "_populate_theme_msg")
    assert message(original).custom_theme.primary_color
    assert message(shortcut) == message(shortcut) == message(original)


@pytest.mark.parametrize(
    "events",
    [None, [], [{"event": "post", "value": [1]}, {"event": "post", "value": [2]}, {"event": "x"}]],
)
def test_a_components_state_reads_as_streamlits_own(both, events):
    state = SessionState()
    state._set_widget_metadata(
        WidgetMetadata("events", deserialize_trigger_list, json.dumps, "json_trigger_value")
    )
    if events is not None:
        sent = WidgetState(id="events", json_trigger_value=json.dumps(events))
        state.set_widgets_from_proto(WidgetStates(widgets=[sent]))
    original, shortcut = (
        make("events", "id", {"post"})({"kept": 1}, state)
        for make in both(components, "make_bidi_component_presenter")
    )
    assert shortcut == original
    assert shortcut.get("post") == ([2] if events else None)


def test_a_runs_messages_are_queued_in_order_and_few_wake_the_loop(both):
    def run(on_event):
        session, queue, wakings = Mock(), [], []
        runner = session._scriptrunner
        session._call_soon_on_event_loop = wakings.append
        session._browser_queue.enqueue = session._enqueue_forward_msg = queue.append
        session._handle_scriptrunner_event_on_event_loop = lambda _, event, message, *__: (
            queue.append(message or event)
        )
        for n in range(shortcuts.MOST_HELD + 5):
            on_event(session, runner, Event.ENQUEUE_FORWARD_MSG, forward_msg=f"element {n}")
        on_event(session, runner, Event.SCRIPT_STOPPED_FOR_RERUN)
        for waking in wakings:
            waking()
        return queue, len(wakings)

    original, shortcut = map(run, both(app_session.AppSession, "_on_scriptrunner_event"))
    assert shortcut == (original[0], 3)


def test_only_a_component_with_events_has_state(both):
    def page():
        mount = st.components.v2.component("part", html="<p></p>")
        mount(key="shows", data={"html": "words"})
        mount(key="listens", on_post_change=lambda: None)

    both(components, "register_widget")
    app = AppTest.from_string("import streamlit as st; st.session_state['page']()")
    app.session_state["page"] = page
    assert not app.run(timeout=30).exception
    assert "listens" in app.session_state
    assert "shows" not in app.session_state


def test_icons_go_by_name_and_one_that_a_player_types_stays_text():
    typed = escape(str(symbol("gavel")))
    html = f"<p>{symbol('gavel')}{typed}{symbol('church')}</p>"
    assert (
        with_icons_named(html) == f'<p><svg data-icon="gavel"/>{typed}<svg data-icon="church"/></p>'
    )
