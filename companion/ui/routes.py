"""The pages, their addresses, and going from one to another."""

from collections.abc import Callable
from importlib import import_module

import streamlit as st
from streamlit.navigation.page import StreamlitPage

_PAGES = {
    "home": ("Crimebox Companion", "home"),
    "practice": ("Practice", "edit_note"),
    "play": ("Play", "groups"),
    "dispute": ("Settle a dispute", "gavel"),
    "past_games": ("Past games", "history"),
    "drill": ("Spot the flaw", "search"),
    "decks": ("Case Closed decks", "style"),
    "how_to_play": ("How to play", "menu_book"),
}


def _show(name: str) -> Callable[[], None]:
    return lambda: import_module(f"companion.ui.pages.{name}").show_page()


def pages() -> dict[str, StreamlitPage]:
    return {
        name: st.Page(
            _show(name),
            title=title,
            icon=f":material/{icon}:",
            url_path=name.replace("_", "-"),
            default=name == "home",
            visibility="hidden" if name in ("drill", "decks") else "visible",
        )
        for name, (title, icon) in _PAGES.items()
    }


def go(page: str, **query: str) -> None:
    st.session_state.pop("problem", None)
    st.switch_page(pages()[page], query_params=query)
