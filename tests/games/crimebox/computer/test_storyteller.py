import re
from dataclasses import replace
from random import Random
from typing import get_args

import pytest

from companion.games.crimebox.computer.storyteller import (
    FlawKind,
    compose,
    compose_flawed,
    linking_question,
    lore,
)
from companion.games.crimebox.decks.deck import STANDARD, deal
from companion.games.crimebox.decks.entries import ENTRIES
from companion.games.crimebox.rules.cards import PEOPLE, SUSPECTS, Board, Case
from companion.games.crimebox.rules.ruling import WHOLE_STORY
from companion.games.crimebox.rules.slots import Slot, place

DEALS = [(deal(seed, 7 + seed % 23), SUSPECTS[seed % 3], seed) for seed in range(115)]
LEFTOVERS = re.compile(
    r"[{}$<>@\[\]]|\? [a-z]|,,| ,|\.\.|\b(?:to|with|from|of) s?he\b|\b(?:an?|the) the\b"
)
WITH_CUES = ("evidence", "report", "relation", "observation")


def card(kind, name):
    return next(card for card in STANDARD.pile(kind) if lore.key(card) == name)


def board_with(*played, **scene):
    cards = [replace(card(c.id, scene[c.id]), id=c.id) if c.id in scene else c for c in deal(1, 7)]
    board = Board(tuple(cards))
    for kind, name, *slot in played:
        board = place(board, card(kind, name), Slot(slot[0], kind, *slot[1:]))
    return board


def stories(board):
    return [compose(board, "suspect1", Random(seed)).story for seed in range(12)]


def test_a_story_is_finished_prose_that_tells_every_card():
    for board, culprit, seed in DEALS:
        solution = compose(board, culprit, Random(seed))
        passages = [solution.passage(a) for a in (*WHOLE_STORY, *(card.id for card in board))]
        assert all(passages)
        assert not LEFTOVERS.search(" ".join([solution.story, *passages]))
        assert all(board[person].name in solution.story for person in PEOPLE)
        assert solution.motive.startswith(board.name(culprit))
        assert len(solution.story.split()) < 25 * len(board) + 50
        for thing in board.of_kind("evidence"):
            assert re.search(lore.writing(thing)["cues"] + "|camera", solution.story), thing


def test_no_line_is_written_for_a_beat_that_stories_lack():
    books = map(lore.book, ("story", "plots", "ties", "objects", "plain"))
    beats = set(re.findall(r"@(\w+) ", str([*books, *(entry.story for entry in ENTRIES)])))
    assert "lead" in beats
    assert beats <= {beat for paragraph in lore.book("story")["order"] for beat in paragraph}


def test_an_object_can_be_the_motive_when_no_tie_is():
    board = board_with(("evidence", "ring", "victim"))
    told = [compose(board, "suspect1", Random(seed)) for seed in range(12)]
    rooted = [solution for solution in told if solution.account.why.root == "e1"]
    assert len(rooted) > len(told) / 2
    assert all("ring" in solution.motive for solution in rooted)


def test_the_killers_trace_is_part_of_the_proof():
    board = board_with(("evidence", "rope", "suspect2"))
    lab = next(lab for lab in STANDARD.pile("lab") if lab.of == "suspect1" and lab.sample == "dna")
    board = place(board, lab, Slot("suspect2", "lab", "e1"))
    assert all(re.search(r"(rope| it)\b[^.]* DNA", s.split("\n")[-1]) for s in stories(board))


def test_a_passage_names_its_people():
    for board, culprit, seed in DEALS[:90]:
        solution = compose(board, culprit, Random(seed))
        for card in board.of_kind("report", "relation"):
            people = card.between or [card.about]
            assert all(board.name(person) in solution.passage(card.id) for person in people), card


def test_stories_are_seeded_and_varied():
    board = deal(3)
    assert compose(board, "suspect1", Random(1)) == compose(board, "suspect1", Random(1))
    assert len(set(stories(board))) == 12


@pytest.mark.parametrize("autopsy", ["poisoning", "blow", "strangulation", "stab", "gunshot"])
def test_strangers_do_not_talk(autopsy):
    board = board_with(("relation", "strangers", "suspect1", "victim"), autopsy=autopsy)
    for seed in range(8):
        solution = compose(board, "suspect1", Random(seed))
        assert "never met" in solution.story
        if solution.account.plot != "wrong_victim":  # there the killer asks somebody else
            assert not re.search("meeting|talk with|pleasantly|toast|listen,", solution.story)


def test_a_killer_in_plaster_uses_one_arm():
    cast = ("report", "cast", "suspect1")
    for story in stories(board_with(cast, autopsy="strangulation", observation="dragged")):
        (killing,) = re.findall(r"[^.]*strangled[^.]*", story)
        assert "good hand" in killing


def test_a_weapon_on_the_board_does_the_killing():
    board = board_with(("evidence", "revolver", "suspect2"), autopsy="gunshot")
    assert "revolver" in compose(board, "suspect1", Random(0)).passage("method")


def test_flaws_are_of_every_kind_and_a_card_left_out_is_not_told():
    kinds = set()
    for board, culprit, seed in DEALS:
        solution = compose_flawed(board, culprit, Random(seed))
        flawed = board[solution.flaw.card]
        kinds.add(solution.flaw.kind)
        assert not LEFTOVERS.search(solution.story + solution.flaw.explanation)
        assert solution.account.why.root != flawed.id
        if flawed.kind == "lab":
            assert flawed.of not in solution.account.things[flawed.on].handlers
        silent = [card for card in board if not solution.passage(card.id)]
        assert silent == [flawed] * (solution.flaw.kind == "left_out")
        if silent and flawed.kind in WITH_CUES:
            assert not re.search(lore.writing(flawed)["cues"], solution.story)
    assert kinds == set(get_args(FlawKind))


def test_the_arbiter_accepts_sound_stories_and_raises_planted_flaws(local):
    valid = raised = 0
    for seed in range(2):
        board = deal(seed, 12)
        sound, flawed = (f(board, "suspect2", Random(seed)) for f in (compose, compose_flawed))
        valid += local.rule(Case(board, sound.story)).verdict == "valid"
        objections = local.rule(Case(board, flawed.story)).objections
        raised += flawed.flaw.card in [objection.about for objection in objections]
    assert valid == 2
    assert raised == 2


def test_a_linking_question_is_about_the_cards_given():
    board = board_with(("evidence", "rope", "scene"), ("report", "drinks", "victim"))
    partner, question = linking_question(board, "e1", ["r1"], Random(0))
    assert partner == "r1"
    assert "rope" in question
    assert "Drinks heavily" in question
    assert "rope" in linking_question(board, "e1", ["e1"], Random(0))[1]
    for board, _, seed in DEALS[:46]:
        card, *others = (card.id for card in Random(seed).sample(board.cards, 1 + seed % 4))
        _, question = linking_question(board, card, others, Random(seed))
        assert question.endswith("?")
        assert "$" not in question


def test_bad_input_is_named():
    board = deal(1, 7)
    with pytest.raises(ValueError, match="'victim'"):
        compose(board, "victim", Random(0))
    with pytest.raises(ValueError, match="e9"):
        linking_question(board, "e9", [], Random(0))
    with pytest.raises(ValueError, match="e9"):
        compose(board, "suspect1", Random(0)).passage("e9")
