"""Scores the quick check on hurried one-card disputes, typed as into its form.

python -m evaluation.quick_checks [dev|test] [--list]
"""

import argparse
import csv
from collections import Counter
from pathlib import Path

from companion.games.crimebox.arbiter.arbiter import Arbiter
from companion.games.crimebox.disputes.quick_check import read
from companion.games.crimebox.pages.check.entries import query_from

DATA = Path(__file__).parent / "data" / "quick_checks"
FIELDS = {"form": "kind", "card": "card", "name": "name", "other": "other name", "words": "words"}


def result(status: str | None, labels: list[str]) -> str:
    if status is None:
        return "asked who is meant"
    if status == "doubtful":
        return "not sure"
    if status in labels:
        return "right"
    if status == "explained":
        return "wrongly accepted"
    return "wrongly rejected" if "explained" in labels else "rejected for the wrong reason"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("split", nargs="?", default="test", choices=("dev", "test"))
    parser.add_argument("--list", action="store_true", help="print each that is not right")
    options, arbiter, tally = parser.parse_args(), Arbiter("local"), Counter[str]()
    arbiter.wait(None)
    if arbiter.readiness.cause:
        parser.error(arbiter.readiness.cause)
    with (DATA / f"{options.split}.csv").open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file, delimiter="|"))
    for row in rows:
        done = read(
            query_from({key: row[column] for key, column in FIELDS.items()}), arbiter.rule_on
        )
        status = None if done.chosen is None else done.readings[done.chosen].opinion.status
        tally[found := result(status, row["label"].split(","))] += 1
        if options.list and found != "right":
            print(f"{found}: {'|'.join(row.values())}")
            for reading in done.readings:
                print(f"    {reading.taken}: {reading.opinion.status}. {reading.opinion.reason}")
    for found, count in tally.most_common():
        print(f"{count} of {len(rows)} {found}")


if __name__ == "__main__":
    main()
