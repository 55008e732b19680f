"""The small interface that every game's rules offer, so that storage and pages are written once."""

from collections.abc import Mapping, Sequence
from typing import Any, Protocol, TypeVar

Seat = int | None  # None is the table as a whole, or the arbiter
Json = dict[str, Any]

State = TypeVar("State")
Action = TypeVar("Action")
View_co = TypeVar("View_co", covariant=True)


class Refused(Exception):  # noqa: N818 - a refusal is an answer, not a fault
    """An action that the rules do not allow. `name` is for code, the message for players."""

    def __init__(self, name: str, message: str) -> None:
        super().__init__(message)
        self.name = name


class Rules(Protocol[State, Action, View_co]):
    """Pure rules. A setup holds the outcome of every shuffle, so replay needs no seed."""

    @property
    def name(self) -> str: ...

    def start(self, setup: Mapping[str, Any]) -> State: ...

    def legal_actions(self, state: State, seat: Seat) -> Sequence[Action]:
        """What this seat may do. An action that carries a player's text is listed with none."""

    def apply(self, state: State, seat: Seat, action: Action) -> State:
        """The next state, or raises Refused."""

    def view(self, state: State, seat: Seat) -> View_co: ...

    def encode(self, action: Action) -> Json: ...

    def decode(self, data: Mapping[str, Any]) -> Action: ...
