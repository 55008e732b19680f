"""The front door: a board in one click."""

import streamlit as st

from companion.casefile import read_case
from companion.ui.board import show_board
from companion.ui.frame import board_and_panel
from companion.ui.lobby import deal_dispute, open_dispute, show_saved
from companion.ui.pictures import ASSETS
from companion.ui.routes import go

EXAMPLE = read_case((ASSETS / "example-case.json").read_bytes())


def show_page() -> None:
    board, panel = board_and_panel()
    with panel:
        st.title("One body, three suspects, no answer.", anchor=False)
        st.markdown(
            "The cards describe a murder. **You invent the story** of who did it, why and how, and "
            "it has to explain every card. The arbiter reads it and asks the awkward questions."
        )
        if st.button("Deal me a case to solve", type="primary", width="stretch"):
            deal_dispute()
        if st.button("Play with friends, on one screen", width="stretch"):
            go("investigation")
        if st.button("Settle a dispute in a printed game", width="stretch"):
            go("dispute", **{"from": "cards"})
        with st.container(horizontal=True):
            if st.button("See an example ruling", width="stretch"):
                open_dispute(EXAMPLE, rule_now=True)
            if st.button("How to play", width="stretch"):
                go("how_to_play")
        show_saved()
        st.caption(
            "An unofficial companion to Cymon Kraft's card game Crimebox Investigation. "
            "Your stories stay on this computer."
        )
    with board:
        show_board(EXAMPLE.board)
