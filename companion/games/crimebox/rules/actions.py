"""Everything that can happen in a game of Crimebox, and its name in the action log."""

from dataclasses import dataclass, field, fields, replace
from typing import Any, Literal

from companion.games.crimebox.rules.cards import Kind
from companion.games.crimebox.rules.opinion import CloseLook
from companion.games.crimebox.rules.ruling import Objection, Ruling
from companion.games.crimebox.rules.weave import Weave

Decision = Literal["sustained", "overruled"]
HintKind = Literal["cards", "question", "motive", "example"]
_OWN = {"own": True}


def _own(default: Any = "") -> Any:
    """A field for the player's own words, which `legal_actions` leaves at its default."""
    return field(default=default, metadata=_OWN)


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
class Retell:
    """A story is taken back to be edited, and the table's own objections wait for it."""


@dataclass(frozen=True)
class Withdraw:
    """Take the call back, before any story is told."""


@dataclass(frozen=True)
class Pass:
    """Offer no solution: in the last round, or to a closed folder."""


@dataclass(frozen=True)
class Skip:
    """Play goes on without an absent player. It is no seat's choice, so it is never listed."""


@dataclass(frozen=True)
class Excuse(Skip):
    """A closed folder stops waiting for a player, who may still submit. A Skip gives them up."""


@dataclass(frozen=True)
class Tell:
    """Tell a story. Where a team speaks, these are its last words, and may be none."""

    story: str = _own()


@dataclass(frozen=True)
class Submit:
    """Join the queue of solutions to a closed folder."""

    story: str = _own()


@dataclass(frozen=True)
class Contribute:
    """Add a part to a team's story or speech."""

    text: str = _own()


@dataclass(frozen=True)
class Revise:
    """Reword one's own part. No words strike it out."""

    part: int
    text: str = _own()


@dataclass(frozen=True)
class Rule:
    """The arbiter's reading of the story as it now stands."""

    ruling: Ruling
    pressed: tuple[tuple[str, str], ...] = ()  # a chat model's question, by card or topic
    weave: Weave | None = None  # in practice, which cards do work
    looks: tuple[CloseLook, ...] = ()  # at the words that a dispute's challenges are aimed at
    apart: tuple[Objection, ...] = ()  # in a trial, to an answer that is read by itself


@dataclass(frozen=True)
class Object:
    about: str = _own()
    question: str = _own()


@dataclass(frozen=True)
class Point:
    """Answer a challenge by pointing at part of the story."""

    challenge: int
    start: int = _own(0)
    end: int = _own(0)


@dataclass(frozen=True)
class Add:
    """Answer a challenge by adding to the story."""

    challenge: int
    text: str = _own()


@dataclass(frozen=True)
class Stand:
    """Answer a challenge in a dispute by standing by the story as it is."""

    challenge: int


@dataclass(frozen=True)
class Identify:
    """Answer "Who is Peggy?"."""

    challenge: int
    person: str  # empty for somebody who is not on the board


@dataclass(frozen=True)
class Drop:
    """Give up one's own objection, once it has been answered."""

    challenge: int


@dataclass(frozen=True)
class Decide:
    challenge: int
    decision: Decision | None  # None takes a decision back


@dataclass(frozen=True)
class Close:
    """End the cross-examination, with the result that the table's decisions give."""


@dataclass(frozen=True)
class NextCase:
    """Open the next case of a series."""


@dataclass(frozen=True)
class Accuse:
    suspect: str


@dataclass(frozen=True)
class Ask:
    """Put a question to the other side of a trial."""

    about: str = _own()
    question: str = _own()


@dataclass(frozen=True)
class Reply:
    """Answer the other side's question. No words decline to."""

    exchange: int
    text: str = _own()


@dataclass(frozen=True)
class Rest:
    """No further questions."""


@dataclass(frozen=True)
class Overrule:
    """The one person in a trial sets aside the arbiter's view of a point, or restores it."""

    about: str = _own()


@dataclass(frozen=True)
class Deliberate:
    text: str = _own()


@dataclass(frozen=True)
class Vote:
    guilty: bool
    reason: str = _own()


@dataclass(frozen=True)
class AskHint:
    kind: HintKind = field(default="question", metadata=_OWN)
    draft: str = _own()


@dataclass(frozen=True)
class Hint:
    """In a log from before hints were chosen, its place gives its kind and its cost."""

    text: str = _own()
    culprit: str = _own()
    notice: str = _own()
    kind: HintKind | None = field(default=None, metadata=_OWN)
    cost: int = _own(0)
    card: str = _own()  # that a question is about


@dataclass(frozen=True)
class Elaborate:
    """Answer "So what?" by adding to the story."""

    card: str = _own()
    text: str = _own()


@dataclass(frozen=True)
class TurnUp:
    """Turn up the card that has lain face down until the story was told."""


@dataclass(frozen=True)
class Finish:
    """Close a practice case whose story holds."""

    seconds: int = _own(0)


Action = (
    Draw | Play | Announce | Withdraw | Retell | Pass | Skip | Drop
    | Tell | Submit | Contribute | Revise
    | Rule | Object | Point | Add | Stand | Identify | Decide | Close | NextCase
    | Accuse | Ask | Reply | Rest | Overrule | Deliberate | Vote
    | AskHint | Hint | Elaborate | TurnUp | Finish
)  # fmt: skip

# These names are in users' databases and exports.
TYPES: dict[str, type[Action]] = {
    "draw": Draw,
    "play": Play,
    "announce": Announce,
    "withdraw": Withdraw,
    "retell": Retell,
    "pass": Pass,
    "skip": Skip,
    "excuse": Excuse,
    "tell": Tell,
    "submit": Submit,
    "contribute": Contribute,
    "revise": Revise,
    "rule": Rule,
    "object": Object,
    "point": Point,
    "add": Add,
    "stand": Stand,
    "identify": Identify,
    "decide": Decide,
    "drop": Drop,
    "close": Close,
    "next_case": NextCase,
    "accuse": Accuse,
    "ask": Ask,
    "reply": Reply,
    "rest": Rest,
    "overrule": Overrule,
    "deliberate": Deliberate,
    "vote": Vote,
    "ask_hint": AskHint,
    "hint": Hint,
    "elaborate": Elaborate,
    "turn_up": TurnUp,
    "finish": Finish,
}
SIMULTANEOUS = (
    Announce, Submit, Contribute, Revise, Object, Point, Add, Identify, Drop,
    Accuse, Ask, Reply, Rest, Overrule, Deliberate, Vote
)  # fmt: skip


def blank(action: Action) -> Action:
    """An action as `legal_actions` lists it, without the player's own words."""
    own: dict[str, Any] = {f.name: f.default for f in fields(action) if f.metadata.get("own")}
    return replace(action, **own) if own else action
