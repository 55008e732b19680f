"""What the storyteller hands back."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from companion.games.crimebox.computer.storyteller.account import Account

FlawKind = Literal[
    "left_out",
    "denied",
    "wrong_cause",
    "wrong_place",
    "wrong_whereabouts",
    "wrong_trace",
    "wrong_person",
    "wrong_tie",
    "reversed",
]


@dataclass(frozen=True)
class Flaw:
    card: str  # its id
    kind: FlawKind
    explanation: str


@dataclass(frozen=True)
class Solution:
    story: str
    culprit: str
    motive: str  # one sentence
    passages: Mapping[str, str] = field(repr=False)
    account: Account = field(repr=False)
    flaw: Flaw | None = None

    def passage(self, about: str) -> str:
        """Words that explain a card, or a topic of WHOLE_STORY, without the rest of the story.

        They agree with the story: they repeat a planted flaw, and a card left out has none.
        """
        if about not in self.passages:
            raise ValueError(f"{about!r} is neither a card on this board nor a topic")
        return self.passages[about]
