"""Help with practice: cases, drills, another solution, and how much of a draft to read."""

import re
import secrets
from datetime import date
from functools import lru_cache
from random import Random

from companion.game import Json, to_json
from companion.games.crimebox.computer.storyteller import (
    Solution,
    compose,
    compose_flawed,
)
from companion.games.crimebox.decks.deck import deal
from companion.games.crimebox.rules.cards import STORY_LIMIT, SUSPECTS, Board
from companion.games.crimebox.rules.drill import Testimony

MONDAY_CARDS = 12  # the case of the day grows by a card a day
DICTATION = 120  # characters with no full stop, after which they are read anyway
EVASION = "That? I don't believe I mentioned it, and I would rather not."
_FINISHED = re.compile(r".*[.!?…\n][\"'\u201d\u2019)]*", re.DOTALL)


def case_of_the_day(day: date) -> Board:
    return deal(day.toordinal(), MONDAY_CARDS + day.weekday())


def testimony(board: Board) -> Json:
    """The options of a drill on this board."""
    random = Random(secrets.randbits(64))
    solution = compose_flawed(board, random.choice(SUSPECTS), random)
    if (flaw := solution.flaw) is None:
        raise ValueError("the storyteller planted no flaw")
    answers = {card.id: solution.passage(card.id) or EVASION for card in board}
    left_out, account = flaw.kind == "left_out", to_json(solution.account)
    told = Testimony(solution.story, answers, flaw.card, flaw.explanation, left_out, account)
    return {"board": board.to_json(), "testimony": to_json(told)}


@lru_cache(64)
def another_way(board: Board, culprit: str, seed: str) -> Solution:
    return compose(board, culprit, Random(f"{seed} {culprit}"))


def story_draft(game_id: str) -> str:
    return f"{game_id}:story"


def finished(story: str) -> str:
    """A draft without the sentence that is being typed."""
    whole = match[0] if (match := _FINISHED.match(story := story[:STORY_LIMIT])) else ""
    return (story if len(story) - len(whole) > DICTATION else whole).strip()
