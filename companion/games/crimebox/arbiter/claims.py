"""What a reader makes of a story. Every reader gives these; `findings` holds them to the cards."""

from dataclasses import dataclass
from typing import Literal, Protocol

from companion.games.crimebox.arbiter.text import Sentence
from companion.games.crimebox.rules.cards import Board
from companion.games.crimebox.rules.ruling import Span

ClaimKind = Literal[
    "culprit",  # value: the suspect who killed
    "motive",
    "method",
    "mention",  # card: a person or an object that has a part in the story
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


class Reader(Protocol):
    @property
    def name(self) -> str: ...

    @property
    def blind_spot(self) -> float:
        """The chance that the story says a thing for which this reader gives no claim."""

    def read(self, board: Board, sentences: list[Sentence]) -> list[Claim]: ...
