"""Fits calibration.json on the development stories: python -m evaluation.calibrate"""

import json
from collections.abc import Iterable, Iterator, Mapping

import numpy as np
from tqdm import tqdm

from companion.game import Json
from companion.games.crimebox.arbiter.local import LocalReader
from companion.games.crimebox.arbiter.model.network import Reply
from companion.games.crimebox.arbiter.model.probes import TOPICS, Probe
from companion.games.crimebox.arbiter.model.weights import load_network
from companion.games.crimebox.arbiter.people import Cast
from companion.games.crimebox.arbiter.replies import CALIBRATION, Calibration, doubt
from companion.games.crimebox.casefile import case_from_json
from evaluation.score import DATA, read

# Few stories fail any one topic, so each topic's line is pulled towards the common one.
SLOPE_PULL, OFFSET_PULL = 30.0, 2.0
MANY_FLAWS = 3  # a story that skips this many cards is too easy to learn from

Sample = tuple[str, float, bool]  # topic, the network's doubt, whether the story really fails


def fails(probe: Probe, expect: Json) -> bool:
    match probe.topic:
        case "culprit":
            return bool(probe.about != expect["culprit"])
        case "motive" | "method" | "coherence":
            return probe.topic in expect["lacks"]
        case "evidence":
            return probe.about in expect["missing"]
        case "whereabouts" | "identity":
            return probe.about in expect["contradicted"]
        case _:
            return probe.about in expect["missing"] + expect["contradicted"]


def samples(story: Json, replies: Mapping[Probe, Reply]) -> Iterator[Sample]:
    expect, board = story["expect"], case_from_json(story["case"]).board
    if len(expect["missing"]) >= MANY_FLAWS or story["voice"] == "bare list":
        return
    for probe in replies:
        if probe.about not in expect["either"] and not (
            expect["lacks"] and _is_moot(probe, expect)
        ):
            yield probe.topic, doubt(probe, replies[probe], board), fails(probe, expect)


def _is_moot(probe: Probe, expect: Json) -> bool:
    """With no single killer, the labels say nothing about who killed, or why."""
    if probe.topic == "culprit":
        return "coherence" in expect["lacks"]
    return probe.topic == "motive" and "culprit" in expect["lacks"]


def fit(observed: Iterable[Sample]) -> Calibration:
    """Logistic regression, by Newton's method: one common line, and a change to it per topic."""
    topics, doubts, failed = zip(*observed, strict=True)
    member = np.c_[np.ones(len(topics)), np.array(topics)[:, None] == np.array(TOPICS)]
    x = np.c_[member * np.array(doubts)[:, None], member]
    pull = np.diag([0.01, *[SLOPE_PULL] * len(TOPICS), 0.01, *[OFFSET_PULL] * len(TOPICS)])
    weights = np.zeros(x.shape[1])
    for _ in range(30):
        chance = (1 + np.tanh(x @ weights / 2)) / 2
        curvature = x.T @ (x * (chance * (1 - chance))[:, None]) + pull
        weights -= np.linalg.solve(curvature, x.T @ (chance - np.array(failed)) + pull @ weights)
    slopes, offsets = weights.reshape(2, -1).tolist()
    return {
        topic: (round(slopes[0] + slopes[n], 2), round(offsets[0] + offsets[n], 2))
        for n, topic in enumerate(TOPICS, 1)
    }


def save(calibration: Calibration) -> None:
    rows = (f" {json.dumps(topic)}: {json.dumps(line)}" for topic, line in calibration.items())
    CALIBRATION.write_text("{\n" + ",\n".join(rows) + "\n}\n", "utf-8")


def main() -> None:
    reader = LocalReader(load_network())
    observed: list[Sample] = []
    for story in tqdm(
        [*read(DATA / "dev/deck.jsonl"), *read(DATA / "dev/own.jsonl")], disable=None
    ):
        case = case_from_json(story["case"])
        observed += samples(story, reader.replies(case.board, Cast(case.board).read(case.story)))
    save(fit(observed))


if __name__ == "__main__":
    main()
