"""The walk-through: one small case, and what to do next. It follows the player's own story."""

import json
from importlib.resources import files

from companion.games.crimebox.practice.score_lines import explained
from companion.games.crimebox.rules.cards import SUSPECTS, Board
from companion.games.crimebox.rules.hearing import Hearing
from companion.games.crimebox.rules.ruling import Ruling
from companion.text.english import listed

_SCRIPT = json.loads((files(__package__) / "first-case.json").read_text("utf-8"))
BOARD = Board.from_json(_SCRIPT["cards"])
STEPS = 4  # name a killer, explain the cards, face the arbiter, close the case


def next_step(hearing: Hearing, lights: Ruling | None) -> tuple[str, str]:
    """The advice, and a sentence that would follow it. `lights` is the reading of the draft."""
    if hearing.stage == "telling":
        number, advice, sentence = _writing(lights)
    elif hearing.stage == "examining" and hearing.stands:
        number, advice, sentence = 4, _SCRIPT["finish"], ""
    else:
        wet = any(c.is_open and c.objection.about == "observation" for c in hearing.challenges)
        number, advice, sentence = (
            3,
            _SCRIPT["answer"]["advice"],
            _SCRIPT["answer"]["sentence"] if wet else "",
        )
    return f"Step {number} of {STEPS}. {advice}", sentence


def _writing(lights: Ruling | None) -> tuple[int, str, str]:
    if lights is None or lights.culprit is None:
        return 1, _SCRIPT["opening"]["advice"], _SCRIPT["opening"]["sentence"]
    done = explained(lights)
    others = listed(BOARD.name(suspect) for suspect in SUSPECTS if suspect not in done)
    names = {"killer": BOARD.name(lights.culprit), "others": others}
    for step in _SCRIPT["steps"]:
        if not set(step["cards"]) <= done:
            advice = f"{_SCRIPT['lit']} {step['advice']}"
            return 2, advice.format(**names), step["sentence"].format(**names)
    return 3, _SCRIPT["done" if len(done) == len(BOARD) else "ask"], ""
