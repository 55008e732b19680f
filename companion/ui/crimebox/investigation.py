"""Investigation, alone or as a team."""

from collections.abc import Callable

import streamlit as st

from companion.crimebox.actions import Announce, Pass, Tell, Withdraw
from companion.crimebox.hearing import Hearing
from companion.crimebox.investigation import View
from companion.crimebox.slots import cards_needed
from companion.ui.crimebox.board import laid_out
from companion.ui.crimebox.ending import show_outcome, show_stories, winning_ruling
from companion.ui.crimebox.hearing import show_examination, show_record
from companion.ui.crimebox.speech import BRIEF, PLACEHOLDER, show_call, show_speech
from companion.ui.crimebox.turn import Turn, area_name
from companion.ui.editor import editor
from companion.ui.frame import board_and_panel
from companion.ui.room.ending import show_afterwards
from companion.ui.room.players import show_players
from companion.ui.surface import Button, note, prompt, show
from companion.ui.table import Table


def show_game(table: Table) -> None:
    view: View = table.view()

    def top() -> None:
        if view.outcome:
            show_outcome(table, view.outcome, view.record)
            show_afterwards(table)
        elif not view.hearing:
            show_players(table, [view.turn])

    show_case(table, view, top)


def show_case(table: Table, view: View, top: Callable[[], None], number: int = 1) -> None:
    """`top` draws the head of the panel. `number` is the case's place in a series."""
    board, panel = board_and_panel()
    turn = None if view.hearing or view.outcome else Turn(table, [view.turn])
    with board:
        if turn:
            needs = {area: f"needs {n} more" for area, n in cards_needed(view.board).items() if n}
            layout = laid_out(view.board, moves=turn.moves, labels=needs)
        else:
            ruling = view.hearing.ruling if view.hearing else winning_ruling(view.record)
            layout = laid_out(view.board, ruling)
        show("board", "board", table.taps, **layout)
    with panel:
        with st.container():
            top()
        if view.hearing and view.hearing.stage == "telling":
            _show_telling(table, view, view.hearing, number)
        elif view.hearing:
            show_examination(table, view.hearing)
        elif turn:
            _show_turn(table, view, turn)
            turn.show_scene()
            show_record(table, view.record)
        else:
            show_stories(table, view.record)


def _show_turn(table: Table, view: View, turn: Turn) -> None:
    callers = table.who_may(Announce())
    if view.last_round:
        choices = {"I know the culprit!": Announce(), "Pass": Pass()} if callers else {}
        buttons = [
            Button(label, table.tap(view.turn, action), primary=action == Announce())
            for label, action in choices.items()
        ]
        text = "The board is full. Each player has one last chance to solve the case."
        prompt("last_round", f"Last round: {table.name(view.turn)}", text, buttons, table.taps)
        return
    turn.show()
    if needed := [
        f"{area_name(view.board, a)} {n}" for a, n in cards_needed(view.board).items() if n
    ]:
        then = (
            "Then anyone may call “I know the culprit!” and tell a story that explains every card."
        )
        note(f"Cards still needed: {', '.join(needed)}. {then}", "needed", "info")
    elif len(callers) == 1:
        call = Button("I know the culprit!", table.tap(callers[0], Announce()), primary=True)
        prompt(
            "solvers", "", "You may call it at any moment, in or out of turn.", [call], table.taps
        )
    else:
        buttons = [Button(table.name(s), table.tap(s, Announce()), primary=True) for s in callers]
        text = "Anyone may now call “I know the culprit!”" + " Who is calling?" * bool(callers)
        prompt("solvers", "The case can be solved", text, buttons, table.taps)


def _show_telling(table: Table, view: View, hearing: Hearing, number: int) -> None:
    teller, title = hearing.teller, f"{table.name(hearing.teller)} knows the culprit!"
    if hearing.shared:
        show_call(view.board, title, f"Everyone adds to one story. {BRIEF}")
        everyone = range(len(table.players))
        show_speech(
            table,
            view.speech,
            everyone,
            noun="story",
            button="Ask for a ruling",
            placeholder=PLACEHOLDER,
        )
    elif table.may(teller, Tell()):
        show_call(view.board, title)
        earlier = [past.story for past in view.record if past.teller == teller]
        editor(
            table.draft(f"story{number}", teller, Tell),
            lambda story: table.act(teller, Tell(story)),
            label="The story",
            button="Ask for a ruling",
            placeholder=PLACEHOLDER,
            initial=earlier[-1] if earlier else "",
        )
    else:
        prompt(
            "call", title, "The story is being written. Study the cards, and be ready to object."
        )
    if seats := table.who_may(Withdraw()):
        back = Button("Not yet: back to the game", table.tap(seats[0], Withdraw()))
        prompt("withdraw", "", buttons=[back], taps=table.taps)
