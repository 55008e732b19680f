"""Practice: a case for one, or the choice of them."""

import streamlit as st

from companion.crimebox.codes import board_of
from companion.crimebox.practice import PRACTICE
from companion.game import Refused
from companion.ui.alone import table_for
from companion.ui.practice.case import Desktop
from companion.ui.practice.menu import show_menu
from companion.ui.practice.starting import open_case
from companion.ui.surface import note


def show_page() -> None:
    if table := table_for(PRACTICE):
        Desktop(table).show()
        return
    if code := st.query_params.get("board"):
        try:
            open_case(board_of(code))
        except Refused as refusal:
            note(str(refusal), "bad_code")
    show_menu()
