"""What `st.App` is given beside the pages: its start and end, its routes and its gate."""

import gc
import os
import secrets
import sys
import threading
import webbrowser
from collections.abc import AsyncIterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, suppress

import streamlit as st
from starlette.middleware import Middleware
from starlette.routing import BaseRoute, Route, WebSocketRoute

from companion.rooms.database import StorageError
from companion.settings import SettingsError
from companion.text.sentences import load_dictionary
from companion.ui import live, parts
from companion.ui.gate import Gate, path
from companion.ui.identity import public_address
from companion.ui.launch import LAUNCH, LOOPBACK, OWNERS_KEY
from companion.ui.runs import take_requests_in_turn
from companion.ui.services import OPENED, app, referees
from companion.ui.shortcuts import take_shortcuts
from companion.ui.turnstile import TURNSTILE

MIDDLEWARE = [Middleware(Gate)]
BACKGROUND_NICENESS = 5  # a third of the weight, so that other programs cannot starve a ruling


def routes() -> list[BaseRoute]:
    return [
        WebSocketRoute(path(live.SOCKET), live.serve_socket),
        Route(path(f"{parts.FOLDER}/{{file}}"), parts.serve_part),
    ]


@asynccontextmanager
async def lifespan(_server: object) -> AsyncIterator[None]:
    """Jobs start with the server, and the database is closed with it."""
    with OPENED:
        with suppress(SettingsError, StorageError):  # every page says so, and tries again
            if LAUNCH.room or not public_address():  # a hosted app has no owner's games
                LAUNCH.key = secrets.token_urlsafe(16)
            with ThreadPoolExecutor(1, initializer=_give_way) as background:
                background.submit(referees).result()
                background.submit(app).result()
        take_requests_in_turn()
        take_shortcuts()
        load_dictionary()  # or the first rulings would, while pages wait
        _spare_the_collector()
        TURNSTILE.open()
        _welcome()
        yield


def _give_way() -> None:
    """Lets pages go before this thread and all that it starts, such as a ruling's, which fill
    every core. Only on Linux has a thread a priority of its own."""
    if sys.platform == "linux":
        with suppress(OSError):
            os.nice(BACKGROUND_NICENESS)


def _spare_the_collector() -> None:
    """Every run of a page leaves cycles behind. Collecting them need not walk all the libraries."""
    gc.freeze()
    gc.set_threshold(20_000)


def _welcome() -> None:
    """Streamlit's own welcome may ask an outside host for this computer's public address."""
    bound = st.get_option("server.address")
    host = LOOPBACK if bound in (None, "0.0.0.0", "::") else bound  # noqa: S104
    scheme = "https" if st.get_option("server.sslCertFile") else "http"
    link = f"{scheme}://{host}:{st.get_option('server.port')}{path('')}"
    if LAUNCH.key:
        link += f"?{OWNERS_KEY}={LAUNCH.key}"
    print(f"{'Shared screen:' if LAUNCH.room else 'Open'} {link}", flush=True)
    if not st.get_option("server.headless"):
        threading.Thread(target=webbrowser.open, args=[link], daemon=True).start()
