"""Settle a dispute: any board, any story, one ruling."""

import streamlit as st

from companion.casefile import CaseError, dump, read_case
from companion.crimebox.actions import Withdraw
from companion.crimebox.cards import Case
from companion.crimebox.dispute import DISPUTE, State
from companion.crimebox.slots import FULL, SOLVABLE
from companion.ui.board import show_board
from companion.ui.card_form import prefill, show_card_form
from companion.ui.frame import board_and_panel
from companion.ui.hearing import show_examination, show_telling
from companion.ui.lobby import deal_dispute, open_dispute, show_saved, story_draft
from companion.ui.routes import go
from companion.ui.services import store
from companion.ui.surface import note
from companion.ui.table import Table

_SOURCES = {"deal": "Deal a board", "cards": "Type in cards", "file": "Load a case file"}


def show_page() -> None:
    case_id = st.query_params.get("case")
    game = store().load(DISPUTE, case_id) if case_id else None
    if game is None:
        if case_id:
            note("There is no such case on this computer. Start a new one.", "no_case")
        _show_sources()
        return
    table, view = Table(game), game.view(None)

    def retell() -> None:
        store().save_draft(story_draft(table.game.id), view.hearing.story)
        table.act(None, Withdraw())

    board, panel = board_and_panel()
    with board:
        show_board(view.board, view.hearing.ruling)
    with panel:
        if view.hearing.stage == "telling":
            title = f"Who killed {view.board['victim'].name}?"
            show_telling(
                table, view.board, view.hearing, title, story_draft(game.id), view.hearing.story
            )
        else:
            show_examination(table, view.board, view.hearing, retell)
        _show_tools(table, view)


def _show_sources() -> None:
    with st.container(horizontal_alignment="center"), st.container(width=820):
        st.title("Settle a dispute", anchor=False)
        st.markdown("First the board, then the story.")
        source = st.segmented_control(
            "Where does the board come from?",
            _SOURCES,
            format_func=_SOURCES.__getitem__,
            default=asked if (asked := st.query_params.get("from")) in _SOURCES else "deal",
            required=True,
            key="source",
        )
        st.query_params["from"] = source
        if source == "deal":
            size = st.slider("Cards", SOLVABLE, FULL, help="More cards make a harder case.")
            if st.button("Deal", type="primary"):
                deal_dispute(size)
            show_saved(games=False)
        elif source == "cards":
            show_card_form()
        elif file := st.file_uploader("A case file saved from here, or from `companion deal`"):
            try:
                open_dispute(read_case(file.getvalue()), rule_now=True)
            except CaseError as error:
                note(f"{file.name}: {error}.", "bad_file")


def _show_tools(table: Table, view: State) -> None:
    games, draft = store(), story_draft(table.game.id)

    def case() -> Case:
        typed = games.draft(draft) if view.hearing.stage == "telling" else None
        return Case(view.board, view.hearing.story if typed is None else typed)

    with st.container(horizontal=True):
        st.download_button(
            "Save the case file",
            lambda: dump(case()),
            "case.json",
            "application/json",
            on_click="ignore",
        )
        if st.button("Edit the cards"):
            prefill(case())
            go("dispute", **{"from": "cards"})
        if st.button("Another case"):
            go("dispute")
