"""The visitor's own decks, for every game that has them."""

import streamlit as st

from companion.ui.frame import narrow
from companion.ui.presentation import game_pages


def show_page() -> None:
    shelves = [pages.decks for pages in game_pages() if pages.decks]
    if not any(shelf.show_open() for shelf in shelves):
        with narrow(720):
            st.title("Decks", anchor=False)
            for shelf in shelves:
                with st.container(border=True):
                    shelf.show_all()
