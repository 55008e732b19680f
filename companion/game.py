"""The small interface that every game's rules offer.

Rooms, computer players, replays and recaps are written once, against this.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any, Generic, TypeVar

from pydantic import TypeAdapter

Seat = int | None  # None is the table as a whole: the shared screen, or the arbiter
Json = dict[str, Any]

State = TypeVar("State")
Action = TypeVar("Action")
View = TypeVar("View")
Data = TypeVar("Data")

NAME_LIMIT = 30
TEXT_LIMIT = 20_000  # characters of a player's words in one move


class Refused(Exception):  # noqa: N818 - a refusal is an answer, not a fault
    """An action that the rules do not allow. `name` is for code, the message for players."""

    def __init__(self, name: str, message: str) -> None:
        super().__init__(message)
        self.name = name


@dataclass(frozen=True)
class Outcome:
    reason: str
    winners: tuple[int, ...]


@dataclass(frozen=True)
class Step(Generic[State, Action]):
    """One entry of a game's log, with the states on either side of it."""

    before: State
    seat: Seat
    action: Action
    after: State


class Rules(ABC, Generic[State, Action, View]):
    """Pure rules. A setup holds every card and shuffle, so replay needs no seed and no deck."""

    name: str  # in users' databases and exports, as are the keys of `action_types`
    title: str
    fewest: int  # players
    most: int
    action_types: Mapping[str, type[Action]]  # frozen dataclasses
    hides_nothing_past = (
        False  # whether what the table once saw stays on show, and so may be replayed
    )

    @abstractmethod
    def set_up(self, players: Sequence[str], seed: int, options: Json | None = None) -> Json:
        """Shuffles and deals, or raises Refused. The names are kept under "players".

        `options["picks"]`, if given, holds what each seat chose in the lobby, or None, and
        `options["people"]` the seats that are not computers'.
        """

    @abstractmethod
    def start(self, setup: Mapping[str, Any]) -> State:
        """Raises ValueError or Refused for a setup that `set_up` could not have made."""

    @abstractmethod
    def legal_actions(self, state: State, seat: Seat) -> Sequence[Action]:
        """What this seat may do. An action that carries free text or a free choice of cards is
        listed with none."""

    @abstractmethod
    def apply(self, state: State, seat: Seat, action: Action) -> State:
        """The next state, or raises Refused."""

    @abstractmethod
    def view(self, state: State, seat: Seat) -> View:
        """Built from what the seat may see. The view of None is what everybody may see."""

    @abstractmethod
    def outcome(self, state: State) -> Outcome | None: ...

    @abstractmethod
    def waiting_for(self, state: State) -> tuple[int, ...]:
        """The seats that hold the game up."""

    @abstractmethod
    def skip(self, state: State, seat: int) -> Action:
        """The most passive action for an absent seat that the game is waiting for."""

    def request(self, state: State) -> object:  # noqa: ARG002
        """What the referee has to answer next, if anything. Equal requests share an answer."""
        return None

    def makes_request(self, action: Action) -> bool:  # noqa: ARG002
        """Whether the action may set the referee to slow work, and so is rationed."""
        return False

    def speaks_for_table(self, state: State, seat: int) -> bool:  # noqa: ARG002
        """Whether this player may tap the table's decisions. The host always may."""
        return False

    def partners(self, state: State, seat: int) -> tuple[int, ...]:  # noqa: ARG002
        """The other seats that may make this seat's moves. A computer leaves them to a person."""
        return ()

    def is_simultaneous(self, action: Action) -> bool:  # noqa: ARG002
        """Whether the action still means the same after other seats have moved, as a vote does."""
        return False

    def is_overtaken(self, seat: Seat, action: Action, by: Seat, other: Action) -> bool:  # noqa: ARG002
        """Whether an action that was chosen before `other` was made no longer means the same.

        A vote outlives other jurors' votes, but not the same juror's, so a doubled tap counts once.
        """
        return by == seat or not self.is_simultaneous(action)

    def is_race(self, action: Action) -> bool:  # noqa: ARG002
        """Whether only the first to do it counts. Computer players then let people go first."""
        return False

    def is_confidential(self, action: Action) -> bool:  # noqa: ARG002
        """Whether the action stays out of exports. The game must replay the same without it."""
        return False

    def encode(self, action: Action) -> Json:
        name = next(name for name, kind in self.action_types.items() if type(action) is kind)
        return {"type": name, **to_json(action)}

    def decode(self, data: Mapping[str, Any]) -> Action:
        if data.get("type") not in self.action_types:
            raise ValueError(f"{self.title} has no action called {data.get('type')!r}")
        return from_json(self.action_types[data["type"]], data)

    def replay(
        self, setup: Mapping[str, Any], log: Iterable[tuple[Seat, Action]]
    ) -> Iterator[Step[State, Action]]:
        state = self.start(setup)
        for seat, action in log:
            step = Step(state, seat, action, state := self.apply(state, seat, action))
            yield step

    def checked_players(self, players: Sequence[str]) -> tuple[str, ...]:
        if not self.fewest <= len(players) <= self.most:
            message = f"{self.title} takes {self.fewest} to {self.most} players."
            raise Refused("player_count", message)
        return checked_names(players)


AnyRules = Rules[Any, Any, Any]


def checked_names(players: Sequence[str]) -> tuple[str, ...]:
    names = tuple(" ".join(name.split()) for name in players)
    if not all(0 < len(name) <= NAME_LIMIT and "\0" not in name for name in names):
        raise Refused("bad_name", f"Give each player a name of up to {NAME_LIMIT} characters.")
    if len({name.casefold() for name in names}) < len(names):
        raise Refused("same_name", "Two players have the same name. Make them different.")
    return names


def to_json(value: Any) -> Json:
    """A dataclass as plain JSON data."""
    return dict(_adapter(type(value)).dump_python(value, mode="json"))


def from_json(kind: type[Data], data: Mapping[str, Any]) -> Data:
    """The reverse of `to_json`. Data of the wrong shape raises a ValueError."""
    value: Data = _adapter(kind).validate_python(data)
    return value


_adapter: Callable[[Any], TypeAdapter[Any]] = cache(TypeAdapter)
