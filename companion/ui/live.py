"""Keeps a page up to date with what other players, and the background, do."""

import secrets
from collections.abc import Callable

import streamlit as st

from companion.rooms.automatic_moves import ruling_request
from companion.rooms.database import StorageError
from companion.rooms.store import AnyGame
from companion.ui.services import store

USUAL, EAGER = 0.8, 0.3  # seconds between looks


def watch(look: Callable[[], object], seen: object, every: float) -> None:
    """Has the page run again once `look` no longer gives what it was drawn from."""
    st.session_state["watches"].append((look, seen, every))


def watch_game(game: AnyGame) -> None:
    """For a game that is played alone, in which only the arbiter can move unasked."""
    if ruling_request(game):
        watch(lambda: store().version(game.id), game.version, EAGER)


def watching(page: Callable[[], None]) -> None:
    """Runs a page, and only then starts to poll for it."""
    watches = st.session_state["watches"] = []
    page()

    def poll() -> None:
        try:
            changed = any(look() != seen for look, seen, _ in watches)
        except StorageError:  # the page stays as it is, and the next tap says what is wrong
            return
        if changed:
            st.rerun()

    if watches:
        with st.container(key="watch"):
            repeat(poll, min(every for *_, every in watches))


def repeat(fragment: Callable[[], None], every: float) -> None:
    """Runs a fragment now, and every so often until the page is drawn again.

    If a poll reaches Streamlit just as a run ends, whatever that run has not yet sent is dropped,
    and the screen is left stale. With a new name for each run, such a poll is dropped instead.
    """

    def run() -> None:
        fragment()

    run.__qualname__ = f"poll_{secrets.token_hex(4)}"
    st.fragment(run, run_every=every)()
