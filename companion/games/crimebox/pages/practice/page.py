"""Practice: a case for one, or the choice of them."""

import streamlit as st

from companion.game import Refused
from companion.games.crimebox.decks.codes import board_of
from companion.games.crimebox.pages.practice.case import Desktop
from companion.games.crimebox.pages.practice.menu import show_menu
from companion.games.crimebox.pages.practice.starting import open_case
from companion.games.crimebox.rules.practice import PRACTICE
from companion.ui.alone import table_for
from companion.ui.surface import note


def show_page() -> None:
    if screen := table_for(PRACTICE):
        Desktop(screen).show()
        return
    if code := st.query_params.get("board"):
        try:
            open_case(board_of(code))
        except Refused as refusal:
            note(str(refusal), "bad_code")
    show_menu()
