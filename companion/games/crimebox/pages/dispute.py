"""Settle a dispute: any board, any story, one ruling."""

from functools import partial

import streamlit as st

from companion.games.crimebox.casefile import CaseError, check_names, dump, read_case
from companion.games.crimebox.pages.board import laid_out
from companion.games.crimebox.pages.box.invitations import invited_to
from companion.games.crimebox.pages.box.laying import go_to_next_case, lay_out, show_laying
from companion.games.crimebox.pages.box.table import Table
from companion.games.crimebox.pages.captions import murder
from companion.games.crimebox.pages.disputes import deal_dispute, open_dispute
from companion.games.crimebox.pages.hearing import show_examination
from companion.games.crimebox.pages.reminders import to_mention
from companion.games.crimebox.pages.sharing import show_sharing
from companion.games.crimebox.pages.speech import PLACEHOLDER, show_call, take_story_back
from companion.games.crimebox.pages.two_sides import show_two_sides
from companion.games.crimebox.practice.coach import story_draft
from companion.games.crimebox.rules.actions import Retell, Tell
from companion.games.crimebox.rules.cards import Board, Case
from companion.games.crimebox.rules.check import CHECK
from companion.games.crimebox.rules.dispute import DISPUTE, View
from companion.games.crimebox.rules.hearing import Hearing
from companion.games.crimebox.rules.slots import FULL, SOLVABLE
from companion.ui.alone import table_for
from companion.ui.editor import editor
from companion.ui.frame import board_and_panel, narrow
from companion.ui.identity import visitor
from companion.ui.live import watch_game
from companion.ui.room.opening import show_deck_choice
from companion.ui.routes import go
from companion.ui.saved import show_recent
from companion.ui.screen import Screen
from companion.ui.services import drafts
from companion.ui.surface import Button, note, show
from companion.ui.unsent import offering_unsent

_SOURCES = {"deal": "Deal a board", "cards": "Type in cards", "file": "Load a case file"}


def show_page() -> None:
    if screen := table_for(DISPUTE):
        watch_game(screen.access)
        with offering_unsent(screen):
            _show_dispute(screen)
    elif table := invited_to("dispute"):
        st.title("Lay the board out together", anchor=False)
        show_laying(table["keeper"])
    elif _show_sources() == "cards":
        show_laying(visitor().keeper)


def _show_dispute(screen: Screen) -> None:
    view: View = screen.view()
    hearing = view.hearing
    retell = partial(take_story_back, screen, None, hearing.story, Retell())
    board, panel = board_and_panel()
    with board:
        show("crimebox/board", "board", **laid_out(hearing.board, hearing.ruling))
    with panel:
        if problem := _namesakes(hearing.board):
            note(problem, "namesakes")
        if hearing.stage == "telling":
            show_call(hearing.board, murder(view))
            editor(
                story_draft(screen.id),
                lambda story: screen.act(None, Tell(story)),
                label="The story",
                button="Ask for a ruling",
                placeholder=PLACEHOLDER,
                initial=hearing.story,
                reminders=to_mention(hearing.board),
            )
            if waiting := [("", c.objection.question, "") for c in hearing.challenges]:
                show("crimebox/parts", "waiting", title="Challenges still to answer", parts=waiting)
        elif hearing.ruling:
            may_edit = screen.on("retell", retell) if screen.may(None, Retell()) else ""
            show_two_sides(screen, hearing, hearing.ruling, Button("Edit the story", may_edit))
        else:
            show_examination(screen, hearing)
        _show_tools(screen, hearing)


def _namesakes(board: Board) -> str:
    try:
        check_names(board)
    except CaseError as error:
        return f"On this board {error}, under “Edit the cards”."
    return ""


def _usual_source() -> str:
    """Whoever has typed cards before has the printed game."""
    table = Table(visitor().keeper)
    return "cards" if table.read()[0].cards or table.shelf.boxes() else "deal"


def _show_sources() -> str:
    """Gives the chosen one."""
    with narrow(820):
        st.title("Settle a dispute", anchor=False)
        st.markdown("First the board, then the story.")
        source = st.segmented_control(
            "Where does the board come from?",
            _SOURCES,
            format_func=_SOURCES.__getitem__,
            default=asked
            if (asked := st.query_params.get("from")) in _SOURCES
            else _usual_source(),
            required=True,
            key="source",
        )
        st.query_params["from"] = source
        if source == "deal":
            size = st.slider("Cards", SOLVABLE, FULL, help="More cards make a harder case.")
            show_deck_choice()
            if st.button("Deal", type="primary"):
                deal_dispute(size)
            if st.button("Check one card"):
                go("check")
            show_recent([DISPUTE, CHECK])
        elif source == "file" and (
            file := st.file_uploader("A case file saved from here, or from `companion deal`")
        ):
            try:
                case = read_case(file.getvalue())
                open_dispute(case, rule_now=not _namesakes(case.board))
            except CaseError as error:
                note(f"{file.name}: {error}.", "bad_file")
    return source


def _show_tools(screen: Screen, hearing: Hearing) -> None:
    games, draft = drafts(), story_draft(screen.id)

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
            lay_out(hearing.board, case().story)
        if st.button("Another case"):
            go_to_next_case(hearing.board)
        show_sharing(hearing.board)
