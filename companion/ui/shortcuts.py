"""Cheaper stand-ins for two things that Streamlit works out afresh in every run.

Neither has a setting, so they replace functions that are not public.
"""

from functools import cache

from streamlit.components.v2.bidi_component import main as components
from streamlit.proto.NewSession_pb2 import CustomThemeConfig
from streamlit.runtime import app_session
from streamlit.runtime.app_session import _populate_theme_msg
from streamlit.runtime.state import SessionState
from streamlit.runtime.state.common import WidgetValuePresenter

from companion.game import Json


def take_shortcuts() -> None:
    vars(app_session)["_populate_theme_msg"] = _copy_theme
    vars(components)["make_bidi_component_presenter"] = _presenter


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
