"""What a reader makes of a story. Every reader gives these; `findings` holds them to the cards."""

from dataclasses import dataclass
from typing import Literal, Protocol

from companion.games.crimebox.rules.cards import Board
from companion.games.crimebox.rules.ruling import Span
from companion.text.sentences import Sentence

ClaimKind = Literal[
    "culprit",  # value: the suspect who killed
    "motive",  # value, if known: the card that it grows out of
    "rootless",  # the motive grows out of no card
    "method",
    "mention",  # card: a person or an object that has a part in the story
    "only_named",  # card: an object that is named, and given no part
    "fact",  # card: told as true
    "denial",  # card: gainsaid; value, if known: REVERSED, whom it is told of, or another cause
    "whereabouts",  # card: an object; value: the area where it ends up, or ELSEWHERE
    "contact",  # card: an object; value: who handled it
    "no_contact",  # card: an object; value: who is said to have left no trace on it
    "incoherence",  # the story contradicts itself
]
ELSEWHERE = "elsewhere"
REVERSED = "reversed"


@dataclass(frozen=True)
class Claim:
    kind: ClaimKind
    card: str = ""
    value: str = ""
    spans: tuple[Span, ...] = ()
    confidence: float = 1.0  # that the story really says this


class TooMuchToRead(Exception):  # noqa: N818
    """A reader will not start on a case that would hold up every other table."""


class Reader(Protocol):
    @property
    def name(self) -> str: ...

    @property
    def blind_spot(self) -> float:
        """The chance that the story says a thing for which this reader gives no claim."""

    def read(self, board: Board, sentences: list[Sentence]) -> list[Claim]: ...
