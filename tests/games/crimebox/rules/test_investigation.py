from collections import Counter
from dataclasses import replace

from companion.game import Outcome
from companion.games.crimebox.decks.deck import STANDARD
from companion.games.crimebox.rules.actions import (
    Announce,
    Draw,
    Pass,
    Play,
    Rule,
    Skip,
    Tell,
    Withdraw,
)
from companion.games.crimebox.rules.investigation import INVESTIGATION as RULES
from tests.games.crimebox.rules.playing import (
    after,
    attempt,
    begin,
    card_move,
    read,
    refusal,
    solvable,
    with_cards,
)
from tests.support import ruling

START = begin(RULES)
SOLVABLE = solvable(RULES, START)


def test_a_turn_plays_one_card_and_returns_the_other_to_the_bottom():
    first, second, *rest = START.spread.piles["evidence"]
    drawn = RULES.apply(START, 0, Draw("evidence"))
    assert drawn.spread.hand == (first, second)
    played = RULES.apply(drawn, 0, Play(1, "suspect2"))
    assert played.spread.board["e1"] == replace(second, id="e1", at="suspect2")
    assert played.spread.piles["evidence"] == (*rest, first)
    assert (played.turn, played.spread.hand) == (1, ())


def test_named_refusals():
    assert refusal(RULES, START, 1, Draw("report")) == "not_your_turn"
    assert refusal(RULES, START, 0, Draw("lab")) == "no_free_slot"
    assert refusal(RULES, START, 0, Announce()) == "too_early"
    assert refusal(RULES, START, 0, Pass()) == "not_now"
    assert refusal(RULES, START, 1, Skip()) == "not_now"
    drawn = RULES.apply(START, 0, Draw("report"))
    assert refusal(RULES, drawn, 0, Draw("evidence")) == "already_drawn"
    assert refusal(RULES, drawn, 0, Play(0, "scene")) == "no_free_slot"
    assert refusal(RULES, RULES.apply(SOLVABLE, 1, Announce()), 2, Announce()) == "too_late"


def test_evidence_opens_one_lab_slot():
    state = after(RULES, with_cards(RULES, START, 8), (1, Draw("lab")), (1, Play(0, "scene", "e1")))
    assert state.spread.board["l1"].on == "e1"
    assert refusal(RULES, state, 2, Draw("lab")) == "no_free_slot"


def test_only_a_one_way_relation_offers_a_direction():
    married, blackmail = STANDARD.pile("relation")[0], STANDARD.pile("relation")[10]
    state = replace(START, spread=replace(START.spread, hand=(married, blackmail)))
    assert Counter(play.card for play in RULES.legal_actions(state, 0)) == {0: 6, 1: 12}
    played = RULES.apply(state, 0, Play(1, "suspect1", "victim", reverse=True))
    assert played.spread.board["c1"].between == ("victim", "suspect1")


def test_a_view_shows_only_your_own_hand_and_no_deck_order():
    state = RULES.apply(START, 0, Draw("evidence"))
    assert RULES.view(state, 0).spread.hand == state.spread.hand
    for seat in (1, None):
        shown = repr(RULES.view(state, seat))
        assert not [card for card in STANDARD.pile("evidence") if card.text in shown]


def test_anyone_may_solve_and_a_solution_that_stands_wins():
    other = (SOLVABLE.turn + 1) % 3
    won = attempt(RULES, SOLVABLE, other, "overruled")
    assert won.outcome == Outcome("solved", (other,))
    assert refusal(RULES, won, won.turn, Draw("report")) == "game_over"


def test_after_a_failed_solution_the_interrupted_player_still_holds_their_cards():
    drawn = card_move(RULES, SOLVABLE)
    resumed = attempt(RULES, drawn, (drawn.turn + 1) % 3, "sustained")
    assert len(drawn.spread.hand) == 2
    assert replace(resumed, record=()) == drawn
    assert resumed.record[0].stands is False


def test_a_call_can_be_withdrawn_until_the_story_is_told():
    called = RULES.apply(SOLVABLE, 2, Announce())
    assert RULES.apply(called, 2, Withdraw()) == RULES.apply(called, 2, Skip()) == SOLVABLE
    assert refusal(RULES, RULES.apply(called, 2, Tell("So.")), 2, Withdraw())


def test_the_last_round_gives_everyone_one_chance_and_then_all_lose():
    state = with_cards(RULES, START, 29)
    assert refusal(RULES, state, (state.turn + 1) % 3, Announce()) == "not_your_turn"
    state = RULES.apply(state, state.turn, Pass())
    state = attempt(RULES, state, state.turn, "sustained")
    assert attempt(RULES, state, state.turn, "overruled").outcome.reason == "solved"
    assert RULES.apply(state, state.turn, Pass()).outcome == Outcome("unsolved", ())


def test_a_skipped_players_cards_go_back_under_their_deck():
    first, second, *rest = START.spread.piles["report"]
    skipped = after(RULES, START, (0, Draw("report")), (0, Skip()))
    assert (skipped.turn, skipped.spread.piles["report"]) == (1, (*rest, first, second))


def test_a_teller_does_not_judge_their_own_story():
    told = read(RULES, after(RULES, SOLVABLE, (1, Announce()), (1, Tell("So."))))
    assert [RULES.speaks_for_table(told, seat) for seat in range(3)] == [True, False, True]


def test_a_ruling_on_another_board_is_refused():
    told = after(RULES, SOLVABLE, (1, Announce()), (1, Tell("So.")))
    assert refusal(RULES, told, None, Rule(ruling(board=START.spread.board))) == "other_board"
