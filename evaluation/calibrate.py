"""Fits calibration.json on the development stories: python -m evaluation.calibrate"""

import json
from collections.abc import Iterable, Iterator

import numpy as np
from tqdm import tqdm

from companion.game import Json
from companion.games.crimebox.arbiter.cast import Cast
from companion.games.crimebox.arbiter.findings import is_list
from companion.games.crimebox.arbiter.local import LocalReader
from companion.games.crimebox.arbiter.model.weights import load_network
from companion.games.crimebox.arbiter.replies import (
    CALIBRATION,
    CHECKS,
    SOURCES,
    Calibration,
    Check,
    Replies,
    doubts,
    source,
)
from companion.games.crimebox.casefile import case_from_json
from companion.games.crimebox.rules.cards import PEOPLE
from evaluation.score import DATA, SETS, flaws, read

# Few stories fail any one check, so each check's line is pulled towards the common one.
SLOPE_PULL, OFFSET_PULL = 12.0, 1.0
MANY_FLAWS = 3  # a story that skips this many cards is too easy to learn from

Sample = tuple[str, str, float, bool]  # source, check, the network's doubt, whether it really fails


def _subject(check: Check) -> str:
    """The card or topic that an objection would be about."""
    name, about = check
    return about or ("motive" if name == "rootless" else name)


def _labels(story: Json, found: dict[Check, float]) -> Iterator[tuple[Check, bool]]:
    """Several checks bear on one card. A flaw is put down to the one that doubts it most."""
    expect = story["expect"]
    unsaid = {*expect["either"]}
    if expect["contradicted"]:
        unsaid.add("coherence")
    if "culprit" in expect["lacks"]:
        unsaid.add("motive")
    if "coherence" in expect["lacks"]:
        unsaid.add("culprit")
    killers = [check for check in found if check[0] in ("culprit", "second_killer")]
    if "culprit" not in unsaid:
        yield from ((check, check[1] != expect["culprit"]) for check in killers)
    others = [check for check in found if check not in killers]
    for subject in dict.fromkeys(map(_subject, others)):
        checks = [check for check in others if _subject(check) == subject]
        if subject in flaws(expect):
            if subject not in PEOPLE or subject in expect["contradicted"]:
                yield max(checks, key=found.__getitem__), True
        elif subject not in unsaid:
            yield from ((check, False) for check in checks)


def samples(story: Json, replies: Replies) -> Iterator[Sample]:
    """None from a bare list, which is not the network's to notice."""
    case = case_from_json(story["case"])
    board, found = case.board, doubts(case.board, replies)
    is_story = not is_list(board, Cast(board).read(case.story))
    if is_story and len(story["expect"]["missing"]) < MANY_FLAWS:
        for check, failed in _labels(story, found):
            yield source(board), check[0], found[check], failed


def fit(observed: Iterable[Sample]) -> Calibration:
    """Logistic regression, by Newton's method: one line, changed for each check and source."""
    sources, checks, values, failed = zip(*observed, strict=True)

    def member(sources: Iterable[str], checks: Iterable[str]) -> np.ndarray:
        of_source = np.array([*sources])[:, None] == np.array(SOURCES)
        of_check = np.array([*checks])[:, None] == np.array(CHECKS)
        return np.column_stack([np.ones(len(of_check)), of_source, of_check])

    groups, changes = member(sources, checks), len(SOURCES) + len(CHECKS)
    x = np.c_[groups * np.array(values)[:, None], groups]
    pull = np.diag([0.01, *[SLOPE_PULL] * changes, 0.01, *[OFFSET_PULL] * changes])
    weights = np.zeros(x.shape[1])
    for _ in range(30):
        chance = (1 + np.tanh(x @ weights / 2)) / 2
        curvature = x.T @ (x * (chance * (1 - chance))[:, None]) + pull
        weights -= np.linalg.solve(curvature, x.T @ (chance - np.array(failed)) + pull @ weights)

    def line(source: str, check: str) -> tuple[float, float]:
        slope, offset = (weights.reshape(2, -1) @ member([source], [check])[0]).tolist()
        return round(slope, 2), round(offset, 2)

    return {source: {check: line(source, check) for check in CHECKS} for source in SOURCES}


def save(calibration: Calibration) -> None:
    def block(source: str) -> str:
        rows = (f"  {json.dumps(c)}: {json.dumps(line)}" for c, line in calibration[source].items())
        return f" {json.dumps(source)}: {{\n" + ",\n".join(rows) + "\n }"

    CALIBRATION.write_text("{\n" + ",\n".join(map(block, SOURCES)) + "\n}\n", "utf-8")


def main() -> None:
    reader = LocalReader(load_network())
    stories = [story for name in SETS for story in read(DATA / f"dev/{name}.jsonl")]
    observed: list[Sample] = []
    for story in tqdm(stories, disable=None):
        case = case_from_json(story["case"])
        _, replies = reader.replies(case.board, Cast(case.board).read(case.story))
        observed += samples(story, replies)
    save(fit(observed))


if __name__ == "__main__":
    main()
