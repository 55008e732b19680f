from unittest.mock import Mock

import pytest
import streamlit as st

from companion.rooms.database import configured_url
from companion.ui import editor, services, surface
from companion.ui.live import Drawing
from tests.rooms.party import open_app


@pytest.fixture
def app(monkeypatch):
    """An app whose pages are drawn with no browser, and in which nothing moves by itself."""

    def mount(key, data):
        st.session_state["html"] += data.get("html", "")

    monkeypatch.setattr("companion.rooms.app.Worker", Mock())
    app = open_app(configured_url())
    monkeypatch.setattr(services, "_app", lambda _: app)
    monkeypatch.setattr(st, "session_state", {"drawing": Drawing()})
    monkeypatch.setattr(st, "query_params", {})
    for module in (surface, editor):
        monkeypatch.setattr(module, "component", lambda *_: mount)
    yield app
    app.close()
