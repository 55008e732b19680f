"""Offers a player the words that they typed into a box which has since left the page."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

import streamlit as st

from companion.game import Seat
from companion.ui.drafts import Unsent, is_draft_of, keep_words, unsent
from companion.ui.inbox import inbox
from companion.ui.screen import Screen
from companion.ui.surface import Button, show

_PLACE = "place_for_unsent"


def leave_place_for_unsent() -> None:
    """They are shown here, if the page says so, and else above it."""
    st.session_state[_PLACE] = st.container()


@contextmanager
def offering_unsent(screen: Screen) -> Iterator[None]:
    """Surrounds the drawing of a game, after which it is known which boxes it has."""
    access, tab = screen.access, inbox()
    seats: list[Seat] = [*screen.seats, None] if access.is_host else [*screen.seats]
    tab.may_write = partial(is_draft_of, game=access.game, seats=seats)
    leave_place_for_unsent()
    yield
    boxes = tab.drawing.boxes
    rows = [
        (screen.name(left.seat), left, _buttons(screen, left, list(boxes)))
        for left in unsent(access.drafts, access.game, seats)
        if left.draft not in boxes
    ]
    with st.session_state.pop(_PLACE):
        if rows:
            show("unsent", "unsent", screen.taps, rows=rows, folded=screen.is_shared)


def _buttons(screen: Screen, left: Unsent, boxes: list[str]) -> list[Button]:
    store, game = screen.access.drafts, screen.access.game
    box = next((name for name in boxes if is_draft_of(name, game, [left.seat])), "")

    def discard() -> None:
        keep_words(store, left.draft, "", base=left.stored)

    def move() -> None:
        typed = store.draft(box) or ""
        keep_words(store, box, f"{typed.rstrip()} {left.words}".lstrip(), base=typed)
        discard()

    question = "Throw these words away?"
    buttons = [Button("Discard", screen.taps.on((left, "discard"), discard), confirm=question)]
    if box:
        buttons.insert(0, Button("Put them in the box", screen.taps.on((left, box), move)))
    return buttons
