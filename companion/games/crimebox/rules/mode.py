"""What the modes of Crimebox have in common."""

from abc import abstractmethod
from typing import TypeVar

from companion.game import Refused, Rules, Seat, State
from companion.games.crimebox.rules.actions import (
    SIMULTANEOUS,
    TYPES,
    Action,
    Add,
    Decide,
    Deliberate,
    Drop,
    Identify,
    Object,
    Pass,
    Point,
    Reply,
    Rule,
    Skip,
    Stand,
    Submit,
    Tell,
    blank,
)
from companion.games.crimebox.rules.cards import Board, Case
from companion.games.crimebox.rules.hearing import Hearing
from companion.games.crimebox.rules.ruling_request import RulingRequest
from companion.games.crimebox.rules.view import CaseView

View = TypeVar("View", bound=CaseView)


class Mode(Rules[State, Action, View]):
    """Checks each action against the legal ones, so that `advance` only has to carry it out.

    Every mode that deals its own cards takes them from `options["deck"]`, a Deck's JSON, if given.
    """

    action_types = TYPES
    hides_nothing_past = True

    def hearing(self, state: State) -> Hearing | None:  # noqa: ARG002
        """The solution that is before the table."""
        return None

    def ruling_request(self, state: State) -> RulingRequest | None:
        """What the arbiter has to read before play can go on. Its answer is a Rule."""
        return hearing.ruling_request if (hearing := self.hearing(state)) else None

    def request(self, state: State) -> object:
        return self.ruling_request(state)

    def makes_request(self, action: Action) -> bool:
        return isinstance(action, Tell | Submit | Add | Stand | Identify | Point | Reply)

    def case(self, state: State) -> Case:
        """The board with the last story told on it. It holds only what everybody may see."""
        return self.view(state, None).as_case()

    def boards(self, state: State) -> list[Board]:
        """Every board of the game, as it was left."""
        return [self.case(state).board]

    def speaks_for_table(self, state: State, seat: int) -> bool:
        hearing = self.hearing(state)
        return hearing is None or hearing.shared or hearing.teller != seat

    @abstractmethod
    def advance(self, state: State, seat: Seat, action: Action) -> State: ...

    def apply(self, state: State, seat: Seat, action: Action) -> State:
        if self.outcome(state):
            raise Refused("game_over", "This game is over.")
        if isinstance(action, Rule) and seat is None and (request := self.ruling_request(state)):
            request.check(action.ruling)
        elif isinstance(action, Skip) and seat in self.waiting_for(state):
            pass
        elif blank(action) not in self.legal_actions(state, seat):
            raise self.refusal(state, seat, action)
        return self.advance(state, seat, action)

    def refusal(self, state: State, seat: Seat, action: Action) -> Refused:  # noqa: ARG002
        """Why an action that is not legal is not."""
        return Refused("not_now", "That can't be done now.")

    def skip(self, state: State, seat: int) -> Action:  # noqa: ARG002
        return Skip()

    def is_simultaneous(self, action: Action) -> bool:
        return isinstance(action, SIMULTANEOUS)

    def is_overtaken(self, seat: Seat, action: Action, by: Seat, other: Action) -> bool:
        """Each objection is decided by itself, whoever speaks for the table."""
        if not isinstance(action, Decide):
            return super().is_overtaken(seat, action, by, other)
        if isinstance(other, Decide | Point | Add | Drop):
            return other.challenge == action.challenge
        return not isinstance(other, Object | Submit | Pass)

    def is_confidential(self, action: Action) -> bool:
        return isinstance(action, Deliberate)
