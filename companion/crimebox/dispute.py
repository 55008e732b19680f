"""A dispute: one board, one story and its cross-examination, with no players and no turns."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from companion.crimebox import actions
from companion.crimebox.actions import Action, Close, Withdraw
from companion.crimebox.cards import Board
from companion.crimebox.hearing import Hearing
from companion.game import Json, Refused, Seat


@dataclass(frozen=True)
class State:
    board: Board
    hearing: Hearing


def set_up(board: Board) -> Json:
    return {"board": board.to_json()}


class Dispute:
    """The table does everything. Withdraw takes the story back, to be told again."""

    name = "dispute"
    encode = staticmethod(actions.encode)
    decode = staticmethod(actions.decode)

    def start(self, setup: Mapping[str, Any]) -> State:
        return State(Board.from_json(setup["board"]), Hearing(None))

    def legal_actions(self, state: State, seat: Seat) -> list[Action]:
        if seat is not None:
            return []
        moves = [action for action in state.hearing.legal_actions(None) if action != Close()]
        return moves + [Withdraw()] * (state.hearing.stage == "examining")

    def apply(self, state: State, seat: Seat, action: Action) -> State:
        if not isinstance(action, Withdraw | Close):
            return replace(state, hearing=state.hearing.apply(state.board, seat, action))
        if action not in self.legal_actions(state, seat):
            raise Refused("not_now", "That can't be done now.")
        return replace(state, hearing=Hearing(None, story=state.hearing.story))

    def view(self, state: State, seat: Seat) -> State:  # noqa: ARG002 - a dispute has no secrets
        return state


DISPUTE = Dispute()
