"""Closed folder: everybody writes at once, while earlier solutions are heard."""

import streamlit as st

from companion.games.crimebox.pages.board import laid_out
from companion.games.crimebox.pages.ending import show_outcome, show_stories, winning_ruling
from companion.games.crimebox.pages.hearing import show_examination, show_record
from companion.games.crimebox.pages.reminders import to_mention
from companion.games.crimebox.pages.speech import BRIEF, PLACEHOLDER, show_call
from companion.games.crimebox.rules.actions import Pass, Submit
from companion.games.crimebox.rules.cards import VICTIM
from companion.games.crimebox.rules.closed_folder import View
from companion.ui.editor import editor
from companion.ui.frame import board_and_panel
from companion.ui.recap import show_scene
from companion.ui.room.ending import show_afterwards
from companion.ui.room.players import show_players
from companion.ui.screen import Screen
from companion.ui.surface import Button, prompt, show


def show_game(screen: Screen) -> None:
    view: View = screen.view()
    board, panel = board_and_panel()
    with board:
        ruling = view.hearing.ruling if view.hearing else winning_ruling(view.record)
        show("crimebox/board", "board", **laid_out(view.board, ruling))
    with panel:
        if view.outcome:
            show_outcome(screen, view.outcome, view.record)
            show_afterwards(screen)
            show_stories(screen, view.record)
            _show_unheard(screen, view)
            return
        show_players(screen, [], {seat: _state(view, seat) for seat in range(len(view.players))})
        with st.container():  # above the hearing, which must not push it away from a typist
            _show_writing(screen, view)
        if view.hearing:
            with st.container(key="hearing"):
                show_examination(screen, view.hearing)
        else:
            with st.container():
                if screen.live and not view.record:
                    show_scene(screen.access.game)
            show_record(screen, view.record)


def _show_unheard(screen: Screen, view: View) -> None:
    """Solutions are heard in order, so those past the record were waiting when the game ended."""
    entries = screen.access.moves()
    told = [
        (screen.name(e.seat), e.action.story, "") for e in entries if isinstance(e.action, Submit)
    ]
    if waiting := told[len(view.record) :]:
        show("crimebox/parts", "unheard", title="Handed in, but never heard", parts=waiting)


def _state(view: View, seat: int) -> str:
    if view.hearing and view.hearing.teller == seat:
        return "being heard"
    if seat in view.queued:
        return f"number {view.queued.index(seat) + 1} in the queue"
    if seat in view.given_up:
        return "gave up"
    return "not waited for" if seat in view.excused else "thinking"


def _show_writing(screen: Screen, view: View) -> None:
    writers, title = screen.who_may(Submit()), f"Who killed {view.board[VICTIM].name}?"
    race = "Solutions are heard in the order they come in, and the first that holds wins."
    if not writers or (view.hearing and len(screen.seats) > 1):
        if not view.hearing:
            prompt("call", title, race)
        return
    with st.container(key="heard"):
        if view.hearing:
            show("crimebox/heard", "now_heard", teller=screen.name(view.hearing.teller))
    show_call(view.board, title, f"{BRIEF} {race}" if len(view.players) > 1 else BRIEF)
    seat = screen.speaker("writer", writers, "Who has a solution?")
    earlier = [past.story for past in view.record if past.teller == seat]
    editor(
        screen.draft("story", seat, Submit),
        lambda story: screen.act(seat, Submit(story)),
        label="The story",
        button="Submit the solution",
        placeholder=PLACEHOLDER,
        initial=earlier[-1] if earlier else "",
        rows=11,
        reminders=to_mention(view.board),
    )
    if screen.choice("give_up", seat):
        buttons = [
            Button("Yes, I give up", screen.tap(seat, Pass()), primary=True),
            Button("Keep thinking", screen.tap_to_choose("give_up", seat, None)),
        ]
    else:
        buttons = [Button("Give up", screen.tap_to_choose("give_up", seat, "asked"))]
    prompt("give_up", "", buttons=buttons, taps=screen.taps)
