"""The computer's jury and counsel on freely written words: python -m evaluation.court

`verdicts` holds the jury against the labels of a folder's trials. `answers` prints the folder's
questions with the answers that they get, for labelling.
"""

import argparse
import json
import sys
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from random import Random
from typing import Any

from tqdm import tqdm

from companion.game import Json, from_json
from companion.games.crimebox.arbiter.arbiter import READERS, Arbiter
from companion.games.crimebox.computer import choose, lawyer
from companion.games.crimebox.computer.replies import reply, version
from companion.games.crimebox.computer.storyteller import Solution
from companion.games.crimebox.rules.actions import Accuse, Action, Ask, Reply, Rest, Rule, Tell
from companion.games.crimebox.rules.cards import SUSPECTS, Board
from companion.games.crimebox.rules.court import Court
from companion.games.crimebox.rules.ruling import Ruling
from companion.games.crimebox.rules.ruling_request import RulingRequest
from companion.games.crimebox.rules.trial import TRIAL

DATA = Path(__file__).parent / "data" / "court"
SEATS = {"prosecution": 0, "defence": 1}

Reading = Callable[[RulingRequest], Ruling]


def records(file: Path) -> list[Any]:
    return [json.loads(line) for line in file.read_text("utf-8").splitlines() if line.strip()]


def tried(case: Json, trial: Json, read: Reading) -> Court:
    """The court after a written trial has been played to two computer jurors."""
    accused = case["accused"]
    roles = ["prosecutor", accused, *(suspect for suspect in SUSPECTS if suspect != accused)]
    state = TRIAL.start(TRIAL.set_up(roles, 0, {"picks": roles}))
    state = replace(state, spread=replace(state.spread, board=Board.from_json(case["cards"])))
    for seat, action in _moves(case, trial):
        state = TRIAL.apply(state, seat, action)
        if request := TRIAL.ruling_request(state):
            apart = read(request.apart).objections if request.apart else ()
            state = TRIAL.apply(state, None, Rule(read(request), apart=apart))
    while not TRIAL.outcome(state):
        seat = TRIAL.waiting_for(state)[0]
        move = choose(TRIAL.view(state, seat), seat, TRIAL.legal_actions(state, seat), Random(0))
        state = TRIAL.apply(state, seat, move or TRIAL.skip(state, seat))
    if state.court is None:
        raise RuntimeError(f"Trial {trial['id']} never came to court.")
    return state.court


def _moves(case: Json, trial: Json) -> Iterator[tuple[int, Action]]:
    yield 0, Accuse(case["accused"])
    yield 0, Tell(trial.get("indictment") or case["indictment"])
    yield 1, Tell(trial["pleading"])
    for n, exchange in enumerate(trial["exchanges"]):
        asker = SEATS[exchange["side"]]
        yield asker, Ask(exchange["about"], exchange["question"])
        yield 1 - asker, Reply(n, exchange["answer"])
    yield from ((seat, Rest()) for seat in SEATS.values())


def answer(case: Json, asked: Json) -> str:
    """The prosecutor and the teller keep to the stored story, and the lawyer to its own theory."""
    board, accused = Board.from_json(case["cards"]), case["accused"]
    is_lawyer = asked["to"] == "lawyer"
    told = lawyer.theory(board, accused) if is_lawyer else from_json(Solution, case["solution"])
    own = version.of_solution(board, asked["to"], accused, told, case["indictment"])
    return reply(own, asked["question"], asked["about"], Random(asked["id"]))


def print_verdicts(folder: Path, read: Reading) -> None:
    cases = {case["id"]: case for case in records(folder / "cases.jsonl")}
    labels = {label["id"]: label["verdict"] for label in records(folder / "labels.jsonl")}
    agreed: dict[str, list[bool]] = {"guilty": [], "not guilty": []}
    for trial in tqdm(records(folder / "trials.jsonl"), disable=None):
        court, label = tried(cases[trial["case"]], trial, read), labels[trial["id"]]
        agreed[label].append(court.convicted == (label == "guilty"))
        if not agreed[label][-1]:
            print(f"{trial['id']}, labelled {label}: {' / '.join(b.reason for b in court.ballots)}")
    for label, results in {**agreed, "in all": [*agreed["guilty"], *agreed["not guilty"]]}.items():
        print(f"Agreed, {label}: {sum(results)} of {len(results)}")


def print_answers(folder: Path) -> None:
    cases = {case["id"]: case for case in records(folder / "cases.jsonl")}
    for asked in records(folder / "questions.jsonl"):
        case = cases[asked["case"]]
        board = Board.from_json(case["cards"])
        filed = board.describe(board[asked["about"]]) if asked["about"] in board else asked["about"]
        print(f"## {asked['id']}: case {case['id']}, to the {asked['to']}, filed under {filed}\n")
        print(f"Question: {asked['question']}\n\nAnswer: {answer(case, asked)}\n")


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser("python -m evaluation.court", description=__doc__)
    parser.add_argument("what", choices=("verdicts", "answers"))
    parser.add_argument("--set", choices=("test", "dev"), default="test")
    parser.add_argument("--reader", choices=READERS, default=READERS[0])
    options = parser.parse_args(arguments)
    if options.what == "answers":
        print_answers(DATA / options.set)
        return
    arbiter = Arbiter(options.reader)
    arbiter.wait(None)
    if arbiter.readiness.cause:
        sys.exit(f"The {options.reader} reader could not be loaded: {arbiter.readiness.cause}")
    print_verdicts(DATA / options.set, arbiter.rule_on)


if __name__ == "__main__":
    main()
