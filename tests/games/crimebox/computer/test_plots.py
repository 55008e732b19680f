"""The plots, the account that a solution gives of itself, and `companion tell`."""

import re
from dataclasses import replace
from itertools import combinations, permutations, product
from random import Random
from statistics import median
from typing import get_args

import pytest

from companion.cli import main
from companion.games.crimebox.casefile import dump
from companion.games.crimebox.computer.storyteller import compose, plot
from companion.games.crimebox.computer.storyteller.account import Plot
from companion.games.crimebox.computer.storyteller.draft import DISCOVERY, Draft, Line
from companion.games.crimebox.computer.storyteller.echoes import repetition
from companion.games.crimebox.computer.storyteller.flow import run_on
from companion.games.crimebox.computer.storyteller.plots import castings
from companion.games.crimebox.decks.deck import STANDARD, deal
from companion.games.crimebox.rules.cards import PEOPLE, SUSPECTS, Board, Card, Case
from evaluation.stories import runs, shared
from tests.games.crimebox.computer.test_storyteller import board_with


@pytest.fixture(scope="module")
def told():
    boards = [deal(seed) for seed in range(80)]
    return [(b, compose(b, SUSPECTS[n % 3], Random(n))) for n, b in enumerate(boards)]


def plots(board, count=40):
    return [compose(board, "suspect1", Random(seed)).account.plot for seed in range(count)]


def test_stories_are_brief_and_of_every_plot_and_repeat_nothing(told):
    stories = [solution.story for _, solution in told]
    assert {solution.account.plot for _, solution in told} == set(get_args(Plot))
    assert median(len(story.split()) for story in stories) <= 250
    assert median(shared(*pair) for pair in combinations(stories[:30], 2)) <= 0.02
    assert all(len(set(runs(story))) == len(runs(story)) for story in stories)


def test_the_first_sentence_names_the_killer_and_the_victim(told):
    for board, solution in told:
        opening = solution.story.split(". ")[0]
        assert re.search("killed|murdered", opening)
        assert board[solution.culprit].name in opening
        assert board["victim"].name in opening


def test_the_account_agrees_with_the_board_and_gives_every_card_work(told):
    for board, solution in told:
        account = solution.account
        assert account.people[account.culprit].role == "killer"
        assert account.people[account.culprit].at_scene
        assert all(board.name(person) in account.people[person].where for person in PEOPLE)
        assert solution.passage(account.why.root)
        assert {card: thing.ends_at for card, thing in account.things.items()} == {
            card.id: card.at for card in board.of_kind("evidence")
        }
        assert all(lab.of in account.things[lab.on].handlers for lab in board.of_kind("lab"))
        linked = {card for link in account.links for card in (link.cause, link.effect)}
        assert linked >= {card.id for card in board} - set(PEOPLE)
        assert all(link.cause != link.effect for link in account.links)


def test_the_witness_finds_the_killer_out_only_once():
    for seed in range(30):
        board = deal(seed, 29)
        frame = next(c for c in castings(board, "suspect1", Random(0)) if c.plot == "frame")
        plot.write(draft := Draft(board, frame, Random(seed)))
        assert sum(line.beat in DISCOVERY for line in draft.lines) == 1


def test_only_one_object_is_the_bait_so_that_it_is_clear_which_was_brought():
    board = board_with(*(("evidence", "policy", area) for area in ("scene", "scene", "victim")))
    for seed in range(6):
        assert compose(board, "suspect1", Random(seed)).story.count("who had taken it out") <= 1


def test_the_board_chooses_the_plot():
    calm = board_with(autopsy="blow", observation="wet")
    fiery = board_with(
        ("report", "temper", "suspect1"),
        ("relation", "argument", "suspect1", "victim"),
        autopsy="blow",
        observation="wet",
    )
    assert plots(fiery).count("quarrel") > plots(calm).count("quarrel")
    strangers = board_with(("relation", "strangers", "suspect1", "victim"))
    assert not {"quarrel", "self_defence", "accident"} & set(plots(strangers))
    assert not {"quarrel", "self_defence"} & set(plots(board_with(observation="tied")))
    assert "quarrel" not in plots(board_with(autopsy="poisoning"))


def test_a_frame_has_a_job_for_every_tie_and_report_whoever_it_is_about():
    ties = product(STANDARD.pile("relation"), permutations(PEOPLE, 2))
    reports = product(STANDARD.pile("report"), PEOPLE)
    cards = [replace(tie, id="x", between=pair) for tie, pair in ties]
    cards += [replace(report, id="x", about=person) for report, person in reports]
    unmet = Card("c1", "relation", "{a} and {b} have never met", between=("suspect1", "victim"))
    opening = deal(1, 7).cards
    for card in cards:
        board = Board((*opening, card, *([unmet] if card.kind == "report" else [])))
        frame = next(c for c in castings(board, "suspect1", Random(0)) if c.plot == "frame")
        plot.write(draft := Draft(board, frame, Random(0)))
        assert not draft.untold("relation", "report")


def test_tell_prints_the_same_story_for_a_seed_and_blames_whom_it_is_told_to(tmp_path, capsys):
    own = {"e1": "A garden gnome", "autopsy": "Electrocuted", "place": "A disused lido"}
    board = Board(tuple(replace(card, text=own.get(card.id, card.text)) for card in deal(1)))
    (file := tmp_path / "case.json").write_text(dump(Case(board)), "utf-8")

    def tell(*options):
        assert main(["tell", str(file), *options]) == 0
        return " ".join(capsys.readouterr().out.split())

    story = tell("--seed", "4", "--culprit", "suspect3")
    assert story == tell("--seed", "4", "--culprit", "suspect3") != tell("--seed", "5")
    assert board["suspect3"].name in story.split(". ")[0]
    assert all(words in story for words in ("garden gnome", "“Electrocuted”", "disused lido"))


@pytest.mark.parametrize(
    ("text", "cause"), [("", "empty"), ("{", "JSON"), (None, "cannot be read")]
)
def test_tell_names_what_is_wrong_with_a_file(tmp_path, capsys, text, cause):
    if text is not None:
        (tmp_path / "case.json").write_text(text)
    assert main(["tell", str(tmp_path / "case.json")]) == 2
    assert cause in capsys.readouterr().err


def test_one_persons_deeds_share_a_sentence_and_the_inquiry_turns_once():
    lines = [
        Line("cover", "{k} wiped the gate"),
        Line("leave", "{k} left a ring, to mislead"),
        Line("raid", "{s} hid the rope"),
        Line("care", "{W} began asking questions"),
        Line("dig", "{w} found a witness"),
    ]
    first, second, third, fourth = run_on(lines, Random(0))
    assert first == "{k} wiped the gate, then left a ring, to mislead"
    assert second.endswith(" {s} hid the rope")
    assert (third, fourth) == ("But {W} began asking questions", "{w} found a witness")


def test_traces_that_convict_the_killer_share_a_sentence():
    board = board_with(("evidence", "rope", "scene"), ("evidence", "keys", "victim"))
    dna = Card("l1", "lab", on="e1", sample="dna", of="suspect1")
    board = Board((*board, dna, replace(dna, id="l2", on="e2", sample="fingerprints")))
    sentences = compose(board, "suspect1", Random(0)).story.split(". ")
    (proof,) = [sentence for sentence in sentences if re.search("DNA|prints on", sentence)]
    assert "DNA on the rope" in proof
    assert "prints on the keys" in proof


def test_other_peoples_traces_share_a_sentence():
    board = board_with(("evidence", "rope", "scene"), ("evidence", "keys", "scene"))
    dna = Card("l1", "lab", on="e1", sample="dna", of="suspect2")
    board = Board((*board, dna, replace(dna, id="l2", on="e2", of="unknown")))
    for seed in range(4):
        solution = compose(board, "suspect1", Random(seed))
        assert "unknown" in solution.account.things["e2"].handlers
        helped = solution.account.people["suspect2"].role == "accomplice"
        assert solution.story.count("DNA") == 1 or helped


@pytest.mark.parametrize(
    "story",
    [
        "Police pounced on a letter. She pounced when he lied.",
        "She expected to be accused. Night fell. He feared being framed.",
        "She was late. She was cross.",
    ],
)
def test_a_word_an_idea_or_an_opening_that_comes_again_is_heard(story):
    assert repetition(deal(1), story) >= 3
    assert repetition(deal(1), "Police seized a letter. She knew that he lied.") == 0
