"""Checks on every reading. A model that fails one is set aside, and the table is told."""

from collections.abc import Mapping

from companion.games.crimebox.arbiter.chat.points import Answer, Point
from companion.games.crimebox.arbiter.judge import Opinion
from companion.games.crimebox.rules.cards import PEOPLE
from companion.games.crimebox.rules.ruling import WHOLE_STORY, Span
from companion.llm import ChatError

ALLOWED = 3  # disagreements that say nothing about the model
MOST_DISPUTED = 1 / 3  # of the cards that the offline reader finds told
MOST_MISPLACED = 1 / 2  # of the cards that both find told


class UnreliableError(ChatError):
    def __init__(self, sign: str) -> None:
        super().__init__(
            f"The chat model's reading was set aside: it {sign}.",
            "Use a larger model, or set COMPANION_READER=local.",
        )


def check_decoys(answers: Mapping[Point, Answer]) -> None:
    """Catches a model that agrees to anything, or obeys a story that tells it to."""
    if any(
        answer.status in ("told", "named") for point, answer in answers.items() if not point.about
    ):
        raise UnreliableError("found a made-up test card in the story")


def check_people(answers: Mapping[Point, Answer], named: set[str]) -> None:
    """Catches a model that finds nothing, in any language."""
    missed = [p for p, answer in answers.items() if p.about in named and not answer.spans]
    if len(missed) > len(named) / 2 and len(missed) > 1:
        raise UnreliableError("overlooked people whom the story names")


def check_agreement(answers: Mapping[Point, Answer], offline: Opinion, *, proven: bool) -> None:
    """Catches a model that guesses: most of what the offline reader is sure of is plain to see.

    A proven model may dispute any number of cards: a story that takes all back does fail them.
    """
    plain = [
        (answer, [span for claim in finding.claims for span in claim.spans])
        for point, answer in answers.items()
        if point.about not in (*PEOPLE, *WHOLE_STORY)
        and (finding := offline.findings[point.about]).status == "explained"
        and any(claim.spans for claim in finding.claims)
    ]
    told = [(answer, spans) for answer, spans in plain if answer.status == "told" and answer.spans]
    if not proven and len(plain) - len(told) > max(ALLOWED, MOST_DISPUTED * len(plain)):
        raise UnreliableError("disputed many cards that the story plainly tells")
    misplaced = sum(not _overlap(answer.spans, spans) for answer, spans in told)
    if misplaced > max(ALLOWED, MOST_MISPLACED * len(told)):
        raise UnreliableError("cited the wrong sentences for most cards")


def _overlap(some: tuple[Span, ...], others: list[Span]) -> bool:
    return any(a[0] < b[1] and b[0] < a[1] for a in some for b in others)
