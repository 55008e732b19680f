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
    """Words that were read again away from the rest of the story: the sentence that a challenge
    is aimed at, or a reply that seems to mend the story."""

    challenge: int
    span: Span
    status: Status  # a challenged sentence is "explained" if it does not go against the card
