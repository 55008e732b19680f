"""Broken alibis, strangers who meet, and people who are only described."""

from dataclasses import replace

import pytest

from companion.games.crimebox.arbiter import ruled_out
from companion.games.crimebox.arbiter.cast import Cast
from companion.games.crimebox.arbiter.cast.descriptions import as_describing
from companion.games.crimebox.arbiter.claims import Claim
from companion.games.crimebox.rules.cards import Board
from tests.support import BOARD


def denied(story, card_id, claim, **fields):
    board = Board(tuple(replace(c, **fields) if c.id == card_id else c for c in BOARD))
    sentences = Cast(board).read(story)
    claims = [replace(claim, spans=(sentences[-1].span,))]
    return [denial.card for denial in ruled_out.denials(board, sentences, claims)] == [card_id]


@pytest.mark.parametrize(
    ("story", "broken"),
    [
        ("At 9 pm Marcus strangled Greta in the greenhouse.", True),
        ("Marcus hated her. he got her in the greenhouse at half past ten", True),
        ("At 11:30 Marcus strangled Greta in the greenhouse.", False),
        ("At 9 pm Hugo strangled Greta in the greenhouse, to spite Marcus.", False),
        ("Marcus asked Greta to be in the greenhouse at 9 pm.", False),
        ("Marcus was in the greenhouse at 9 pm the night before.", False),
        ("Marcus was at the opera at 9 pm, when she died in the greenhouse.", False),
    ],
)
def test_an_alibi_is_broken_by_being_at_the_scene_within_its_hours(story, broken):
    alibi = {"text": "At the opera until 11 p.m.", "about": "suspect1"}
    assert denied(story, "r1", Claim("fact", "place"), **alibi) is broken


@pytest.mark.parametrize(
    ("story", "doubt", "met"),
    [
        ("Hugo drove Marcus home.", 0.6, True),
        ("Hugo and Marcus each had a grudge.", 0.1, False),
        ("Hugo had never laid eyes on Marcus.", 0.6, False),
        ("Hugo drove Iris home.", 0.6, False),
    ],
)
def test_a_doubt_about_strangers_is_sure_if_its_sentence_has_them_both(story, doubt, met):
    strangers = {"text": "Strangers", "between": ("suspect1", "suspect2")}
    assert denied(story, "c1", Claim("denial", "c1", confidence=doubt), **strangers) is met


@pytest.mark.parametrize(
    ("story", "hers"),
    [
        ("everyone blames the woman who did time", True),
        ("Then the one with the record ran.", True),
        ("everyone blames the man who did time", False),
        ("They blame Greta, the woman who did time.", False),
        ("Greta is the one who did time.", False),
        ("The woman who did time is Greta.", False),
    ],
)
def test_a_description_may_be_of_anybody_whom_it_is_not_tied_to(story, hers):
    [sentence] = Cast(BOARD).read(story)
    named = as_describing(sentence, BOARD["suspect3"])
    assert (named is not None and "suspect3" in {word.person for word in named.words}) is hers
