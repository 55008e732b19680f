"""What surrounds every page: the games' notices, and problems put into words."""

import streamlit as st
from streamlit.delta_generator import DeltaGenerator
from streamlit.navigation.page import StreamlitPage

from companion.game import Refused
from companion.llm import ChatError
from companion.rooms.database import StorageError
from companion.settings import SettingsError, settings
from companion.ui.courier import receiving
from companion.ui.identity import take_owners_key
from companion.ui.live import watching
from companion.ui.markup import asset
from companion.ui.presentation import game_pages
from companion.ui.services import app, chat_settings, shared_chat
from companion.ui.surface import component, note, show_problem
from companion.ui.turnstile import TURNSTILE
from companion.ui.unsent import leave_place_for_unsent

_WITHOUT_CHAT = "For now, games go on without it."
_STEPS = ("case", "change", "room", "game", "box", "deck", "show")  # in a page's address


@TURNSTILE.turn()
def run_page(page: StreamlitPage) -> None:
    st.html(f"<style>{asset('page.css')}</style>")
    try:
        settings()
    except SettingsError as error:
        note(f"The app cannot start: {error}", "bad_setting")
        return
    with watching() as drawing, receiving():
        step = repr([page.url_path, *map(st.query_params.get, _STEPS)])
        data = {**drawing, "step": step}
        component("frame", "")(key="frame", data=data, on_outdated_change=lambda: None)
        _show_notices()
        try:
            take_owners_key()
            page.run()
        except (Refused, StorageError) as problem:
            note(str(problem), "no_page")
            st.button("Try again")


def _show_notices() -> None:
    with st.container(key="notices"):  # always there, so that the page below keeps its place
        for pages in game_pages():
            pages.show_notices()
        if isinstance(error := chat_settings(), ChatError):
            note(f"The chat model is not used: {error}", "bad_chat_setting", "info")
        elif (chat := shared_chat()) and chat.fault:
            note(f"{chat.fault} {_WITHOUT_CHAT}", "chat_fault", "info")
        show_problem()


def show_chat_notice(game_id: str | None = None) -> None:
    """Which model is in use, where stories go, and what the game has spent."""
    if (chat := app().chat) is None:
        return
    chosen = chat.settings
    notice = f"Cards and stories are sent to the chat model {chosen.model} at {chosen.host}."
    if game_id:
        used = app().tokens_used(game_id)
        notice += f" This game has used {used:,} of its {chosen.game_cap:,} tokens."
    note(notice, "chat_notice", "faint")


def narrow(width: int) -> DeltaGenerator:
    """A column in the middle of the page."""
    return st.container(horizontal_alignment="center").container(width=width)


def board_and_panel() -> tuple[DeltaGenerator, ...]:
    """Side by side on a laptop. On a phone the panel comes first."""
    with st.container(key="table"):
        board, panel = st.columns([2, 1], gap="small")
    with panel:
        leave_place_for_unsent()
    return board, panel
