"""Trial mode up to the accusation, and the board throughout."""

import streamlit as st

from companion.crimebox.actions import Accuse
from companion.crimebox.cards import AREAS, SUSPECTS, Board
from companion.crimebox.roles import PROSECUTOR, ROLES
from companion.crimebox.slots import FULL
from companion.crimebox.trial import View, thinnest_areas
from companion.ui.crimebox.board import laid_out
from companion.ui.crimebox.court import lit_by, show_court
from companion.ui.crimebox.turn import Turn, area_name
from companion.ui.frame import board_and_panel
from companion.ui.room.ending import show_afterwards
from companion.ui.surface import Button, prompt, show, verdict
from companion.ui.table import Table


def show_game(table: Table) -> None:
    view: View = table.view()
    board, panel = board_and_panel()
    teams = {role: [s for s, held in enumerate(view.roles) if held == role] for role in ROLES}
    turn = None if view.court or view.outcome else Turn(table, teams[view.turn])
    with board:
        labels = {suspect: f"lawyer: {table.names(teams[suspect])}" for suspect in SUSPECTS}
        if view.court:
            labels = {s: "THE ACCUSED" if s == view.court.accused else "cleared" for s in SUSPECTS}
        layout = laid_out(
            view.board, lit_by(table), moves=turn.moves if turn else None, labels=labels
        )
        show("board", "board", table.taps, **layout)
    with panel:
        if view.outcome and view.outcome.reason == "dismissed":
            detail = f"The prosecution brought no case. {table.names(view.outcome.winners)} win."
            verdict("outcome", "missing", "Case dismissed", detail)
            show_afterwards(table)
        elif view.court:
            show_court(table, view, view.court)
        elif turn:
            _show_roles(table, view, teams)
            _show_turn(view, turn)
            with st.container():
                _show_accusation(table, view.board)
            turn.show_scene()


def _show_roles(table: Table, view: View, teams: dict[str, list[int]]) -> None:
    rows = [
        (
            role,
            "Prosecution" if role == PROSECUTOR else f"For {view.board.name(role)}",
            [(table.name(seat), table.tag(seat)) for seat in seats],
        )
        for role, seats in teams.items()
    ]
    own = {view.roles[seat] for seat in table.seats}
    role = own.pop() if len(own) == 1 else ""
    show("roles", "roles", rows=rows, turn=view.turn, own=role, client=view.board.get(role))


def _show_turn(view: View, turn: Turn) -> None:
    if len(view.board) == FULL:
        prompt("turn", "The board is full", "The prosecution must accuse somebody.")
    elif view.turn == PROSECUTOR and len(areas := thinnest_areas(view.board)) < len(AREAS):
        where = " or ".join(area_name(view.board, area) for area in areas)
        turn.show(f"The prosecutor must play where there are fewest cards: {where}.")
    else:
        turn.show()


def _show_accusation(table: Table, board: Board) -> None:
    accusable = {
        suspect: seats for suspect in SUSPECTS if (seats := table.who_may(Accuse(suspect)))
    }
    if not accusable:
        return
    if suspect := table.choice("accuse"):
        buttons = [
            Button("Go to trial", table.tap(accusable[suspect][0], Accuse(suspect)), primary=True),
            Button("Not yet", table.tap_to_choose("accuse", None, None)),
        ]
        text = "No more cards are played. Your indictment should explain every card on the board."
        prompt("accuse", f"Accuse {board[suspect].name}?", text, buttons, table.taps)
    else:
        buttons = [
            Button(f"Accuse {board.name(s)}", table.tap_to_choose("accuse", None, s))
            for s in accusable
        ]
        prompt("accuse", "", "The prosecution may accuse at any moment.", buttons, table.taps)
