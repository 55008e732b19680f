"""The end of a practice case: its score and map, another way to solve it, and what to take next."""

from functools import partial

from companion.games.crimebox.pages.practice import starting
from companion.games.crimebox.pages.practice.lights import draft
from companion.games.crimebox.pages.practice.next_case import show_suggestion
from companion.games.crimebox.pages.practice.story_map import show_map
from companion.games.crimebox.pages.sharing import show_sharing
from companion.games.crimebox.pages.story import show_story
from companion.games.crimebox.practice import history, scoring
from companion.games.crimebox.practice.coach import another_way
from companion.games.crimebox.practice.suggestion import GENTLE
from companion.games.crimebox.rules.cards import SUSPECTS
from companion.games.crimebox.rules.practice import State
from companion.ui.identity import visitor
from companion.ui.recap import show_recap
from companion.ui.routes import go
from companion.ui.screen import Screen
from companion.ui.services import app
from companion.ui.surface import Button, prompt, show, verdict


def show_result(screen: Screen, state: State) -> None:
    ruling, total = state.hearing.ruling, scoring.total(state)
    is_solved = bool(state.outcome and state.outcome.winners)
    if is_solved:
        verdict("outcome", "explained", "Case solved!", f"You score {total} points.")
        show("crimebox/score", "score", lines=scoring.lines(state), total=total)
    else:
        story = draft(screen) if state.hearing.stage == "telling" else state.hearing.story
        retry = partial(starting.try_again, state, story)
        again = Button("Try it again", screen.on("retry", retry), hint="from where you left off")
        verdict(
            "outcome", "missing", "The case goes unsolved", "The board will keep.",
            buttons=[again], taps=screen.taps,
        )  # fmt: skip
    if ruling and state.weave and state.weave.working:
        show_map(state.hearing.story, state.board, state.weave, ruling.culprit)
    blamed = state.first_ruling and state.readings[-1].ruling.culprit
    others = [suspect for suspect in SUSPECTS if suspect != blamed]
    _show_another_way(screen, state, others)
    show_suggestion(history.attempts(app(), visitor()), screen.taps)
    _show_choices(screen, state, others if is_solved else list(SUSPECTS))
    show_sharing(state.board)
    if ruling:
        show_story("Your story", state.board, state.hearing.story, ruling)
    show_recap(screen.access)


def _show_another_way(screen: Screen, state: State, suspects: list[str]) -> None:
    chosen = screen.choice("another_way")
    buttons = [
        Button(
            f"{state.board.name(suspect)} did it",
            screen.tap_to_choose("another_way", None, None if suspect == chosen else suspect),
            pressed=suspect == chosen,
        )
        for suspect in suspects
    ]
    story = another_way(state.board, chosen, screen.id).story if chosen in suspects else ""
    show("crimebox/another_way", "another_way", screen.taps, buttons=buttons, story=story)


def _show_choices(screen: Screen, state: State, suspects: list[str]) -> None:
    size = max(len(state.board), GENTLE)
    buttons = [
        Button("Another case", screen.on("next", partial(starting.deal_case, size))),
        Button("My history", screen.on("menu", partial(go, "practice", show="record"))),
    ]
    prompt("next", "", "", buttons, screen.taps)
    culprits = [
        Button(
            state.board.name(s), screen.on(s, partial(starting.open_case, state.board, culprit=s))
        )
        for s in suspects
    ]
    prompt("again", "", "Or tell this board yourself, and make the killer:", culprits, screen.taps)
