import json
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from companion.game import Refused
from companion.games.crimebox.decks.codes import board_of, code_of
from companion.games.crimebox.decks.deck import STANDARD, deal
from companion.games.crimebox.rules.cards import Board, Card
from tests.support import BOARD

RELEASED = "DDW4-TH4N-09AN-EG56-W8AS-0EZ"  # of the board in the fixture case


def described(board):
    return sorted(board.describe(card) for card in board), [
        board[p] for p in ("victim", "suspect1")
    ]


@settings(deadline=None, max_examples=60)
@given(st.integers(), st.integers(7, 29))
def test_any_dealt_board_comes_back_from_its_code(seed, size):
    board = deal(seed, size)
    assert described(board_of(code_of(board))) == described(board)


def test_a_code_that_was_shared_keeps_its_meaning_however_it_is_typed():
    sloppy = f" {RELEASED.lower().replace('-', ' ').replace('0', 'o').replace('1', 'l')}\n"
    assert described(board_of(RELEASED)) == described(board_of(sloppy)) == described(BOARD)


@pytest.mark.parametrize(
    "code", ["", "00", RELEASED[:-1], f"Z{RELEASED[1:]}", "é\ud800", "A" * 9999]
)
def test_a_mistyped_code_is_refused(code):
    with pytest.raises(Refused, match="not the code of a board"):
        board_of(code)


def test_typed_in_cards_have_no_code():
    own = replace(BOARD["place"], text="On the moon")
    extra = replace(BOARD["r1"], id="r9")
    for cards in ([own if c.id == "place" else c for c in BOARD], [*BOARD, extra]):
        with pytest.raises(ValueError):  # noqa: PT011 - the page only needs to know that there is none
            code_of(Board(tuple(cards)))


def test_a_deck_may_outgrow_the_fields_of_a_code():
    places = [Card("", "place", f"Room {n}") for n in range(30)]
    things = [Card("", "evidence", f"Exhibit {n}") for n in range(70)]
    deck = STANDARD.with_cards([*places, *things])
    for seed in range(40):
        board = deal(seed, 29, deck)
        assert described(board_of(code_of(board, deck), deck)) == described(board)
    assert described(board_of(RELEASED, deck)) == described(BOARD)


def test_released_seeds_and_codes_keep_their_boards():
    """The fixture has a line for each of some seeds: its code, and every card that it dealt."""
    released = json.loads((Path(__file__).parents[3] / "fixtures/deals-1.json").read_text("utf-8"))
    for seed, (code, cards) in enumerate(released):
        board = deal(seed, len(cards))
        assert [board.describe(card) for card in board] == cards
        assert described(board_of(code)) == described(board)
