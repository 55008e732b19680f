"""What every visitor shares: the store and the arbiter's desk."""

from pathlib import Path

import streamlit as st

from companion.arbiter.desk import Desk
from companion.rooms.database import Database, default_path
from companion.rooms.store import Store


def store() -> Store:
    return _store(default_path())


@st.cache_resource(show_spinner=False)
def _store(path: Path) -> Store:
    return Store(Database(path))


@st.cache_resource(show_spinner=False)
def desk() -> Desk:
    return Desk()
