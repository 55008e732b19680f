"""What every visitor shares: the app, with its store and the arbiter."""

import streamlit as st

from companion.games.crimebox.arbiter.arbiter import Arbiter
from companion.llm import Chat, ChatError, ChatSettings
from companion.rooms.app import App
from companion.rooms.database import Database, configured_url
from companion.rooms.store import Store


def app() -> App:
    return _app(configured_url())


def store() -> Store:
    return app().store


@st.cache_resource(show_spinner=False, on_release=App.close)
def _app(url: str) -> App:
    return App(Database(url), arbiter())


@st.cache_resource(show_spinner=False)
def chat_settings() -> ChatSettings | ChatError | None:
    """A bad setting is shown on every page, and play goes on without the model."""
    try:
        return ChatSettings.load()
    except ChatError as error:
        return error


@st.cache_resource(show_spinner=False)
def arbiter() -> Arbiter:
    settings = chat_settings()
    return Arbiter(chat=Chat(settings) if isinstance(settings, ChatSettings) else None)
