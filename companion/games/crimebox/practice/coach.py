"""Help with practice: cases, drills, hints, and how much of a draft to read."""

import re
import secrets
from datetime import date
from random import Random

from companion.game import Json, to_json
from companion.games.crimebox.arbiter.arbiter import Arbiter
from companion.games.crimebox.computer.ghostwriter import Ghostwriter
from companion.games.crimebox.computer.storyteller import (
    Solution,
    compose,
    compose_flawed,
    linking_question,
)
from companion.games.crimebox.decks.deck import deal
from companion.games.crimebox.rules.actions import AskHint, Hint
from companion.games.crimebox.rules.cards import STORY_LIMIT, SUSPECTS, Board, Case
from companion.games.crimebox.rules.drill import Testimony
from companion.games.crimebox.rules.practice import HINTS, State
from companion.games.crimebox.rules.ruling_request import RulingRequest

MONDAY_CARDS = 12  # the case of the day grows by a card a day
EXAMPLE_TRIES = 3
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
    told = Testimony(solution.story, answers, flaw.card, flaw.explanation, flaw.kind == "left_out")
    return {"board": board.to_json(), "testimony": to_json(told)}


def hint(state: State, wanted: AskHint, arbiter: Arbiter, writer: Ghostwriter, seed: str) -> Hint:
    """The motive and the example are of one story, so the last hint completes the one before."""
    board, kind = state.board, HINTS[len(state.hints)]
    if kind == "cards":
        return Hint()  # the page keeps that list up to date
    if kind == "question":
        return Hint(linking_question(board, wanted.cards, Random(seed)))
    earlier = next((given.culprit for given in state.hints if given.culprit), "")
    culprit = state.terms.culprit or earlier or wanted.culprit or Random(seed).choice(SUSPECTS)
    solution = _example(board, culprit, arbiter, seed)
    if kind == "motive":
        return Hint(solution.motive, culprit)
    written = writer.solution(board, solution)
    return Hint(
        written.work, culprit, written.notice or (written.by and f"Written by {written.by}.")
    )


def _example(board: Board, culprit: str, arbiter: Arbiter, seed: str) -> Solution:
    """Any of the storyteller's would be valid, but the arbiter should think so too."""
    drafts = [compose(board, culprit, Random(f"{seed} {n}")) for n in range(EXAMPLE_TRIES)]
    rulings = ((draft, arbiter.glance(RulingRequest(Case(board, draft.story)))) for draft in drafts)
    return next((draft for draft, ruling in rulings if not ruling.objections), drafts[0])


def story_draft(game_id: str) -> str:
    return f"{game_id}:story"


def finished(story: str) -> str:
    """A draft without the sentence that is being typed."""
    whole = match[0] if (match := _FINISHED.match(story := story[:STORY_LIMIT])) else ""
    return (story if len(story) - len(whole) > DICTATION else whole).strip()
