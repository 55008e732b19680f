"""Practice: a case for one, or the choice of them."""

import streamlit as st

from companion.game import Refused
from companion.games.crimebox.decks.codes import board_of
from companion.games.crimebox.pages.practice.case import Desktop
from companion.games.crimebox.pages.practice.menu import show_menu
from companion.games.crimebox.pages.practice.starting import case_on
from companion.games.crimebox.rules.practice import PRACTICE
from companion.ui.alone import table_for
from companion.ui.screen import Screen
from companion.ui.surface import note
from companion.ui.unsent import offering_unsent


def show_page() -> None:
    if screen := table_for(PRACTICE) or _shared_case():
        with offering_unsent(screen):
            Desktop(screen).show()
    else:
        show_menu()


def _shared_case() -> Screen | None:
    """It is played at the link's own address, so that Back leaves it and the link returns to it."""
    if not (code := st.query_params.get("board")):
        return None
    try:
        return table_for(PRACTICE, case_on(board_of(code)))
    except Refused as refusal:
        note(str(refusal), "bad_code")
        return None
