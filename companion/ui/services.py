"""What every visitor shares: the app, with its store and the games' referees."""

import streamlit as st

from companion.computer.referee import Referee
from companion.llm import Chat, ChatError, ChatSettings
from companion.registry import GAMES
from companion.rooms.app import App
from companion.rooms.database import Database, configured_url
from companion.rooms.store import Store


def app() -> App:
    return _app(configured_url())


def store() -> Store:
    return app().store


@st.cache_resource(show_spinner=False, on_release=App.close)
def _app(url: str) -> App:
    return App(Database(url), GAMES, _chat(), referees())


@st.cache_resource(show_spinner=False)
def chat_settings() -> ChatSettings | ChatError | None:
    """A bad setting is shown on every page, and play goes on without the model."""
    try:
        return ChatSettings.load()
    except ChatError as error:
        return error


@st.cache_resource(show_spinner=False)
def _chat() -> Chat | None:
    settings = chat_settings()
    return Chat(settings) if isinstance(settings, ChatSettings) else None


@st.cache_resource(show_spinner=False)
def referees() -> dict[str, Referee]:
    """They need no database, so they get ready even while that cannot be opened."""
    return {entry.name: entry.referee(_chat(), None) for entry in GAMES.entries}
