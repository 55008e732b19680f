"""A ruling: the arbiter's view of one story. It is data, and a game's log keeps it whole."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Literal

from companion.game import Json, to_json

Span = tuple[int, int]  # character offsets into the story as typed
Verdict = Literal["valid", "invalid", "open"]
Status = Literal["explained", "missing", "contradicted", "doubtful"]

TOPICS = {
    "culprit": "The culprit",
    "motive": "The motive",
    "method": "The method",
    "coherence": "The story as a whole",
}
WHOLE_STORY = tuple(TOPICS)
MARKS: dict[Status, str] = {"explained": "✓", "doubtful": "?", "missing": "○", "contradicted": "✗"}
VERDICTS: dict[Verdict, str] = {
    "valid": "the story fits every card",
    "invalid": "the story does not fit the board",
    "open": "there are doubts for the table to settle",
}


@dataclass(frozen=True)
class StatedClaim:
    kind: str
    card: str | None
    value: str | None
    spans: tuple[Span, ...]
    text: str  # the claim in plain words


@dataclass(frozen=True)
class CardFinding:
    status: Status
    spans: tuple[Span, ...] = ()


@dataclass(frozen=True)
class Objection:
    about: str  # a card id, or one of WHOLE_STORY
    question: str
    sure: bool = False
    spans: tuple[Span, ...] = ()
    name: str = ""  # if the question is who goes by this name


@dataclass(frozen=True)
class Ruling:
    reader: str
    verdict: Verdict
    culprit: str | None
    claims: tuple[StatedClaim, ...]
    cards: Mapping[str, CardFinding]
    objections: tuple[Objection, ...]
    notice: str = ""  # what the table should know about how the story was read

    def noting(self, notice: str) -> "Ruling":
        return replace(self, notice=f"{notice} {self.notice}".strip())

    def to_json(self) -> Json:
        return {"format": 1, **to_json(self)}
