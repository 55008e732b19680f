"""Settle a dispute: any board, any story, one ruling."""

import streamlit as st

from companion.casefile import CaseError, dump, read_case
from companion.crimebox.actions import Tell, Withdraw
from companion.crimebox.cards import Case
from companion.crimebox.dispute import DISPUTE
from companion.crimebox.hearing import Hearing
from companion.crimebox.slots import FULL, SOLVABLE
from companion.rooms.coach import story_draft
from companion.ui.alone import table_for
from companion.ui.crimebox.board import laid_out
from companion.ui.crimebox.card_form import prefill, show_card_form
from companion.ui.crimebox.disputes import deal_dispute, open_dispute
from companion.ui.crimebox.hearing import show_examination
from companion.ui.crimebox.sharing import show_sharing
from companion.ui.crimebox.speech import PLACEHOLDER, show_call
from companion.ui.editor import editor
from companion.ui.frame import board_and_panel, narrow
from companion.ui.games import murder
from companion.ui.live import watch_game
from companion.ui.routes import go
from companion.ui.saved import show_recent
from companion.ui.services import store
from companion.ui.surface import Button, note, show
from companion.ui.table import Table

_SOURCES = {"deal": "Deal a board", "cards": "Type in cards", "file": "Load a case file"}


def show_page() -> None:
    if table := table_for(DISPUTE):
        watch_game(table.sitting.game)
        _show_dispute(table)
    else:
        _show_sources()


def _show_dispute(table: Table) -> None:
    hearing: Hearing = table.view()

    def retell() -> None:
        store().save_draft(story_draft(table.id), hearing.story)
        table.act(None, Withdraw())

    board, panel = board_and_panel()
    with board:
        show("board", "board", **laid_out(hearing.board, hearing.ruling))
    with panel:
        if hearing.stage == "telling":
            show_call(hearing.board, murder(hearing))
            editor(
                story_draft(table.id),
                lambda story: table.act(None, Tell(story)),
                label="The story",
                button="Ask for a ruling",
                placeholder=PLACEHOLDER,
                initial=hearing.story,
                edition=table.count(None, Withdraw),
            )
        else:
            show_examination(table, hearing, [Button("Edit the story", table.on("retell", retell))])
        _show_tools(table, hearing)


def _show_sources() -> None:
    with narrow(820):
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
            show_recent([DISPUTE])
        elif source == "cards":
            show_card_form()
        elif file := st.file_uploader("A case file saved from here, or from `companion deal`"):
            try:
                open_dispute(read_case(file.getvalue()), rule_now=True)
            except CaseError as error:
                note(f"{file.name}: {error}.", "bad_file")


def _show_tools(table: Table, hearing: Hearing) -> None:
    games, draft = store(), story_draft(table.id)

    def case() -> Case:
        typed = games.draft(draft) if hearing.stage == "telling" else None
        return Case(hearing.board, hearing.story if typed is None else typed)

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
        show_sharing(hearing.board)
