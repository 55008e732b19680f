"""The pages, their addresses, and going from one to another."""

from collections.abc import Callable
from importlib import import_module

import streamlit as st
from streamlit.navigation.page import StreamlitPage

from companion.ui.presentation import Route, game_pages

_SHARED = {
    "play": Route("Play", "groups", "companion.ui.pages.play", place=20),
    "past_games": Route("Past games", "history", "companion.ui.pages.past_games", place=40),
    "decks": Route("Decks", "style", "companion.ui.pages.decks", place=50),
}


def _show(module: str) -> Callable[[], None]:
    return lambda: import_module(module).show_page()


def pages() -> dict[str, StreamlitPage]:
    """Made once for each tab. Tabs cannot share them, since a page notes that it is due to run."""
    if "pages" not in st.session_state:
        st.session_state["pages"] = _new_pages()
    made: dict[str, StreamlitPage] = st.session_state["pages"]
    return made


def _new_pages() -> dict[str, StreamlitPage]:
    routes = _SHARED | {name: r for game in game_pages() for name, r in game.routes.items()}
    return {
        name: st.Page(
            _show(route.module),
            title=route.title,
            icon=f":material/{route.icon}:",
            url_path=name.replace("_", "-"),
            default=name == "home",
            visibility="hidden" if route.place is None else "visible",
        )
        for name, route in sorted(routes.items(), key=lambda item: item[1].place or 0)
    }


def go(page: str, **query: str) -> None:
    st.session_state.pop("problem", None)
    st.switch_page(pages()[page], query_params=query)
