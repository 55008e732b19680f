from random import Random

import pytest

from companion.games.crimebox.arbiter.model.probes import TOPICS
from companion.games.crimebox.casefile import case_from_json
from companion.games.crimebox.rules.cards import Board
from evaluation.calibrate import fit
from evaluation.score import DATA, read, score
from evaluation.training import tagged
from evaluation.training.lessons import NO, SILENT, YES, Teacher

STORIES = tagged.read("stories-*.jsonl")


def test_no_board_is_in_two_splits():
    def boards(cards):
        return {frozenset(Board.from_json(board)) for board in cards}

    train = boards(story["cards"] for story in STORIES)
    dev, test = (
        boards(row["case"]["cards"] for file in (DATA / split).iterdir() for row in read(file))
        for split in ("dev", "test")
    )
    assert len(train | dev | test) == len(train) + len(dev) + len(test)


@pytest.mark.parametrize("file", ["dev/deck", "dev/own", "test/deck", "test/own"])
def test_labels_speak_of_cards_on_their_boards(file):
    for row in read(DATA / f"{file}.jsonl")[::3]:
        board, expect = case_from_json(row["case"]).board, row["expect"]
        assert all(card in board for card in expect["missing"] + expect["contradicted"])


def test_an_open_verdict_is_neither_right_nor_wrong():
    stories = read(DATA / "dev/deck.jsonl")[:8]
    figures = score(stories, [{"verdict": "open", "culprit": None, "objections": []}] * 8)
    assert figures["left open"] == 1
    assert figures["right verdict"] == figures["wrongly rejected"] == figures["flaw raised"] == 0


def test_each_edit_teaches_what_it_was_written_for():
    cards = [card for story in STORIES[:20] for card in Board.from_json(story["cards"])]
    for story in STORIES[::40]:
        for edit in story["edits"]:
            if edit["kind"] in ("missing", "contradicted"):
                lessons = Teacher(tagged.tell(story, [edit]), cards, Random(0)).lessons()
                answers = [n.answers for n in lessons if n.probe.about == edit["about"]]
                assert SILENT == answers[0] != YES if edit["kind"] == "missing" else NO in answers


def test_calibration_recovers_a_known_line():
    random = Random(0)
    doubts = [random.uniform(-8, 8) for _ in range(6000)]
    observed = [
        (random.choice(TOPICS), d, random.random() < 1 / (1 + 2.718 ** (1 - d))) for d in doubts
    ]
    for slope, offset in fit(observed).values():
        assert (slope, offset) == (pytest.approx(1, abs=0.25), pytest.approx(-1, abs=0.5))
