"""What `st.App` is given beside the pages: its start and end, its routes and its gate."""

import threading
import webbrowser
from collections.abc import AsyncIterator
from contextlib import ExitStack, asynccontextmanager, suppress

import streamlit as st
from starlette.middleware import Middleware
from starlette.routing import BaseRoute, WebSocketRoute

from companion.rooms.database import StorageError
from companion.settings import SettingsError
from companion.ui import live
from companion.ui.gate import Gate, path
from companion.ui.launch import LAUNCH, LOOPBACK
from companion.ui.services import app

MIDDLEWARE = [Middleware(Gate)]


def routes() -> list[BaseRoute]:
    return [WebSocketRoute(path(live.SOCKET), live.serve_socket)]


@asynccontextmanager
async def lifespan(_server: object) -> AsyncIterator[None]:
    """Jobs start with the server, and the database is closed with it."""
    with ExitStack() as stack:
        stack.callback(_close)
        with suppress(SettingsError, StorageError):  # every page says so, and tries again
            stack.enter_context(app().store.changes.from_other_processes())
        _welcome()
        yield


def _close() -> None:
    with suppress(SettingsError, StorageError):
        app().close()


def _welcome() -> None:
    """Streamlit's own welcome may ask an outside host for this computer's public address."""
    bound = st.get_option("server.address")
    host = LOOPBACK if bound in (None, "0.0.0.0", "::") else bound  # noqa: S104
    scheme = "https" if st.get_option("server.sslCertFile") else "http"
    link = f"{scheme}://{host}:{st.get_option('server.port')}{path('')}"
    print(f"{'Shared screen:' if LAUNCH.room else 'Open'} {link}", flush=True)
    if not st.get_option("server.headless"):
        threading.Thread(target=webbrowser.open, args=[link], daemon=True).start()
