"""Trial mode up to the accusation, and the board throughout."""

import streamlit as st

from companion.games.crimebox.pages.board import laid_out
from companion.games.crimebox.pages.court import lit_by, show_court
from companion.games.crimebox.pages.turn import Turn, area_name
from companion.games.crimebox.rules.actions import Accuse
from companion.games.crimebox.rules.cards import AREAS, SUSPECTS, Board
from companion.games.crimebox.rules.roles import PROSECUTOR, ROLES
from companion.games.crimebox.rules.trial import View, thinnest_areas
from companion.ui.frame import board_and_panel
from companion.ui.room.ending import show_afterwards
from companion.ui.screen import Screen
from companion.ui.surface import Button, prompt, show, verdict


def show_game(screen: Screen) -> None:
    view: View = screen.view()
    board, panel = board_and_panel()
    teams = {role: [s for s, held in enumerate(view.roles) if held == role] for role in ROLES}
    turn = None if view.court or view.outcome else Turn(screen, teams[view.turn])
    with board:
        labels = {suspect: f"lawyer: {screen.names(teams[suspect])}" for suspect in SUSPECTS}
        if view.court:
            labels = {s: "THE ACCUSED" if s == view.court.accused else "cleared" for s in SUSPECTS}
        layout = laid_out(
            view.board, lit_by(screen), moves=turn.moves if turn else None, labels=labels
        )
        show("crimebox/board", "board", screen.taps, **layout)
    with panel:
        if view.outcome and view.outcome.reason == "dismissed":
            detail = f"The prosecution brought no case. {screen.names(view.outcome.winners)} win."
            verdict("outcome", "missing", "Case dismissed", detail)
            show_afterwards(screen)
        elif view.court:
            show_court(screen, view, view.court)
        elif turn:
            _show_roles(screen, view, teams)
            _show_turn(view, turn)
            with st.container():
                _show_accusation(screen, view.board)
            turn.show_scene()


def _show_roles(screen: Screen, view: View, teams: dict[str, list[int]]) -> None:
    rows = [
        (
            role,
            "Prosecution" if role == PROSECUTOR else f"For {view.board.name(role)}",
            [(screen.name(seat), screen.tag(seat)) for seat in seats],
        )
        for role, seats in teams.items()
    ]
    own = {view.roles[seat] for seat in screen.seats}
    role = own.pop() if len(own) == 1 else ""
    show(
        "crimebox/roles", "roles", rows=rows, turn=view.turn, own=role, client=view.board.get(role)
    )


def _show_turn(view: View, turn: Turn) -> None:
    if not view.spread.open_slots():
        prompt("turn", "No more cards can be played", "The prosecution must accuse somebody.")
    elif view.turn == PROSECUTOR and len(areas := thinnest_areas(view.spread)) < len(AREAS):
        where = " or ".join(area_name(view.board, area) for area in areas)
        turn.show(f"The prosecutor must play where there are fewest cards: {where}.")
    else:
        turn.show()


def _show_accusation(screen: Screen, board: Board) -> None:
    accusable = {
        suspect: seats for suspect in SUSPECTS if (seats := screen.who_may(Accuse(suspect)))
    }
    if not accusable:
        return
    if suspect := screen.choice("accuse"):
        buttons = [
            Button("Go to trial", screen.tap(accusable[suspect][0], Accuse(suspect)), primary=True),
            Button("Not yet", screen.tap_to_choose("accuse", None, None)),
        ]
        text = "No more cards are played. Your indictment should explain every card on the board."
        prompt("accuse", f"Accuse {board[suspect].name}?", text, buttons, screen.taps)
    else:
        buttons = [
            Button(f"Accuse {board.name(s)}", screen.tap_to_choose("accuse", None, s))
            for s in accusable
        ]
        prompt("accuse", "", "The prosecution may accuse at any moment.", buttons, screen.taps)
