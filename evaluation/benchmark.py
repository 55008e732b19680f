"""Times the local reader: python -m evaluation.benchmark [--against CHECKOUT]"""

import argparse
import json
import os
import resource
import statistics
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from itertools import cycle, islice, pairwise
from pathlib import Path

from companion.games.crimebox.arbiter.arbiter import Arbiter
from companion.games.crimebox.casefile import case_from_json
from companion.games.crimebox.rules.cards import STORY_LIMIT, Board, Case
from companion.games.crimebox.rules.slots import SOLVABLE
from evaluation.score import DATA, read

STORIES, MOST_CARDS = 15, 60


def typical_cases() -> list[Case]:
    """The original stories on 17-card boards that are nearest to 250 words."""
    stories = [s for s in read(DATA / "dev/deck.jsonl") if s["id"].endswith(("-1", "-2"))]
    cases = [case for s in stories if len((case := case_from_json(s["case"])).board) == SOLVABLE]
    return sorted(cases, key=lambda case: abs(len(case.story.split()) - 250))[:STORIES]


def hard_cases(cases: list[Case]) -> dict[str, Case]:
    """Cases at the limits of a case file."""
    board, story = cases[0].board, " ".join(case.story for case in cases)[:STORY_LIMIT]
    reports = islice(cycle(c for case in cases for c in case.board.of_kind("report")), MOST_CARDS)
    more = [replace(card, id=f"x{n}") for n, card in enumerate(reports)]
    crowded = Board((*board, *more)[:MOST_CARDS])

    def worded(text: str) -> Board:
        return Board(tuple(replace(c, text=text) if c.kind == "report" else c for c in crowded))

    return {
        "the longest story": Case(board, story),
        "that, on 60 cards": Case(crowded, story),
        "60 wordy cards": Case(worded(story[:330]), story[:3000]),
        "the longest cards too": Case(worded(story[:1000]), story),
        "Chinese cards": Case(worded("\u9f98" * 999), story),
    }


def usual_seconds(checkout: Path, cases: list[Case]) -> float:
    """The median time from one ruling of `companion check` to the next."""
    with tempfile.TemporaryDirectory() as scratch:
        file = Path(scratch) / "cases.jsonl"
        file.write_text("".join(json.dumps(case.to_json()) + "\n" for case in [cases[0], *cases]))
        command = [sys.executable, "-um", "companion", "check", str(file)]
        command += ["--json", "--reader", "local"]
        environment = {**os.environ, "PYTHONPATH": str(checkout), "COMPANION_CACHE": scratch}
        with subprocess.Popen(  # noqa: S603 - this Python, on a checkout that the user named
            command, cwd=checkout, env=environment, stdout=subprocess.PIPE
        ) as check:
            moments = [time.perf_counter() for _ in check.stdout or ()]
    return statistics.median(after - before for before, after in pairwise(moments))


def timed(arbiter: Arbiter, case: Case) -> tuple[float, str]:
    started = time.perf_counter()
    reader = arbiter.rule(case).reader
    return time.perf_counter() - started, reader


def main() -> None:
    parser = argparse.ArgumentParser("python -m evaluation.benchmark", description=__doc__)
    parser.add_argument("--against", type=Path, metavar="CHECKOUT", help="of another release")
    options, cases = parser.parse_args(), typical_cases()
    arbiter = Arbiter("local")
    arbiter.wait(None)
    if arbiter.readiness.cause:
        sys.exit(f"The local reader could not be loaded: {arbiter.readiness.cause}")
    usual = usual_seconds(DATA.parents[1], cases)
    print(f"{'a usual story':28}{usual:.2f} s")
    if options.against:
        other = usual_seconds(options.against.resolve(), cases)
        print(f"{'the other release':28}{other:.2f} s  (this one: {usual / other:.2f} times that)")
    hard = hard_cases(cases)
    for name, case in hard.items():
        seconds, reader = timed(arbiter, case)
        print(f"{name:28}{seconds:.1f} s  by {reader}", flush=True)
    with ThreadPoolExecutor(1) as other_table:
        other_table.submit(arbiter.rule, hard["the longest story"])
        waits = [timed(arbiter, case)[0] for case in cases[:3]]
    print(f"{'a usual one beside a long':28}{max(waits):.1f} s")
    unit = 1 if sys.platform == "darwin" else 1024
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit
    print(f"{'peak memory':28}{peak / 1e9:.2f} GB")


if __name__ == "__main__":
    main()
