"""The front door: a board in one click."""

from importlib.resources import files

import streamlit as st

from companion.games.crimebox.casefile import read_case
from companion.games.crimebox.pages.board import laid_out
from companion.games.crimebox.pages.disputes import open_dispute
from companion.games.crimebox.pages.practice.starting import first_case
from companion.ui.frame import board_and_panel, show_chat_notice
from companion.ui.identity import visitor
from companion.ui.launch import LAUNCH
from companion.ui.room.opening import show_code_form, show_room_buttons
from companion.ui.routes import go
from companion.ui.saved import show_recent
from companion.ui.services import app
from companion.ui.surface import attempt, show

EXAMPLE = read_case((files("companion.games.crimebox.pages") / "example-case.json").read_bytes())


def show_page() -> None:
    _host_the_launch_room()
    board, panel = board_and_panel()
    with panel:
        st.title("One body, three suspects, no answer.", anchor=False)
        st.markdown(
            "The cards describe a murder. **You invent the story** of who did it, why and how, and "
            "it has to explain every card. The arbiter reads it and asks the awkward questions."
        )
        st.button(
            "Deal me a case to solve",
            type="primary",
            width="stretch",
            on_click=attempt,
            args=[first_case],
        )
        show_room_buttons()
        with st.container(horizontal=True):
            if st.button("See an example ruling", width="stretch"):
                open_dispute(EXAMPLE, rule_now=True)
            if st.button("How to play", width="stretch"):
                go("how_to_play")
        st.markdown("Arguing over a printed game?")
        with st.container(horizontal=True):
            if st.button("Check one card", width="stretch"):
                go("check")
            if st.button("Settle a dispute", width="stretch"):
                go("dispute", **{"from": "cards"})
        show_code_form()
        st.markdown(
            "Two smaller games share the table: **The Case** and **Case Closed**, under Play."
        )
        show_recent(list(app().games.rules.values()))
        show_chat_notice()
        st.caption("An unofficial companion to Cymon Kraft's card game Crimebox Investigation.")
    with board:
        show("crimebox/board", "board", **laid_out(EXAMPLE.board))


def _host_the_launch_room() -> None:
    """The owner's first browser becomes the shared screen of `companion play --lan`."""
    if LAUNCH.room and visitor().is_owner:
        code, LAUNCH.room = LAUNCH.room, ""
        app().rooms.change(code, lambda room: room if room.host else room.hosted_by(visitor()))
        go("play", room=code)
