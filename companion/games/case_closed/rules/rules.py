"""Case Closed: be the first to solve three cases, and stand in your rivals' way."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Any

from companion.game import Json, Outcome, Rules, Seat, from_json, to_json
from companion.games.case_closed.rules.actions import SIMULTANEOUS, TYPES, Action, Done, steps_of
from companion.games.case_closed.rules.decks import GAME
from companion.games.case_closed.rules.legal import legal
from companion.games.case_closed.rules.moves import perform
from companion.games.case_closed.rules.refusals import refusal
from companion.games.case_closed.rules.setup import Setup, seated, shuffle
from companion.games.case_closed.rules.state import State
from companion.games.case_closed.rules.turn import begin, settle
from companion.games.case_closed.rules.view import View, view_of


class CaseClosed(Rules[State, Action, View]):
    name, title, fewest, most = GAME, "Case Closed", 2, 6
    action_types = TYPES

    def set_up(self, players: Sequence[str], seed: int, options: Json | None = None) -> Json:
        """A pick is None, the id of a ready-made deck, or the object in a deck file."""
        picks = (options or {}).get("picks")
        return to_json(shuffle(self.checked_players(players), picks, Random(seed)))

    def start(self, setup: Mapping[str, Any]) -> State:
        checked = from_json(Setup, setup)
        state = State(self.checked_players(checked.players), seated(checked))
        begin(state)
        return state

    def legal_actions(self, state: State, seat: Seat) -> list[Action]:
        if seat is None or not 0 <= seat < len(state.players):
            return []
        return list(legal(state, seat))

    def apply(self, state: State, seat: Seat, action: Action) -> State:
        if seat is None or not 0 <= seat < len(state.players) or action not in legal(state, seat):
            raise refusal(view_of(state, seat), action)
        after = state.copy()
        perform(after, seat, action)
        settle(after)
        return after

    def view(self, state: State, seat: Seat) -> View:
        return view_of(state, seat)

    def outcome(self, state: State) -> Outcome | None:
        return state.outcome

    def waiting_for(self, state: State) -> tuple[int, ...]:
        return state.waiting

    def skip(self, state: State, seat: int) -> Action:  # noqa: ARG002
        return Done(state.turn, state.step)

    def is_simultaneous(self, action: Action) -> bool:
        return steps_of(action)[0] in SIMULTANEOUS


CASE_CLOSED = CaseClosed()
