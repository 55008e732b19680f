"""Times the local reader against the plain baseline: python -m evaluation.benchmark

The baseline needs the `train` extra. It runs last, so that its memory is not counted.
"""

import resource
import statistics
import sys
import time
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

from companion.games.crimebox.arbiter.arbiter import Arbiter
from companion.games.crimebox.casefile import case_from_json
from companion.games.crimebox.rules.cards import Case
from companion.games.crimebox.rules.slots import SOLVABLE
from companion.text.sentences import split
from evaluation.score import DATA, read

BASELINE = "MoritzLaurer/DeBERTa-v3-base-mnli-fever-anli"
BASELINE_REVISION = "6f5cf0a2b59cabb106aca4c287eed12e357e90eb"
STORIES, SLOW_RUNS, PLAYERS = 15, 3, 6


def typical_cases() -> list[Case]:
    """The original stories on 17-card boards that are nearest to 250 words."""
    stories = [s for s in read(DATA / "dev/deck.jsonl") if s["id"].endswith(("-1", "-2"))]
    cases = [case for s in stories if len((case := case_from_json(s["case"])).board) == SOLVABLE]
    return sorted(cases, key=lambda case: abs(len(case.story.split()) - 250))[:STORIES]


def edited(case: Case) -> Case:
    sentences = split(case.story)
    start = sentences[len(sentences) // 2].span[0]
    return replace(case, story=f"{case.story[:start]}As it happens, {case.story[start:]}")


def seconds(rule: Callable[[Case], object], cases: Iterable[Case]) -> float:
    """The median time for one case."""
    times = []
    for case in cases:
        started = time.perf_counter()
        rule(case)
        times.append(time.perf_counter() - started)
    return statistics.median(times)


def baseline() -> Callable[[Case], object]:
    """The off-the-shelf entailment model on every card and sentence, a card a batch."""
    import torch  # noqa: PLC0415
    from transformers import AutoModelForSequenceClassification, AutoTokenizer  # noqa: PLC0415

    tokenizer = AutoTokenizer.from_pretrained(BASELINE, revision=BASELINE_REVISION)
    model = AutoModelForSequenceClassification.from_pretrained(
        BASELINE, revision=BASELINE_REVISION, dtype=torch.float32
    )

    def rule(case: Case) -> None:
        sentences = [case.story[slice(*sentence.span)] for sentence in split(case.story)]
        for card in case.board:
            statements = [case.board.describe(card)] * len(sentences)
            with torch.inference_mode():
                model(**tokenizer(sentences, statements, padding=True, return_tensors="pt"))

    return rule


def main() -> None:
    cases, started = typical_cases(), time.perf_counter()
    arbiter = Arbiter("local")
    arbiter.wait(None)
    if arbiter.readiness.cause:
        sys.exit(f"The local reader could not be loaded: {arbiter.readiness.cause}")
    arbiter.rule(cases[-1])
    print(f"start to first ruling   {time.perf_counter() - started:.2f} s")
    words = statistics.median(len(case.story.split()) for case in cases)
    usual = seconds(arbiter.rule, cases)
    print(f"one story               {usual:.3f} s  (median of {len(cases)}, {words:.0f} words)")
    print(f"after one edit          {seconds(arbiter.rule, map(edited, cases)):.3f} s")

    few = cases[:SLOW_RUNS]
    long = [replace(case, story="\n\n".join([case.story] * 10)) for case in few]
    short, slow = seconds(arbiter.rule, few), seconds(arbiter.rule, long)
    print(f"ten times the words     {slow:.2f} s  ({slow / short:.1f} times as long)")
    with ThreadPoolExecutor(PLAYERS) as players:
        list(players.map(arbiter.rule, cases[:PLAYERS]))
    unit = 1 if sys.platform == "darwin" else 1024
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit
    print(f"peak memory             {peak / 1e9:.2f} GB  (with {PLAYERS} players at once)")

    plain = seconds(baseline(), few)
    print(f"plain baseline          {plain:.1f} s  ({plain / short:.0f} times as long)")


if __name__ == "__main__":
    main()
