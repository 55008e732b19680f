"""Prints each reader's scores: python -m evaluation [--split S] [--reader NAME] [--limit N]"""

import argparse
import math
import sys
from collections import Counter, defaultdict
from collections.abc import Sequence
from random import Random

import numpy as np
from tqdm import tqdm

from companion.cli.check import open_arbiter
from companion.game import Json
from companion.games.crimebox.arbiter.arbiter import READERS, Arbiter
from companion.games.crimebox.casefile import case_from_json
from companion.games.crimebox.rules.ruling_request import RulingRequest
from companion.llm import ChatError, MemoryTokenCounter
from evaluation.score import DATA, SETS, flaw_raised, read, score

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
            if not math.isnan(figure):
                figures[name].append(figure)
    return {name: tuple(np.percentile(values, [2.5, 97.5])) for name, values in figures.items()}


def sample(stories: list[Json], limit: int | None) -> list[Json]:
    """The same stories for every reader."""
    return Random(0).sample(stories, limit) if limit and limit < len(stories) else stories


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser("python -m evaluation", description=__doc__)
    parser.add_argument("--split", choices=("test", "dev"), default="test")
    parser.add_argument("--reader", choices=READERS, action="append", help="default: all but chat")
    parser.add_argument("--limit", type=int, metavar="N", help="N stories of each file, at random")
    parser.add_argument("--set", choices=SETS, action="append", help="default: all")
    options = parser.parse_args(arguments)
    if options.limit is not None and options.limit < 1:
        parser.error("--limit must be 1 or more")
    for reader in options.reader or ("local", "words"):
        try:
            arbiter = open_arbiter(reader)
        except ChatError as error:
            sys.exit(str(error))
        if arbiter.readiness.cause:
            sys.exit(f"The {reader} reader could not be loaded: {arbiter.readiness.cause}")
        for name in options.set or SETS:
            stories = sample(read(DATA / options.split / f"{name}.jsonl"), options.limit)
            print(f"\n{reader} reader, {options.split}/{name}.jsonl, {len(stories)} stories")
            report(arbiter, stories)


def report(arbiter: Arbiter, stories: list[Json]) -> None:
    rulings, tokens = [], 0
    for story in tqdm(stories, disable=None):
        request, counter = RulingRequest(case_from_json(story["case"])), MemoryTokenCounter()
        rulings.append(arbiter.rule_on(request, counter).to_json())
        tokens += counter.used
    ranges = intervals(stories, rulings)
    for name, figure in score(stories, rulings).items():
        if not math.isnan(figure):  # a small sample may hold no story of this kind
            low, high = ranges[name]
            print(f"  {name:22}{figure:.3f}  ({low:.2f} to {high:.2f})", flush=True)
    if any("/" in story["voice"] for story in stories):
        _print_by_kind(stories, rulings)
    if arbiter.chat:
        stood_in = Counter(ruling["notice"] for ruling in rulings if ruling["reader"] != "chat")
        count = len(rulings) - stood_in.total()
        print(f"  {arbiter.chat.settings.model} read {count} of them, for {tokens:,} tokens")
        for notice, times in stood_in.most_common():
            print(f"  {times:>4} fell back. {notice}", flush=True)


def _print_by_kind(stories: list[Json], rulings: list[Json]) -> None:
    """Sound stories by their form, and flawed ones by their flaw."""
    kinds: dict[str, Counter[str]] = defaultdict(Counter)
    for story, ruling in zip(stories, rulings, strict=True):
        form, _, flaw = story["voice"].partition("/")
        tally = kinds[f"flawed, {flaw}" if flaw else f"sound, {form}"]
        tally[ruling["verdict"]] += 1
        tally["raised"] += flaw_raised(story["expect"], ruling)
    columns = ("valid", "open", "invalid", "raised")
    print(f"  {'':22}{''.join(f'{column:>8}' for column in columns)}")
    for kind, tally in sorted(kinds.items()):
        print(f"  {kind:22}{''.join(f'{tally[column]:8}' for column in columns)}", flush=True)


if __name__ == "__main__":
    main()
