"""Closed folder: everybody writes at once, while earlier solutions are heard."""

import streamlit as st

from companion.crimebox.actions import Pass, Submit
from companion.crimebox.cards import VICTIM
from companion.crimebox.closed_folder import View
from companion.ui.crimebox.board import laid_out
from companion.ui.crimebox.ending import show_outcome, show_stories, winning_ruling
from companion.ui.crimebox.hearing import show_examination, show_record
from companion.ui.crimebox.speech import BRIEF, PLACEHOLDER, show_call
from companion.ui.editor import editor
from companion.ui.frame import board_and_panel
from companion.ui.recap import show_scene
from companion.ui.room.ending import show_afterwards
from companion.ui.room.players import show_players
from companion.ui.surface import Button, prompt, show
from companion.ui.table import Table


def show_game(table: Table) -> None:
    view: View = table.view()
    board, panel = board_and_panel()
    with board:
        ruling = view.hearing.ruling if view.hearing else winning_ruling(view.record)
        show("board", "board", **laid_out(view.board, ruling))
    with panel:
        if view.outcome:
            show_outcome(table, view.outcome, view.record)
            show_afterwards(table)
            show_stories(table, view.record)
            return
        show_players(table, [], {seat: _state(view, seat) for seat in range(len(view.players))})
        with st.container():  # above the hearing, which must not push it away from a typist
            _show_writing(table, view)
        if view.hearing:
            show_examination(table, view.hearing)
        else:
            with st.container():
                if table.live and not view.record:
                    show_scene(table.sitting.game)
            show_record(table, view.record)


def _state(view: View, seat: int) -> str:
    if view.hearing and view.hearing.teller == seat:
        return "being heard"
    if seat in view.queued:
        return f"number {view.queued.index(seat) + 1} in the queue"
    return "gave up" if seat in view.given_up else "thinking"


def _show_writing(table: Table, view: View) -> None:
    writers, title = table.who_may(Submit()), f"Who killed {view.board[VICTIM].name}?"
    race = "Solutions are heard in the order they come in, and the first that holds wins."
    if not writers or (view.hearing and len(table.seats) > 1):
        if not view.hearing:
            prompt("call", title, race)
        return
    show_call(view.board, title, f"{BRIEF} {race * (len(view.players) > 1)}")
    seat = table.speaker("writer", writers, "Who has a solution?")
    earlier = [past.story for past in view.record if past.teller == seat]
    editor(
        table.draft("story", seat, Submit),
        lambda story: table.act(seat, Submit(story)),
        label="The story",
        button="Submit the solution",
        placeholder=PLACEHOLDER,
        initial=earlier[-1] if earlier else "",
        rows=11,
    )
    if table.choice("give_up", seat):
        buttons = [
            Button("Yes, I give up", table.tap(seat, Pass()), primary=True),
            Button("Keep thinking", table.tap_to_choose("give_up", seat, None)),
        ]
    else:
        buttons = [Button("Give up", table.tap_to_choose("give_up", seat, "asked"))]
    prompt("give_up", "", buttons=buttons, taps=table.taps)
