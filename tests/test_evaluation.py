import math
from itertools import islice
from random import Random

import pytest

from companion.games.crimebox.arbiter.replies import CHECKS
from companion.games.crimebox.casefile import case_from_json
from companion.games.crimebox.rules.cards import Board
from evaluation.calibrate import fit
from evaluation.score import DATA, read, score
from evaluation.training import tagged
from evaluation.training.curriculum import STAGES, examples, prepared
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


@pytest.mark.parametrize("file", sorted(DATA.glob("[dt]e*/*.jsonl")), ids=lambda file: file.stem)
def test_labels_speak_of_cards_on_their_boards(file):
    for row in read(file)[::8]:
        board, expect = case_from_json(row["case"]).board, row["expect"]
        assert all(card in board for card in expect["missing"] + expect["contradicted"])


def test_an_open_verdict_is_neither_right_nor_wrong():
    stories = read(DATA / "dev/deck.jsonl")[:8]
    figures = score(stories, [{"verdict": "open", "culprit": None, "objections": []}] * 8)
    assert figures["left open"] == 1
    assert figures["right verdict"] == figures["wrongly rejected"] == figures["flaw raised"] == 0


def test_each_edit_teaches_what_it_was_written_for():
    cards = [card for story in STORIES[:20] for card in Board.from_json(story["cards"])]
    for story in STORIES[::60]:
        for edit in story["edits"]:
            lessons = Teacher(tagged.tell(story, [edit]), cards, Random(0)).lessons()
            taught = [n for n in lessons if edit["about"] in (n.probe.about, n.probe.topic)]
            match edit["kind"]:
                case "missing":
                    assert taught[0].answers == SILENT != YES
                case "contradicted" | "rootless":
                    assert NO in [lesson.answers for lesson in taught]
                case "namedrop":
                    assert taught[0].traits["idle"][0]


def test_a_stage_gives_the_same_examples_again_so_that_a_run_can_be_resumed():
    def stories(start):
        chosen = islice(examples(STAGES[-1]), start, 12)
        return [[s.text for s in prepared(*example)[1]] for example in chosen]

    assert stories(9) == stories(0)[9:]


def test_calibration_recovers_a_known_line_for_each_source_of_cards():
    random, observed = Random(0), []
    lines = {"deck": (0.8, -3), "typed": (0.5, -2)}
    for source, (slope, offset) in lines.items():
        for check in CHECKS * 500:
            doubt = random.uniform(-8, 12)
            fails = random.random() < 1 / (1 + math.exp(-slope * doubt - offset))
            observed.append((source, check, doubt, fails))
    for source, fitted in fit(observed).items():
        for slope, offset in fitted.values():
            assert slope == pytest.approx(lines[source][0], abs=0.15)
            assert offset == pytest.approx(lines[source][1], abs=0.6)
