"""What spares a redraw work gives the same page."""

import json
import tomllib

import pytest
from markupsafe import escape
from streamlit.components.v2.bidi_component import main as components
from streamlit.components.v2.bidi_component.serialization import deserialize_trigger_list
from streamlit.proto.NewSession_pb2 import NewSession
from streamlit.proto.WidgetStates_pb2 import WidgetState, WidgetStates
from streamlit.runtime import app_session
from streamlit.runtime.state import SessionState
from streamlit.runtime.state.common import WidgetMetadata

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

    monkeypatch.setattr(app_session, "_populate_theme_msg", app_session._populate_theme_msg)
    presenter = "make_bidi_component_presenter"
    monkeypatch.setattr(components, presenter, getattr(components, presenter))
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


def test_icons_go_by_name_and_one_that_a_player_types_stays_text():
    typed = escape(str(symbol("gavel")))
    html = f"<p>{symbol('gavel')}{typed}{symbol('church')}</p>"
    assert (
        with_icons_named(html) == f'<p><svg data-icon="gavel"/>{typed}<svg data-icon="church"/></p>'
    )
