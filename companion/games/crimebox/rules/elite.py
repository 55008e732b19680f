"""Elite investigators: a series of investigations, each worth the cards played in it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import Any

from companion.game import Json, Outcome, Refused, Seat
from companion.games.crimebox.decks.deck import chosen_deck
from companion.games.crimebox.rules import investigation
from companion.games.crimebox.rules.actions import Action, NextCase
from companion.games.crimebox.rules.cards import VICTIM, Board
from companion.games.crimebox.rules.hearing import Hearing
from companion.games.crimebox.rules.investigation import INVESTIGATION
from companion.games.crimebox.rules.mode import Mode
from companion.games.crimebox.rules.slots import OPENING
from companion.games.crimebox.rules.spread import Spread, shuffled
from companion.games.crimebox.rules.view import CaseView

USUAL_CASES, MOST_CASES = 3, 10


@dataclass(frozen=True)
class Result:
    victim: str  # their name
    winner: int | None
    points: int


@dataclass(frozen=True)
class State:
    cases: tuple[investigation.State, ...]  # those opened so far; the last is on the table
    unopened: tuple[Spread, ...]


@dataclass(frozen=True, kw_only=True)
class View(CaseView):
    case: investigation.View  # the one on the table, with its own outcome
    length: int
    results: tuple[Result, ...]
    points: tuple[int, ...]


class Elite(Mode[State, View]):
    name, title, fewest, most = "elite", "Elite investigators", 2, 6

    def set_up(self, players: Sequence[str], seed: int, options: Json | None = None) -> Json:
        """`options["cases"]` is the length of the series."""
        length, random = _checked((options or {}).get("cases", USUAL_CASES)), Random(seed)
        deck = chosen_deck(options)
        cases = [shuffled(random, deck) for _ in range(length)]
        return {"players": list(self.checked_players(players)), "cases": cases}

    def start(self, setup: Mapping[str, Any]) -> State:
        _checked(len(setup["cases"]))
        first, *rest = map(Spread.from_json, setup["cases"])
        case = investigation.State(self.checked_players(setup["players"]), first)
        return State((case,), tuple(rest))

    def legal_actions(self, state: State, seat: Seat) -> list[Action]:
        if state.cases[-1].outcome:
            return [NextCase()] if state.unopened and seat is None else []
        return INVESTIGATION.legal_actions(state.cases[-1], seat)

    def advance(self, state: State, seat: Seat, action: Action) -> State:
        *earlier, case = state.cases
        if isinstance(action, NextCase):
            first = len(state.cases) % len(case.players)
            opened = investigation.State(case.players, state.unopened[0], turn=first)
            return State((*state.cases, opened), state.unopened[1:])
        return replace(state, cases=(*earlier, INVESTIGATION.advance(case, seat, action)))

    def view(self, state: State, seat: Seat) -> View:
        case = INVESTIGATION.view(state.cases[-1], seat)
        return View(
            players=case.players,
            board=case.board,
            spread=case.spread,
            hearing=case.hearing,
            record=case.record,
            case=case,
            number=len(state.cases),
            length=len(state.cases) + len(state.unopened),
            results=_results(state),
            points=_points(state),
            outcome=self.outcome(state),
        )

    def outcome(self, state: State) -> Outcome | None:
        if state.unopened or not state.cases[-1].outcome:
            return None
        points = _points(state)
        leaders = tuple(seat for seat, total in enumerate(points) if 0 < total == max(points))
        return Outcome("most_points" if leaders else "unsolved", leaders)

    def hearing(self, state: State) -> Hearing | None:
        return state.cases[-1].hearing

    def boards(self, state: State) -> list[Board]:
        return [case.spread.board for case in state.cases]

    def waiting_for(self, state: State) -> tuple[int, ...]:
        return INVESTIGATION.waiting_for(state.cases[-1])

    def refusal(self, state: State, seat: Seat, action: Action) -> Refused:
        return INVESTIGATION.refusal(state.cases[-1], seat, action)


ELITE = Elite()


def worth(board: Board) -> int:
    return len(board) - OPENING


def _checked(length: object) -> int:
    if not isinstance(length, int) or not 1 <= length <= MOST_CASES:
        raise Refused("series_length", f"A series has 1 to {MOST_CASES} cases.")
    return length


def _results(state: State) -> tuple[Result, ...]:
    return tuple(
        Result(board[VICTIM].name, next(iter(outcome.winners), None), worth(board))
        for case in state.cases
        if (outcome := case.outcome) and (board := case.spread.board)
    )


def _points(state: State) -> tuple[int, ...]:
    results, seats = _results(state), range(len(state.cases[0].players))
    return tuple(sum(r.points for r in results if r.winner == seat) for seat in seats)
