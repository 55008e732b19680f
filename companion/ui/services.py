"""What every visitor shares: the house, with its store and the arbiter's desk."""

import streamlit as st

from companion.arbiter.desk import Desk
from companion.llm import Chat, ChatError, Settings, saved_secrets
from companion.rooms.database import Database, configured_url
from companion.rooms.house import House
from companion.rooms.store import Store


def house() -> House:
    return _house(configured_url())


def store() -> Store:
    return house().store


@st.cache_resource(show_spinner=False, on_release=House.close)
def _house(url: str) -> House:
    return House(Database(url), desk())


@st.cache_resource(show_spinner=False)
def chat_settings() -> Settings | ChatError | None:
    """A bad setting is shown on every page, and play goes on without the model."""
    try:
        return Settings.load(saved_secrets())
    except ChatError as error:
        return error


@st.cache_resource(show_spinner=False)
def desk() -> Desk:
    settings = chat_settings()
    return Desk(chat=Chat(settings) if isinstance(settings, Settings) else None)
