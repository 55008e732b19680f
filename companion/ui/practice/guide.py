"""The walk-through: one small case, and what to do next in it."""

import json

from companion.crimebox.cards import Board
from companion.crimebox.hearing import Hearing
from companion.ui.markup import asset

_SCRIPT = json.loads(asset("first-case.json"))
BOARD = Board.from_json(_SCRIPT["cards"])
STEPS = len(_SCRIPT["steps"]) + 3  # then ask, answer and finish


def next_step(hearing: Hearing, draft: str, explained: set[str]) -> tuple[str, str]:
    """The advice, and a sentence that would follow it."""
    number, advice, sentence = STEPS, _SCRIPT["finish"], ""
    if hearing.stage == "telling":
        number, advice = STEPS - 2, _SCRIPT["done" if len(explained) == len(BOARD) else "ask"]
        for n, step in reversed(list(enumerate(_SCRIPT["steps"], 1))):
            if not (set(step["cards"]) <= explained or step["sentence"] in draft):
                number, advice, sentence = n, step["advice"], step["sentence"]
    elif not (hearing.stage == "examining" and hearing.stands):
        number, advice = STEPS - 1, _SCRIPT["answer"]["advice"]
        wet = any(c.is_open and c.objection.about == "observation" for c in hearing.challenges)
        sentence = _SCRIPT["answer"]["sentence"] * wet
    return f"Step {number} of {STEPS}. {advice}", sentence
