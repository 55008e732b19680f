"""The pages, their addresses, and going from one to another."""

from collections.abc import Callable
from importlib import import_module

import streamlit as st
from streamlit.navigation.page import StreamlitPage

_PAGES = {
    "home": ("Crimebox Companion", "home", "ui.pages.home"),
    "practice": ("Practice", "edit_note", "games.crimebox.pages.practice.page"),
    "play": ("Play", "groups", "ui.pages.play"),
    "dispute": ("Settle a dispute", "gavel", "games.crimebox.pages.dispute"),
    "past_games": ("Past games", "history", "ui.pages.past_games"),
    "drill": ("Spot the flaw", "search", "games.crimebox.pages.drill"),
    "decks": ("Case Closed decks", "style", "games.case_closed.pages.decks"),
    "how_to_play": ("How to play", "menu_book", "ui.pages.how_to_play"),
}


def _show(module: str) -> Callable[[], None]:
    return lambda: import_module(f"companion.{module}").show_page()


def pages() -> dict[str, StreamlitPage]:
    return {
        name: st.Page(
            _show(module),
            title=title,
            icon=f":material/{icon}:",
            url_path=name.replace("_", "-"),
            default=name == "home",
            visibility="hidden" if name in ("drill", "decks") else "visible",
        )
        for name, (title, icon, module) in _PAGES.items()
    }


def go(page: str, **query: str) -> None:
    st.session_state.pop("problem", None)
    st.switch_page(pages()[page], query_params=query)
