import json
from collections import Counter
from dataclasses import replace
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from companion.crimebox.actions import (
    Add,
    Announce,
    Close,
    Decide,
    Draw,
    Object,
    Pass,
    Play,
    Point,
    Rule,
    Tell,
    Withdraw,
)
from companion.crimebox.deck import DECK
from companion.crimebox.investigation import INVESTIGATION as RULES
from companion.crimebox.investigation import Outcome, set_up
from companion.crimebox.slots import PILES, cards_needed
from companion.game import Refused
from tests.support import ruling

NAMES = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo"]


def new_game(players=3, seed=1):
    return RULES.start(set_up(NAMES[:players], seed))


def card_move(state):
    moves = RULES.legal_actions(state, state.turn)
    return RULES.apply(state, state.turn, next(m for m in moves if isinstance(m, Draw | Play)))


def full_board(players=3):
    state = new_game(players)
    while state.last_chances is None:
        state = card_move(state)
    return state


def solvable():
    state = new_game()
    while any(cards_needed(state.board).values()):
        state = card_move(state)
    return state


def attempt(state, seat, decision):
    steps = [(seat, Announce()), (seat, Tell("A story."))]
    steps += [(None, Rule(ruling("place", board=state.board)))]
    for who, action in [*steps, (None, Decide(0, decision)), (None, Close())]:
        state = RULES.apply(state, who, action)
    return state


def refusal(state, seat, action):
    with pytest.raises(Refused) as caught:
        RULES.apply(state, seat, action)
    return caught.value.name


@pytest.mark.parametrize(
    ("names", "cause"),
    [
        (["Ann"], "player_count"),
        ([*NAMES, "Gus"], "player_count"),
        (["Ann", " "], "bad_name"),
        (["Ann", "x" * 31], "bad_name"),
        (["Ann", "ann "], "same_name"),
    ],
)
def test_bad_tables_are_refused(names, cause):
    with pytest.raises(Refused) as caught:
        set_up(names, 1)
    assert caught.value.name == cause


def test_a_turn_plays_one_card_and_returns_the_other_to_the_bottom():
    start = new_game()
    first, second, *rest = start.piles["evidence"]
    drawn = RULES.apply(start, 0, Draw("evidence"))
    assert drawn.hand == (first, second)
    played = RULES.apply(drawn, 0, Play(1, "suspect2"))
    assert played.board["e1"] == replace(second, id="e1", at="suspect2")
    assert played.piles["evidence"] == (*rest, first)
    assert (played.turn, played.hand) == (1, ())


def test_named_refusals():
    start = new_game()
    assert refusal(start, 1, Draw("report")) == "not_your_turn"
    assert refusal(start, 0, Draw("lab")) == "no_free_slot"
    assert refusal(start, 0, Announce()) == "too_early"
    assert refusal(start, 0, Pass()) == "not_now"
    drawn = RULES.apply(start, 0, Draw("report"))
    assert refusal(drawn, 0, Draw("evidence")) == "already_drawn"
    assert refusal(drawn, 0, Play(0, "scene")) == "no_free_slot"


def test_evidence_opens_one_lab_slot():
    state = card_move(card_move(new_game()))
    state = RULES.apply(RULES.apply(state, 1, Draw("lab")), 1, Play(0, "scene", "e1"))
    assert state.board["l1"].on == "e1"
    assert refusal(state, 2, Draw("lab")) == "no_free_slot"


def test_only_a_one_way_relation_offers_a_direction():
    married, blackmail = DECK["relation"][0], DECK["relation"][10]
    state = replace(new_game(), hand=(married, blackmail))
    assert Counter(play.card for play in RULES.legal_actions(state, 0)) == {0: 6, 1: 12}
    played = RULES.apply(state, 0, Play(1, "suspect1", "victim", reverse=True))
    assert played.board["c1"].between == ("victim", "suspect1")


def test_a_view_shows_only_your_own_hand_and_no_deck_order():
    state = RULES.apply(new_game(), 0, Draw("evidence"))
    assert RULES.view(state, 0).hand == state.hand
    for seat in (1, None):
        shown = repr(RULES.view(state, seat))
        assert not [card for card in DECK["evidence"] if card.text in shown]


def test_anyone_may_solve_and_a_solution_that_stands_wins():
    state = solvable()
    other = (state.turn + 1) % 3
    won = attempt(state, other, "overruled")
    assert won.outcome == Outcome("solved", (other,))
    assert refusal(won, won.turn, Draw("report")) == "game_over"


def test_after_a_failed_solution_the_interrupted_player_still_holds_their_cards():
    drawn = card_move(solvable())
    resumed = attempt(drawn, (drawn.turn + 1) % 3, "sustained")
    assert len(drawn.hand) == 2
    assert replace(resumed, record=()) == drawn
    assert resumed.record[0][1].stands is False


def test_a_call_can_be_withdrawn_until_the_story_is_told():
    state = solvable()
    called = RULES.apply(state, 2, Announce())
    assert RULES.apply(called, 2, Withdraw()) == state
    assert refusal(RULES.apply(called, 2, Tell("So.")), 2, Withdraw())


def test_the_last_round_gives_everyone_one_chance_and_then_all_lose():
    state = full_board()
    assert len(state.board) == 29
    assert refusal(state, (state.turn + 1) % 3, Announce()) == "not_your_turn"
    state = RULES.apply(state, state.turn, Pass())
    state = attempt(state, state.turn, "sustained")
    assert attempt(state, state.turn, "overruled").outcome.reason == "solved"
    assert RULES.apply(state, state.turn, Pass()).outcome == Outcome("unsolved", ())


def random_step(state, random):
    if state.hearing and state.hearing.stage == "reading":
        doubts = random.sample(["place", "motive"], random.randint(0, 2))
        return None, Rule(ruling(*doubts, board=state.board))
    seats = [None, *range(len(state.players))]
    moves = [(seat, move) for seat in seats for move in RULES.legal_actions(state, seat)]
    weights = [{Announce: 0.1, Object: 0.1, Close: 5}.get(type(move), 1) for _, move in moves]
    [(seat, move)] = random.choices(moves, weights)
    words = {
        Tell: {"story": "It was the butler."},
        Object: {"about": "autopsy", "question": "How?"},
        Point: {"end": 6},
        Add: {"text": "Also this."},
    }
    return seat, replace(move, **words.get(type(move), {}))


def census(state):
    cards = [
        *state.board.of_kind(*PILES),
        *state.hand,
        *(c for p in state.piles.values() for c in p),
    ]
    return Counter((card.kind, card.text, card.sample, card.of) for card in cards)


@settings(deadline=None, max_examples=60)
@given(st.integers(2, 6), st.integers(), st.integers())
def test_random_games_end_keep_every_card_and_replay_alike(players, seed, choices):
    setup, random, log = set_up(NAMES[:players], seed), Random(choices), []
    state = RULES.start(setup)
    cards = census(state)
    assert cards.total() == 76
    while not state.outcome:
        assert len(log) < 3000
        seat, action = random_step(state, random)
        state = RULES.apply(state, seat, action)
        log.append((seat, RULES.encode(action)))
        assert census(state) == cards
    setup, log = json.loads(json.dumps([setup, log]))
    replayed = RULES.start(setup)
    for seat, action in log:
        replayed = RULES.apply(replayed, seat, RULES.decode(action))
    assert replayed == state
