"""Prints each reader's scores: python -m evaluation [--split test|dev] [--reader NAME]"""

import argparse
import sys
from collections import defaultdict
from random import Random

import numpy as np
from tqdm import tqdm

from companion.arbiter.desk import READERS, Desk
from companion.casefile import case_from_json
from companion.game import Json
from evaluation.score import DATA, read, score

RESAMPLES = 1000


def intervals(stories: list[Json], rulings: list[Json]) -> dict[str, tuple[float, float]]:
    """95% bootstrap intervals. Whole boards are drawn, since a board's stories are near twins."""
    boards = defaultdict(list)
    for n, story in enumerate(stories):
        boards[story["id"].partition("-")[0]].append(n)
    random, figures = Random(0), defaultdict(list)
    for _ in range(RESAMPLES):
        drawn = [n for board in random.choices([*boards.values()], k=len(boards)) for n in board]
        for name, figure in score([stories[n] for n in drawn], [rulings[n] for n in drawn]).items():
            figures[name].append(figure)
    return {name: tuple(np.nanpercentile(values, [2.5, 97.5])) for name, values in figures.items()}


def main() -> None:
    parser = argparse.ArgumentParser("python -m evaluation", description=__doc__)
    parser.add_argument("--split", choices=("test", "dev"), default="test")
    parser.add_argument("--reader", choices=READERS, action="append", help="default: all")
    options = parser.parse_args()
    for reader in options.reader or READERS:
        desk = Desk(reader)
        desk.wait(None)
        if desk.readiness.cause:
            sys.exit(f"The {reader} reader could not be loaded: {desk.readiness.cause}")
        for cards in ("deck", "own"):
            stories = read(DATA / options.split / f"{cards}.jsonl")
            cases = tqdm([case_from_json(story["case"]) for story in stories], disable=None)
            rulings = [desk.rule(case).to_json() for case in cases]
            print(f"\n{reader} reader, {options.split}/{cards}.jsonl, {len(stories)} stories")
            ranges = intervals(stories, rulings)
            for name, figure in score(stories, rulings).items():
                low, high = ranges[name]
                print(f"  {name:22}{figure:.3f}  ({low:.2f} to {high:.2f})", flush=True)


if __name__ == "__main__":
    main()
