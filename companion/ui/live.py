"""Keeps a page up to date with what other players, and the background, do."""

from collections.abc import Callable

import streamlit as st

from companion.rooms.clerk import reading
from companion.rooms.database import StorageError
from companion.rooms.store import AnyGame
from companion.ui.services import store

USUAL, EAGER = 0.8, 0.3  # seconds between looks


def watch_game(game: AnyGame) -> None:
    """For a game that is played alone, in which only the arbiter can move unasked."""
    games = store()
    watch(lambda: games.version(game.id), game.version, EAGER if reading(game) else None)


def watch(look: Callable[[], object], seen: object, every: float | None) -> None:
    """Runs the page again once `look` no longer gives what the page was drawn from."""

    @st.fragment(run_every=every)
    def poll() -> None:
        try:
            changed = look() != seen
        except StorageError:  # the page stays as it is, and the next tap says what is wrong
            return
        if changed:
            st.rerun()

    with st.container(key="watch"):
        poll()
