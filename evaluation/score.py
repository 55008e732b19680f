"""Scores rulings against labelled stories: python -m evaluation.score STORIES.jsonl RULINGS.jsonl

Line N of RULINGS is the ruling on the `case` of line N of STORIES.
"""

import json
import sys
from collections.abc import Iterable
from pathlib import Path

from companion.game import Json

DATA = Path(__file__).with_name("data")
SETS = ("table-deck", "table-own", "deck", "own")  # the files of stories in each split
ASKED = 3  # a table listens to the first few objections only


def read(path: str | Path) -> list[Json]:
    lines = Path(path).read_text(encoding="utf-8").splitlines()
    return [json.loads(line) for line in lines if line.strip()]


def mean(values: Iterable[float]) -> float:
    values = list(values)
    return sum(values) / len(values) if values else float("nan")


def flaws(expect: Json) -> set[str]:
    return {*expect["missing"], *expect["contradicted"], *expect["lacks"]}


def flaw_raised(expect: Json, ruling: Json) -> bool:
    return any(objection["about"] in flaws(expect) for objection in ruling["objections"][:ASKED])


def sure_and_right(expect: Json, ruling: Json) -> list[bool]:
    """For each objection that the arbiter is sure of: is the flaw real?"""
    real = {*flaws(expect), *expect["either"]}
    if expect["contradicted"]:  # to tell a card and break it is also to tell two things
        real.add("coherence")
    return [objection["about"] in real for objection in ruling["objections"] if objection["sure"]]


def score(stories: list[Json], rulings: list[Json]) -> dict[str, float]:
    pairs = [(story["expect"], ruling) for story, ruling in zip(stories, rulings, strict=True)]
    valid = [(e, r) for e, r in pairs if e["verdict"] == "valid"]
    flawed = [(e, r) for e, r in pairs if e["verdict"] == "invalid"]
    return {
        "right verdict": mean(
            mean(r["verdict"] == e["verdict"] for e, r in group) for group in (valid, flawed)
        ),
        "wrongly rejected": mean(r["verdict"] == "invalid" for _, r in valid),
        "wrongly accepted": mean(r["verdict"] == "valid" for _, r in flawed),
        "left open": mean(r["verdict"] == "open" for _, r in pairs),
        "flaw raised": mean(flaw_raised(e, r) for e, r in flawed),
        "  oversights": mean(
            flaw_raised(e, r) for e, r in flawed if e["missing"] and not e["lacks"]
        ),
        "  contradictions": mean(flaw_raised(e, r) for e, r in flawed if e["contradicted"]),
        "  whole-story flaws": mean(flaw_raised(e, r) for e, r in flawed if e["lacks"]),
        "sure and right": mean(right for e, r in pairs for right in sure_and_right(e, r)),
        "needless objections": mean(len(r["objections"]) for _, r in valid),
        "culprit right": mean(r["culprit"] == e["culprit"] for e, r in pairs),
    }


if __name__ == "__main__":
    for name, figure in score(read(sys.argv[1]), read(sys.argv[2])).items():
        print(f"{name:22}{figure:.3f}")
