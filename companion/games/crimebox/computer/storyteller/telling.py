"""Finds a plot that fits, writes it until it is brief and says nothing twice, and reads it out."""

import re
from collections import Counter
from contextlib import suppress
from random import Random

from companion.games.crimebox.computer.storyteller import accounting, lore, plot
from companion.games.crimebox.computer.storyteller.draft import Draft, MisfitError
from companion.games.crimebox.computer.storyteller.flow import run_on
from companion.games.crimebox.computer.storyteller.plots import Casting, castings
from companion.games.crimebox.computer.storyteller.prose import ProseWriter
from companion.games.crimebox.computer.storyteller.solution import Solution
from companion.games.crimebox.rules.cards import Board
from companion.games.crimebox.rules.speech import BREAK

WORDS_A_CARD = 14.5
DRAFTS = 10
_ECHO = 4  # words; a run this long should not come twice
_WORDS_AN_ECHO = 40  # how much longer a draft may be, to be rid of one
_WORDS_A_REPEAT = 15  # and of a long word that comes again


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
    draft, story = next(fitting)
    passages = accounting.passages_of(draft)
    account = accounting.account_of(draft, passages)
    return Solution(story, culprit, passages["motive"], passages, account)


def _best_draft(
    board: Board, casting: Casting, random: Random, denied: str
) -> tuple[Draft, str] | None:
    drafts: list[tuple[float, Draft, str]] = []
    for _ in range(DRAFTS):
        with suppress(MisfitError):
            plot.write(draft := Draft(board, casting, random), denied)
            story = _story(draft)
            excess = max(len(story.split()) - WORDS_A_CARD * len(board), 0)
            echoes = _echoes(story) + draft.doubled
            repeats = _WORDS_AN_ECHO * echoes + _WORDS_A_REPEAT * _repeats(board, story)
            drafts.append((excess + repeats, draft, story))
            if not drafts[-1][0]:
                break
    return min(drafts, key=lambda scored: scored[0])[1:] if drafts else None


def _echoes(story: str) -> int:
    """How often a run of words, or a stock detail, comes again."""
    words = re.findall(r"[\w']+", story.lower())
    runs = Counter(tuple(words[n : n + _ECHO]) for n in range(len(words) - _ECHO + 1))
    motifs = (len(re.findall(motif, story)) for motif in lore.book("story")["once"])
    return sum(max(count - 1, 0) for count in (*runs.values(), *motifs))


def _repeats(board: Board, story: str) -> int:
    """How often a "so" comes again, or a long word that is on no card."""
    printed = " ".join(map(board.describe, board)).lower()
    words = Counter(re.findall(r"\b(?!police|prints|killed)[a-z]{6,}|, so ", story.lower()))
    return sum(count - 1 for word, count in words.items() if word not in printed)


def _story(draft: Draft) -> str:
    paragraphs = [
        [line for beat in beats for line in draft.lines if line.beat == beat]
        for beats in lore.book("story")["order"]
    ]
    draft.lines = [line for lines in paragraphs for line in lines]
    narrator = ProseWriter(draft.board, draft.people, introduce=True)
    return BREAK.join(narrator.paragraph(run_on(lines, draft.random)) for lines in paragraphs)
