"""Everything that can happen in a game of Crimebox, and its form in the action log."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass
from typing import Any, Literal

from companion.crimebox.cards import Kind
from companion.crimebox.ruling import Ruling
from companion.game import Json

Decision = Literal["sustained", "overruled"]


@dataclass(frozen=True)
class Draw:
    pile: Kind


@dataclass(frozen=True)
class Play:
    card: int  # which of the two drawn cards
    area: str
    link: str = ""
    reverse: bool = False


@dataclass(frozen=True)
class Announce:
    """Call "I know the culprit!"."""


@dataclass(frozen=True)
class Withdraw:
    """Take the call back, before any story is told."""


@dataclass(frozen=True)
class Pass:
    """Offer no solution in the last round."""


@dataclass(frozen=True)
class Tell:
    story: str = ""


@dataclass(frozen=True)
class Rule:
    """The arbiter's reading of the story as it now stands."""

    ruling: Ruling


@dataclass(frozen=True)
class Object:
    about: str = ""
    question: str = ""


@dataclass(frozen=True)
class Point:
    """Answer a challenge by pointing at part of the story."""

    challenge: int
    start: int = 0
    end: int = 0


@dataclass(frozen=True)
class Add:
    """Answer a challenge by adding to the story."""

    challenge: int
    text: str = ""


@dataclass(frozen=True)
class Decide:
    challenge: int
    decision: Decision | None  # None takes a decision back


@dataclass(frozen=True)
class Close:
    """End the cross-examination, with the result that the table's decisions give."""


HearingAction = Tell | Rule | Object | Point | Add | Decide | Close
Action = Draw | Play | Announce | Withdraw | Pass | HearingAction

# These names are in users' databases.
_TYPES: dict[str, type[Action]] = {
    "draw": Draw,
    "play": Play,
    "announce": Announce,
    "withdraw": Withdraw,
    "pass": Pass,
    "tell": Tell,
    "rule": Rule,
    "object": Object,
    "point": Point,
    "add": Add,
    "decide": Decide,
    "close": Close,
}
_NAMES = {action_type: name for name, action_type in _TYPES.items()}


def encode(action: Action) -> Json:
    fields = {"ruling": action.ruling.to_json()} if isinstance(action, Rule) else asdict(action)
    return {"type": _NAMES[type(action)], **fields}


def decode(data: Mapping[str, Any]) -> Action:
    if data["type"] == "rule":
        return Rule(Ruling.from_json(data["ruling"]))
    return _TYPES[data["type"]](**{key: value for key, value in data.items() if key != "type"})
