"""Investigation, alone or as a team."""

from collections.abc import Callable

import streamlit as st

from companion.games.crimebox.pages.board import laid_out
from companion.games.crimebox.pages.ending import show_outcome, show_stories, winning_ruling
from companion.games.crimebox.pages.hearing import show_examination, show_record
from companion.games.crimebox.pages.reminders import to_mention
from companion.games.crimebox.pages.speech import BRIEF, PLACEHOLDER, show_call, show_speech
from companion.games.crimebox.pages.turn import Turn, area_name
from companion.games.crimebox.rules.actions import Announce, Pass, Tell, Withdraw
from companion.games.crimebox.rules.hearing import Hearing
from companion.games.crimebox.rules.investigation import View
from companion.games.crimebox.rules.slots import cards_needed
from companion.ui.editor import editor
from companion.ui.frame import board_and_panel
from companion.ui.room.ending import show_afterwards
from companion.ui.room.players import show_players
from companion.ui.screen import Screen
from companion.ui.surface import Button, note, prompt, show, together


def show_game(screen: Screen) -> None:
    view: View = screen.view()

    def top() -> None:
        if view.outcome:
            show_outcome(screen, view.outcome, view.record)
            show_afterwards(screen)
        elif not view.hearing:
            show_players(screen, [view.turn])

    show_case(screen, view, top)


def show_case(screen: Screen, view: View, top: Callable[[], None], number: int = 1) -> None:
    """`top` draws the head of the panel. `number` is the case's place in a series."""
    board, panel = board_and_panel()
    turn = None if view.hearing or view.outcome else Turn(screen, [view.turn])
    with board:
        if turn:
            needs = {area: f"needs {n} more" for area, n in cards_needed(view.board).items() if n}
            layout = laid_out(view.board, moves=turn.moves, labels=needs)
        else:
            ruling = view.hearing.ruling if view.hearing else winning_ruling(view.record)
            layout = laid_out(view.board, ruling)
        show("crimebox/board", "board", screen.taps, **layout)
    with panel:
        if turn:
            with together("turn"):
                top()
                _show_turn(screen, view, turn)
            turn.show_scene()
            show_record(screen, view.record)
            return
        with st.container():
            top()
        if view.hearing and view.hearing.stage == "telling":
            _show_telling(screen, view, view.hearing, number)
        elif view.hearing:
            show_examination(screen, view.hearing)
        else:
            show_stories(screen, view.record)


def _show_turn(screen: Screen, view: View, turn: Turn) -> None:
    callers = screen.who_may(Announce())
    if view.last_round:
        choices = {"I know the culprit!": Announce(), "Pass": Pass()} if callers else {}
        buttons = [
            Button(label, screen.tap(view.turn, action), primary=action == Announce())
            for label, action in choices.items()
        ]
        text = "No more cards can be played. Each player has one last chance to solve the case."
        prompt("last_round", f"Last round: {screen.name(view.turn)}", text, buttons, screen.taps)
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
        call = Button("I know the culprit!", screen.tap(callers[0], Announce()), primary=True)
        prompt(
            "solvers", "", "You may call it at any moment, in or out of turn.", [call], screen.taps
        )
    else:
        buttons = [Button(screen.name(s), screen.tap(s, Announce()), primary=True) for s in callers]
        text = "Anyone may now call “I know the culprit!”"
        if callers:
            text += " Who is calling?"
        prompt("solvers", "The case can be solved", text, buttons, screen.taps)


def _show_telling(screen: Screen, view: View, hearing: Hearing, number: int) -> None:
    teller, title = hearing.teller, f"{screen.name(hearing.teller)} knows the culprit!"
    if hearing.shared:
        show_call(view.board, title, f"Everyone adds to one story. {BRIEF}")
        everyone = range(len(screen.players))
        show_speech(
            screen,
            view.speech,
            everyone,
            noun="story",
            button="Ask for a ruling",
            placeholder=PLACEHOLDER,
        )
    elif screen.may(teller, Tell()):
        show_call(view.board, title)
        earlier = [past.story for past in view.record if past.teller == teller]
        editor(
            screen.draft(f"story{number}", teller, Tell),
            lambda story: screen.act(teller, Tell(story)),
            label="The story",
            button="Ask for a ruling",
            placeholder=PLACEHOLDER,
            initial=earlier[-1] if earlier else "",
            reminders=to_mention(view.board),
        )
    else:
        prompt(
            "call", title, "The story is being written. Study the cards, and be ready to object."
        )
    if seats := screen.who_may(Withdraw()):
        back = Button("Not yet: back to the game", screen.tap(seats[0], Withdraw()))
        prompt("withdraw", "", buttons=[back], taps=screen.taps)
