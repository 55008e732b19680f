"""Finds a plot that fits, writes it until it is brief and says nothing twice, and reads it out."""

from contextlib import suppress
from itertools import islice
from random import Random

from companion.games.crimebox.computer.storyteller import accounting, lore, plot
from companion.games.crimebox.computer.storyteller.draft import Draft, MisfitError
from companion.games.crimebox.computer.storyteller.echoes import repetition
from companion.games.crimebox.computer.storyteller.flow import run_on
from companion.games.crimebox.computer.storyteller.plots import Casting, castings
from companion.games.crimebox.computer.storyteller.prose import ProseWriter
from companion.games.crimebox.computer.storyteller.solution import Solution
from companion.games.crimebox.rules.cards import Board
from companion.games.crimebox.rules.speech import BREAK

WORDS_A_CARD = 14.5
DRAFTS = 8  # of each plot
PLOTS = 4  # that are tried
_WORDS_AN_ECHO = 4  # how much longer a draft may be, for each point of repetition that it saves
_DOUBLED = 4  # what it counts that two objects have the same part
_UNNOTICED = 3.9  # a draft with no more faults than this is good enough


def compose(board: Board, culprit: str, random: Random) -> Solution:
    """A valid solution. Cards with no lines of their own are quoted in plain ones."""
    return tell(board, culprit, random)


def tell(board: Board, culprit: str, random: Random, denied: str = "") -> Solution:
    """The first draft that is good enough, or else the best. A frame fits every board."""
    fitting = (
        best
        for casting in castings(board, culprit, random, denied)
        if (best := _best_draft(board, casting, random, denied))
    )
    drafts = []
    for scored in islice(fitting, PLOTS):
        drafts.append(scored)
        if scored[0] <= _UNNOTICED:
            break
    _, draft, story = min(drafts, key=lambda scored: scored[0])
    passages = accounting.passages_of(draft)
    account = accounting.account_of(draft, passages)
    return Solution(story, culprit, passages["motive"], passages, account)


def _best_draft(
    board: Board, casting: Casting, random: Random, denied: str
) -> tuple[float, Draft, str] | None:
    drafts: list[tuple[float, Draft, str]] = []
    for _ in range(DRAFTS):
        with suppress(MisfitError):
            plot.write(draft := Draft(board, casting, random), denied)
            story = _story(draft)
            excess = max(len(story.split()) - WORDS_A_CARD * len(board), 0)
            faults = repetition(board, story) + _DOUBLED * draft.doubled + excess / _WORDS_AN_ECHO
            drafts.append((faults, draft, story))
            if faults <= _UNNOTICED:
                break
    return min(drafts, key=lambda scored: scored[0], default=None)


def _story(draft: Draft) -> str:
    paragraphs = [
        [line for beat in beats for line in draft.lines if line.beat == beat]
        for beats in lore.book("story")["order"]
    ]
    draft.lines = [line for lines in paragraphs for line in lines]
    narrator = ProseWriter(draft.board, draft.people, introduce=True)
    return BREAK.join(narrator.paragraph(run_on(lines, draft.random)) for lines in paragraphs)
