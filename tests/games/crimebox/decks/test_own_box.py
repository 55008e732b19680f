"""Dealing and playing from a deck that is passed in."""

from dataclasses import replace
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from companion.game import Refused
from companion.games.crimebox.arbiter.arbiter import Arbiter
from companion.games.crimebox.computer.ghostwriter import Ghostwriter
from companion.games.crimebox.decks.deck import STANDARD, Deck, deal, deal_up_to
from companion.games.crimebox.decks.spreadsheet import example_file, read_deck
from companion.games.crimebox.entry import ENTRY
from companion.games.crimebox.practice import coach, hints
from companion.games.crimebox.rules.actions import AskHint, Draw, Object, Play
from companion.games.crimebox.rules.cards import Card
from companion.games.crimebox.rules.drill import DRILL
from companion.games.crimebox.rules.practice import PRACTICE
from companion.games.crimebox.rules.slots import PILES, cards_needed
from companion.games.crimebox.rules.trial import TRIAL
from companion.registry import GAMES
from tests.games.crimebox.computer.support import set_up, simulate

EXAMPLE = read_deck(example_file())


def first(deck, **counts):
    counts = {"identity": 4, "place": 1, "observation": 1, "autopsy": 1, **counts}
    return Deck.of(card for kind, n in counts.items() for card in deck.pile(kind)[:n])


SMALLEST = first(EXAMPLE, evidence=2, report=3, relation=3)


@pytest.mark.parametrize(
    ("deck", "lacking"),
    [
        (SMALLEST, ""),
        (first(EXAMPLE, evidence=5), ""),
        (first(EXAMPLE, evidence=4), "1 evidence card"),
        (first(STANDARD, evidence=1, report=1, relation=16), "1 evidence card"),
        (first(EXAMPLE, identity=2, place=0, evidence=5), "2 identity cards and 1 place card"),
        (first(EXAMPLE, evidence=6, lab=1), "3 report cards"),
    ],
)
def test_a_deck_is_told_what_it_lacks(deck, lacking):
    assert deck.lacks() == lacking


@pytest.mark.parametrize("rules", [*ENTRY.modes, PRACTICE], ids=lambda rules: rules.name)
def test_no_mode_starts_from_too_small_a_deck(rules):
    with pytest.raises(Refused, match=r"too small .* Add 4 identity cards, .* and 5 evidence"):
        set_up(rules, rules.fewest, 1, deck=Deck().to_json())


@settings(deadline=None, max_examples=40)
@given(st.tuples(*[st.integers(0, 6)] * 4), st.integers(), st.integers(7, 29))
def test_a_deck_that_lacks_nothing_always_deals_a_whole_board(counts, seed, size):
    deck = first(STANDARD, **dict(zip(PILES, counts, strict=True)))
    if deck.lacks():
        with pytest.raises(Refused, match=deck.lacks()):
            deal(seed, deck=deck)
        return
    board = deal_up_to(seed, size, deck)
    assert len(board) == min(size, deck.largest_board)
    assert len(board) < 17 or not any(cards_needed(board).values())


def test_the_cards_of_one_board_are_enough_for_a_box():
    for seed in range(10):
        box = Deck().with_cards(board := deal(seed))
        assert box.with_cards(board) == box == Deck.from_json(box.to_json())
        assert not any(cards_needed(deal(seed + 1, deck=box)).values())


def test_a_card_typed_again_replaces_its_earlier_wording():
    box = Deck.of([Card("", "evidence", "a AXE."), Card("", "place", "A shed")])
    again = box.with_cards([Card("e1", "evidence", " A  axe", at="scene")])
    assert again.cards == (Card("", "evidence", "A axe"), Card("", "place", "A shed"))


@pytest.mark.parametrize("rules", ENTRY.modes, ids=lambda rules: rules.name)
def test_computers_play_every_mode_from_the_smallest_box_and_it_is_recapped(rules):
    steps = simulate(rules, max(rules.fewest, 2), 1, deck=SMALLEST.to_json(), cases=2)
    board = rules.view(steps[-1].after, None).board
    assert {card.text for card in board} <= {"", *(card.text for card in SMALLEST.cards)}
    assert "“The car deck of the night ferry”" in GAMES.recap(rules, steps, "noir").plain()


def test_the_longest_cards_fit_in_every_speech():
    def longest(card):
        name = card.name and card.name.replace(" ", "").ljust(60, "x")
        return replace(card, text=f"{card.text} {'and so forth ' * 20}"[:200], name=name)

    steps = simulate(TRIAL, 4, 1, deck=Deck.of(map(longest, EXAMPLE.cards)).to_json())
    assert steps[-1].after.court.phase == "verdict"


def test_a_prosecutor_is_not_held_to_an_area_for_which_no_card_is_left():
    state = TRIAL.start(set_up(TRIAL, 4, 1, deck=SMALLEST.to_json()))
    moves = [("evidence", "victim", ""), ("evidence", "suspect1", "")]
    moves += [("report", "suspect2", ""), ("report", "suspect3", "")]
    for seat, (pile, area, link) in enumerate(moves):
        state = TRIAL.apply(TRIAL.apply(state, seat, Draw(pile)), seat, Play(0, area, link))
    assert Draw("relation") in TRIAL.legal_actions(state, 0)


def test_practice_from_a_box_has_every_hint():
    state = PRACTICE.start(set_up(PRACTICE, 1, 1, deck=SMALLEST.to_json()))
    arbiter = Arbiter("words", None)
    for kind in ("question", "motive", "example"):
        state = PRACTICE.apply(state, 0, AskHint())
        hint = hints.hint(state, AskHint(kind), arbiter, Ghostwriter(arbiter, None), "seed")
        state = PRACTICE.apply(state, None, hint)
    assert state.hints[0].text.endswith("?")
    assert all(hint.cost for hint in state.hints)
    assert "flare gun" in state.hints[-1].text


def test_a_drill_from_a_box_has_a_flaw_to_spot():
    for seed in Random(0).sample(range(999), 8):
        options = coach.testimony(deal(seed, 15, EXAMPLE))
        state = DRILL.start(DRILL.set_up(["Asha"], 0, options))
        found = DRILL.apply(state, 0, Object(options["testimony"]["flaw"]))
        assert DRILL.outcome(found).reason == "spotted"
