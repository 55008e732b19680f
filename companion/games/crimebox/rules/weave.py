"""Which cards do work in a story's plot. It is data, and a practice case's log keeps it whole."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from companion.games.crimebox.rules.cards import Board, Card
from companion.games.crimebox.rules.ruling import Span

MURDER = "murder"  # at one end of a link, in place of a card
SO_WHAT = "So what?"  # the question that a recited card draws
Job = Literal["motive", "means", "misleads", "cause", "result", "action"]  # the best first


@dataclass(frozen=True)
class Work:
    job: Job
    span: Span  # the words that show it
    gist: Span  # the few that say most


@dataclass(frozen=True)
class Weave:
    """Every clue that the ruling finds explained is either working or recited."""

    working: Mapping[str, Work] = field(default_factory=dict)
    recited: Mapping[str, Span] = field(default_factory=dict)
    links: tuple[tuple[str, str], ...] = ()  # the first leads to the second

    def ids(self) -> set[str]:
        linked = {end for link in self.links for end in link} - {MURDER}
        return {*self.working, *self.recited, *linked}


def clues(board: Board) -> list[Card]:
    """The cards that can do work. The people are who it is done by."""
    return [card for card in board if card.kind != "identity"]
