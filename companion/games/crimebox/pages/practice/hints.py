"""The hints that have been given, and those that would still add something to the draft."""

from functools import partial

from companion.games.crimebox.pages.practice.lights import draft
from companion.games.crimebox.practice.first_scoring import priced_hints
from companion.games.crimebox.practice.hints import prices
from companion.games.crimebox.practice.lights import Lights
from companion.games.crimebox.rules.actions import AskHint, HintKind
from companion.games.crimebox.rules.practice import PLAYER, State
from companion.ui.screen import Screen
from companion.ui.surface import Button, show

_TITLES: dict[HintKind, str] = {
    "question": "A question to get me thinking",
    "motive": "A possible motive",
    "example": "A whole example solution",
}


def show_hints(screen: Screen, state: State, lights: Lights | None) -> None:
    def ask(kind: HintKind) -> None:
        is_told = state.hearing.stage != "telling"
        screen.act(PLAYER, AskHint(kind, state.hearing.story if is_told else draft(screen)))

    may_ask = screen.may(PLAYER, AskHint()) and not state.terms.guided
    offers = [
        Button(
            _TITLES[kind],
            screen.on(("hint", kind), partial(ask, kind)),
            hint=f"{cost} points",
            confirm=f"The example costs up to {cost} points. Show it?" if kind == "example" else "",
        )
        for kind, cost in (prices(state, lights) if may_ask else {}).items()
    ]
    given = [
        (_TITLES[kind], kind, hint, cost)
        for hint, (kind, cost) in zip(state.hints, priced_hints(state), strict=True)
        if kind in _TITLES
    ]
    show("crimebox/hints", "hints", screen.taps, hints=given, offers=offers, busy=state.wanted)
