"""Where every card is, and whose move it is."""

from dataclasses import dataclass, replace
from typing import Any, Literal

from companion.game import Outcome
from companion.games.the_case.rules.cards import Card

HAND = 5
FILES = 5  # filed cards that end the game
SEARCH = 4  # cards looked at after an accusation
QUIET_ROUNDS = 3  # with no file, before one is forced

Stage = Literal[
    "file",  # phase 1
    "play",  # phase 2, and the three effects that ask for a choice
    "call",
    "wiretap",
    "arrange",
    "stack",  # phase 3
    "accuse",
    "offer",  # the accuser was right, and may search
    "search",
    "order",  # the cards left over from a search are logged
    "over",
]


@dataclass(frozen=True)
class Held:
    """A card out of its owner's hand, with what has happened to it since it was last there."""

    card: Card
    seen: bool = True  # by its owner
    planted: bool = False
    bonus: int = 0

    @property
    def worth(self) -> int:
        return (self.card.planted if self.planted else self.card.points) + self.bonus


Pile = tuple[Held, ...]  # top first


@dataclass(frozen=True)
class Record:
    """How a player's stacks have fared."""

    unchallenged: int = 0
    cleared: int = 0
    caught: int = 0

    def __add__(self, other: "Record") -> "Record":
        return Record(
            self.unchallenged + other.unchallenged,
            self.cleared + other.cleared,
            self.caught + other.caught,
        )


@dataclass(frozen=True)
class Detective:
    cards: tuple[Card, ...]  # all 13, by position
    hand: tuple[Card, ...]
    deck: Pile
    filed: Pile = ()
    record: Record = Record()


Kind = Literal[
    "filed",  # and so did everybody else
    "went_cold",  # the same, but forced
    "played",  # `cards`, against `other` if it is a wiretap
    "called_right",  # `cards`
    "called_wrong",  # `cards`
    "buried",  # the top card of `other`
    "left",  # the top card of `other` where it was
    "kept",  # their whole hand, logging nothing
    "declared",  # `count` cards
    "logged",  # `count` cards
    "fast_tracked",  # `count` cards
    "cleared",  # when `other` accused them: `cards`
    "caught",  # when `other` accused them: `cards`
    "searched",  # `count` cards
    "drew",  # `count` cards
]


@dataclass(frozen=True)
class Happening:
    """Something that the whole table saw `seat` do or undergo."""

    kind: Kind
    seat: int
    other: int | None = None
    count: int = 0
    cards: tuple[Card, ...] = ()  # turned face up


@dataclass(frozen=True)
class Score:
    filed: Pile
    tie_break: Pile = ()

    @property
    def points(self) -> int:
        return sum(held.worth for held in self.filed + self.tie_break)


@dataclass(frozen=True)
class State:
    players: tuple[str, ...]
    detectives: tuple[Detective, ...]
    active: int  # whose turn it is
    last_tap: tuple[int, ...]  # by seat, how much had happened before their latest action
    turn: int = 1
    last_file: int = 0  # the turn in which it was made
    stage: Stage = "file"
    other: int | None = None  # the wiretapped rival, or the accuser who was right
    played: Card | None = None  # face up, until its effect is resolved
    fast_track: bool = False
    stack: tuple[Card, ...] = ()
    undecided: tuple[int, ...] = ()  # who may yet accuse
    looking: Pile = ()  # lifted from the actor's deck
    placed: Pile = ()  # those of them that have been put in order
    happenings: tuple[Happening, ...] = ()
    scores: tuple[Score, ...] = ()
    outcome: Outcome | None = None

    @property
    def actor(self) -> int:
        """Who chooses, at every stage but "accuse"."""
        return self.active if self.other is None or self.stage == "wiretap" else self.other

    @property
    def rivals(self) -> tuple[int, ...]:
        return tuple(seat for seat in range(len(self.players)) if seat != self.active)

    @property
    def turns_until_cold(self) -> int:
        """At 0, this turn must begin with a file."""
        return self.last_file + QUIET_ROUNDS * len(self.players) + 1 - self.turn

    @property
    def must_file(self) -> bool:
        if self.stage == "search":
            return self.actor != self.active
        return self.stage == "file" and self.turns_until_cold == 0

    def with_detective(self, seat: int, **changes: Any) -> "State":
        detectives = list(self.detectives)
        detectives[seat] = replace(detectives[seat], **changes)
        return replace(self, detectives=tuple(detectives))

    def noting(self, happening: Happening, **changes: Any) -> "State":
        return replace(self, happenings=(*self.happenings, happening), **changes)
