"""The arbiter's view of one point: a card, or the culprit, the motive or the method."""

from dataclasses import dataclass

from companion.games.crimebox.rules.ruling import Span, Status


@dataclass(frozen=True)
class Opinion:
    status: Status
    reason: str
    spans: tuple[Span, ...]  # the words that it rests on
    rules: tuple[str, ...]


@dataclass(frozen=True)
class CloseLook:
    """The sentence that a challenge is aimed at, read again away from the rest of the story."""

    challenge: int
    span: Span
    status: Status  # "explained" if it does not go against the card
