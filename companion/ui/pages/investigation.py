"""Investigation mode on one shared screen."""

import streamlit as st

from companion.casefile import dump
from companion.crimebox.actions import Withdraw
from companion.crimebox.cards import Board, Case
from companion.crimebox.hearing import Hearing
from companion.crimebox.investigation import (
    FEWEST_PLAYERS,
    INVESTIGATION,
    MOST_PLAYERS,
    NAME_LIMIT,
    Outcome,
    View,
)
from companion.ui.board import show_board
from companion.ui.frame import board_and_panel
from companion.ui.hearing import show_examination, show_telling
from companion.ui.lobby import show_saved, start_investigation
from companion.ui.questions import questions
from companion.ui.services import store
from companion.ui.story import show_story
from companion.ui.surface import attempt, note, show
from companion.ui.table import Table
from companion.ui.turn import moves, show_turn


def show_page() -> None:
    game_id = st.query_params.get("game")
    game = store().load(INVESTIGATION, game_id) if game_id else None
    if game is None:
        if game_id:
            note("There is no such game on this computer. Start a new one.", "no_game")
        _show_setup()
        return
    view = game.view(game.view(None).turn)  # the screen belongs to whoever has the turn
    table = Table(game, view.players)
    board, panel = board_and_panel()
    shown = view.record[-1][1] if view.outcome and view.outcome.winners else view.hearing
    offered = moves(table, view)
    with board:
        in_play = not (shown or view.outcome)
        ruling = shown.ruling if shown else None
        show_board(view.board, ruling, in_play=in_play, moves=offered, taps=table.taps)
    with panel:
        if view.outcome:
            _show_outcome(view, view.outcome)
        elif view.hearing and view.hearing.stage == "telling":
            _show_call(table, view, view.hearing)
        elif view.hearing:
            show_examination(table, view.board, view.hearing)
        else:
            show_turn(table, view, offered)
        if view.record and not view.hearing:
            _show_record(table, view.record)


def _show_setup() -> None:
    def start() -> None:
        seats = range(1, st.session_state["player_count"] + 1)
        names = [st.session_state[f"player{n}"].strip() or f"Player {n}" for n in seats]
        attempt(lambda: start_investigation(names))

    with st.container(horizontal_alignment="center"), st.container(width=560):
        st.title("A new investigation", anchor=False)
        st.markdown(
            "Everyone shares this screen. Whoever last watched a detective show goes first."
        )
        counts = range(FEWEST_PLAYERS, MOST_PLAYERS + 1)
        count = st.segmented_control(
            "Players", counts, default=3, required=True, key="player_count"
        )
        for n in range(1, count + 1):
            label = f"Player {n}" + " (goes first)" * (n == 1)
            st.text_input(label, placeholder="Name", max_chars=NAME_LIMIT, key=f"player{n}")
        st.button("Open the case", type="primary", width="stretch", on_click=start)
        show_saved(disputes=False)


def _show_call(table: Table, view: View, hearing: Hearing) -> None:
    title = f"{table.name(hearing.teller, '')} knows the culprit!"
    earlier = [past.story for _, past in view.record if past.teller == hearing.teller]
    draft = f"{table.game.id}:story:{hearing.teller}:{len(earlier)}"
    show_telling(table, view.board, hearing, title, draft, earlier[-1] if earlier else "")
    st.button(
        "Not yet: back to the game",
        on_click=attempt,
        args=[lambda: table.act(hearing.teller, Withdraw())],
    )


def _show_outcome(view: View, outcome: Outcome) -> None:
    hearing = view.record[-1][1] if outcome.winners else Hearing(None)
    if outcome.winners:
        winner = view.players[outcome.winners[0]]
        tone, headline = "explained", f"{winner} wins!"
        named = hearing.ruling and hearing.ruling.culprit
        killer = f"{view.board[named].name} killed {view.board['victim'].name}. " if named else ""
        detail = f"{killer}The table accepted the solution, and the case is closed."
    else:
        tone, headline = "missing", "The case goes unsolved"
        detail = "Nobody's story fitted the board, so everybody loses."
    nothing = dict.fromkeys(("footnote", "notice", "buttons"))
    show("verdict", "outcome", tone=tone, headline=headline, detail=detail, **nothing)
    with st.container(horizontal=True):
        if st.button("Play again", type="primary"):
            start_investigation([*view.players[1:], view.players[0]])
        saved = dump(Case(view.board, hearing.story))
        st.download_button("Save the case file", saved, "case.json", "application/json")
    if hearing.ruling:
        show_story("The winning story", view.board, hearing.story, hearing.ruling)


def _show_record(table: Table, record: tuple[tuple[Board, Hearing], ...]) -> None:
    entries = [
        (
            f"{table.name(past.teller, '')}'s solution {'stood' if past.stands else 'failed'}",
            past.story,
            questions(table, board, past),
        )
        for board, past in record
    ]
    show("record", "record", entries=entries)
