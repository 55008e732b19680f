"""A ruling: the arbiter's view of one story. It is data, and a game's log keeps it whole."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass
from typing import Any, Literal

Span = tuple[int, int]  # character offsets into the story as typed
Verdict = Literal["valid", "invalid", "open"]
Status = Literal["explained", "missing", "contradicted", "doubtful"]

WHOLE_STORY = ("culprit", "motive", "method", "coherence")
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


@dataclass(frozen=True)
class Ruling:
    reader: str
    verdict: Verdict
    culprit: str | None
    claims: tuple[StatedClaim, ...]
    cards: Mapping[str, CardFinding]
    objections: tuple[Objection, ...]
    notice: str = ""  # what the table should know about how the story was read

    def to_json(self) -> dict[str, Any]:
        return {"format": 1, **_lists(asdict(self))}

    @classmethod
    def from_json(cls, data: Mapping[str, Any]) -> "Ruling":
        return cls(
            reader=data["reader"],
            verdict=data["verdict"],
            culprit=data["culprit"],
            claims=tuple(StatedClaim(**_spanned(claim)) for claim in data["claims"]),
            cards={card: CardFinding(**_spanned(f)) for card, f in data["cards"].items()},
            objections=tuple(Objection(**_spanned(o)) for o in data["objections"]),
            notice=data["notice"],
        )


def _spanned(data: Mapping[str, Any]) -> dict[str, Any]:
    return {**data, "spans": tuple((start, end) for start, end in data["spans"])}


def _lists(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _lists(item) for key, item in value.items()}
    return [_lists(item) for item in value] if isinstance(value, tuple) else value
