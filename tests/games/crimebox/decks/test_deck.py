import pytest
from hypothesis import given
from hypothesis import strategies as st

from companion.games.crimebox.casefile import case_from_json
from companion.games.crimebox.decks.deck import STANDARD, deal
from companion.games.crimebox.rules.cards import KINDS, Card, Case, the
from companion.games.crimebox.rules.slots import Slot, cards_needed, free_slots, slot_of
from tests.support import BOARD


def test_the_deck_has_the_printed_games_proportions():
    assert {kind: len(STANDARD.pile(kind)) for kind in KINDS} == {
        "identity": 12,
        "place": 6,
        "observation": 6,
        "autopsy": 6,
        "evidence": 18,
        "report": 18,
        "relation": 16,
        "lab": 24,
    }


@given(st.integers(), st.integers(17, 29))
def test_a_deal_is_a_solvable_case_of_the_size_asked(seed, size):
    board = deal(seed, size)
    assert len(board) == size
    assert not any(cards_needed(board).values())
    assert case_from_json(Case(board).to_json()).board == board == deal(seed, size)
    texts = [card.text for card in board if card.text]
    assert len(texts) == len(set(texts))


def test_a_board_is_full_at_29():
    assert free_slots(deal(1, 29)) == []
    assert free_slots(deal(1, 28))


@pytest.mark.parametrize("size", [6, 30])
def test_other_sizes_are_refused(size):
    with pytest.raises(ValueError, match="7 to 29"):
        deal(1, size)


@pytest.mark.parametrize(
    ("area", "other"),
    [("suspect1", "suspect2"), ("suspect3", "suspect1"), ("suspect2", "victim")],
)
def test_a_relation_has_the_same_slot_in_either_direction(area, other):
    for pair in ((area, other), (other, area)):
        card = Card("c9", "relation", "Cousins", between=pair)
        assert slot_of(BOARD, card) == Slot(area, "relation", other)


def test_a_name_that_looks_like_a_placeholder_stays_a_name():
    assert Card("c", "relation", "{a} owes {b}").tie("{b}", "{a}") == "{b} owes {a}"


@pytest.mark.parametrize(
    ("card", "phrase"),
    [("A revolver", "the revolver"), ("Gold Rolex", "the gold Rolex"), ("USB key", "the USB key")],
)
def test_evidence_reads_well_inside_a_sentence(card, phrase):
    assert the(card) == phrase
