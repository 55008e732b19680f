"""Scores a woven and a recited story on each board: python -m evaluation.weaving [--split dev]"""

import argparse
import statistics
import sys
from collections.abc import Sequence

from companion.cli.check import open_arbiter
from companion.game import Json
from companion.games.crimebox.practice import scoring
from companion.games.crimebox.referee import CrimeboxReferee
from companion.games.crimebox.rules.actions import Decide, Finish, Pass, Rule, Tell
from companion.games.crimebox.rules.practice import PLAYER, PRACTICE, State
from evaluation.score import DATA, read

KINDS = ("woven", "recited")


def played(referee: CrimeboxReferee, cards: list[Json], story: str) -> State:
    """The story is told once. Every objection is overruled, and no "So what?" is answered."""
    state = PRACTICE.start(PRACTICE.set_up(["Ann"], 0, {"board": cards}))
    state = PRACTICE.apply(state, PLAYER, Tell(story))
    if isinstance(rule := referee.answer(PRACTICE, state), Rule):
        state = PRACTICE.apply(state, None, rule)
    for n in range(len(state.hearing.challenges)):
        state = PRACTICE.apply(state, None, Decide(n, "overruled"))
    return PRACTICE.apply(state, PLAYER, Pass() if state.lacks else Finish())


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser("python -m evaluation.weaving", description=__doc__)
    parser.add_argument("--split", choices=("test", "dev"), default="test")
    parser.add_argument("--reader", choices=("local", "words"), default="local")
    options = parser.parse_args(arguments)
    referee = CrimeboxReferee(open_arbiter(options.reader))
    if cause := referee.arbiter.readiness.cause:
        sys.exit(f"The {options.reader} reader could not be loaded: {cause}")
    pairs, wins = read(DATA / "weaving" / f"{options.split}.jsonl"), 0
    cases: dict[str, list[State]] = {kind: [] for kind in KINDS}
    for pair in pairs:
        for kind in KINDS:
            cases[kind].append(played(referee, pair["cards"], pair[kind]))
        woven, recited = (scoring.total(cases[kind][-1]) for kind in KINDS)
        wins += woven > recited
        print(f"{pair['id']}  woven {woven:3}  recited {recited:3}")
    print(f"the woven story scores more on {wins} of {len(pairs)} boards")
    for kind, states in cases.items():
        weaves = [state.weave for state in states if state.weave]
        working, idle = sum(len(w.working) for w in weaves), sum(len(w.recited) for w in weaves)
        median = statistics.median(map(scoring.total, states))
        print(
            f"{kind}: median {median:g} points; {working} of {working + idle} explained clues work"
        )


if __name__ == "__main__":
    main()
