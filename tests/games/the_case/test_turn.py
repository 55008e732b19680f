import pytest

from companion.game import Outcome
from companion.games.the_case.rules.actions import (
    Accuse,
    Declare,
    File,
    LetGo,
    Pass,
    Pick,
    Place,
    Play,
    PutDown,
    Search,
    TakeBack,
)
from companion.games.the_case.rules.rules import THE_CASE as RULES
from tests.games.the_case.support import (
    CALL,
    FAST_TRACK,
    FILE_BOTTOM,
    deck,
    declare,
    do,
    filed,
    hand,
    refusal,
    table,
    with_filed,
)

MIXED = [1, 2, 3, FAST_TRACK, CALL]  # over 4, 5, 6, 7, 8, 9, 12, 13
IDLE = (Pass(), Pass(), Pass())


def test_when_one_player_files_their_top_card_everybody_does():
    state = do(table(MIXED, players=3), File())
    assert [filed(state, seat) for seat in range(3)] == [[4], [6], [6]]
    assert deck(state, 1) == [7, 8, 9, 10, 11, 12, 13]
    assert refusal(state, 0, File()) == "not_now"


def test_filing_playing_and_logging_are_all_optional():
    before = table(MIXED)
    after = do(before, *IDLE)
    assert (after.detectives, after.active) == (before.detectives, 1)


def test_one_effect_card_is_played_face_up_and_then_logged():
    state = do(table(MIXED), Pass())
    assert RULES.legal_actions(state, 0) == [Play(FAST_TRACK), Play(CALL), Pass()]
    assert refusal(state, 0, Play(1)) == "not_an_effect"
    state = do(state, Play(FAST_TRACK))
    assert RULES.view(state, 1).happenings[-1].cards[0].position == FAST_TRACK
    assert (hand(state), deck(state)[-1]) == ([1, 2, 3, CALL], FAST_TRACK)
    assert refusal(state, 0, Play(CALL)) == "not_now"


@pytest.mark.parametrize("cards", [[2], [3, 1, 2], [5, 4, 3, 2, 1]])
def test_any_cards_are_logged_in_any_order_and_the_hand_is_drawn_up_to_five(cards):
    state = do(declare(table(), *cards), LetGo(1))
    drawn = list(range(6, 6 + len(cards)))
    assert hand(state) == [n for n in range(1, 6) if n not in cards] + drawn
    assert deck(state) == [*range(6 + len(cards), 14), *cards]


def test_the_turn_passes_to_the_left():
    state, order = table(players=3, first=1), []
    for _ in range(4):
        order.append(state.active)
        state = do(state, *IDLE)
    assert order == [1, 2, 0, 1]


def test_a_card_can_be_taken_back_until_the_stack_is_declared():
    state = do(table(), Pass(), Pass(), PutDown(1), PutDown(2), TakeBack(1))
    assert [card.position for card in state.stack] == [2]
    assert hand(do(state, Pass())) == [1, 2, 3, 4, 5]
    assert refusal(do(state, Declare()), 0, TakeBack(2)) == "not_your_turn"


def test_a_stack_is_logged_only_once_every_rival_has_let_it_go():
    state = declare(table(players=4), 1)
    assert RULES.waiting_for(state) == (1, 2, 3)
    state = RULES.apply(RULES.apply(state, 3, LetGo(1)), 1, LetGo(1))
    assert (RULES.waiting_for(state), len(deck(state))) == ((2,), 8)
    assert refusal(state, 3, Accuse(1)) == "already_decided"
    assert refusal(state, 0, Accuse(1)) == "own_stack"
    assert deck(do(state, LetGo(1)))[-1] == 1


def test_the_first_accusation_counts_and_a_late_tap_misses_the_next_stack():
    state = RULES.apply(declare(table(players=3), 1), 2, Accuse(1))
    assert refusal(state, 1, Accuse(1)) == "too_late"
    state = declare(do(state, Pass(), Pass()), 1)
    assert refusal(state, 2, LetGo(1)) == "too_late"
    assert RULES.is_simultaneous(LetGo(1))
    assert not RULES.is_simultaneous(Pass())


@pytest.mark.parametrize(("cards", "verdict"), [([2, 1], "cleared"), ([2, CALL], "caught")])
def test_an_accusation_reveals_the_stack_and_an_effect_card_in_it_is_tampering(cards, verdict):
    state = do(declare(table(MIXED), *cards), Accuse(1))
    for seat in (0, 1, None):
        (shown,) = [each for each in RULES.view(state, seat).happenings if each.cards]
        assert (shown.kind, shown.seat, shown.other) == (verdict, 0, 1)
        assert [card.position for card in shown.cards] == cards


def test_the_innocent_file_one_of_their_top_four_and_log_the_rest_with_their_stack():
    state = do(declare(table(MIXED), 1, 2), Accuse(1))
    assert RULES.legal_actions(state, 0) == [Pick(4), Pick(5), Pick(6), Pick(7), Pass()]
    state = do(state, Pick(7), Place(5), Place(2), Place(6), Place(1))
    assert (filed(state), filed(state, 1)) == ([7], [6])
    assert (deck(state), hand(state), state.active) == (
        [12, 13, 5, 2, 6, 1, 4],
        [3, 8, 9, 10, 11],
        1,
    )


def test_the_innocent_need_not_file():
    state = do(declare(table(MIXED), 1), Accuse(1), Pass(), Place(1), Pass())
    assert (filed(state), deck(state)) == ([], [9, 12, 13, 1, 4, 5, 6, 7])


def test_the_guilty_keep_their_cards_and_the_accuser_files_one_of_their_own_top_four():
    state = do(declare(table(MIXED, players=3), 1, CALL), Accuse(1), Search())
    assert hand(state) == MIXED
    assert RULES.legal_actions(state, 1) == [Pick(6), Pick(7), Pick(8), Pick(9)]
    assert refusal(state, 1, Pass()) == "must_file"
    state = do(state, Pick(8), Place(9), Place(7))
    assert [filed(state, seat) for seat in range(3)] == [[4], [8], [6]]
    assert (deck(state, 1), state.active) == ([10, 11, 12, 13, 9, 7, 6], 1)


def test_the_accuser_need_not_look_and_the_guilty_still_draw():
    state = do(table(MIXED), Pass(), Play(FAST_TRACK))
    state = do(declare(state, CALL), Accuse(1), Pass())
    assert (hand(state), filed(state), deck(state, 1)) == ([1, 2, 3, 4, 11], [], deck(table(), 1))


def test_the_game_ends_at_five_filed_cards_and_the_most_evidence_points_win():
    state = table([9, 10, 11, 12, 13, 4, 5, 6, 7, 8])
    for _ in range(4):
        state = do(state, File(), Pass(), Pass())
    assert RULES.outcome(state) is None
    state = do(state, File())
    assert [score.points for score in state.scores] == [17, 12]  # Bob filed two effect cards
    assert RULES.outcome(state) == Outcome("points", (0,))
    assert RULES.waiting_for(state) == ()
    assert refusal(state, 0, Pass()) == "game_over"


def test_a_search_or_an_effect_can_end_the_game():
    state = with_filed(table([1, 2, 3, 4, FILE_BOTTOM]), 4)
    assert filed(do(state, Pass(), Play(FILE_BOTTOM)))[-1] == 8
    state = do(declare(state, 1), Accuse(1), Pick(7))
    assert (state.stage, deck(state)) == ("over", [5, 6, 8, 1])


def test_a_tie_adds_each_players_top_card_until_there_is_a_winner():
    state = do(with_filed(table([1, 2, 3, 4, 9, 5, 6, 7], [1, 2, 3, 4, 9, 5, 6, 8]), 4), File())
    scores = RULES.view(state, None).scores
    assert [[held.card.position for held in s.tie_break] for s in scores] == [[6, 7], [6, 8]]
    assert RULES.outcome(state) == Outcome("tie_break", (1,))


def test_a_player_who_was_behind_takes_part_in_the_tie_break():
    leader, behind = [1, 2, 3, 4, 5, 6, 9], [1, 2, 3, 5, 6, 4, 8]
    state = do(with_filed(table(leader, leader, behind, players=3), 4), File())
    assert RULES.outcome(state) == Outcome("tie_break", (2,))


def test_a_tie_that_outlasts_a_deck_is_shared():
    assert RULES.outcome(do(with_filed(table(), 4), File())) == Outcome("shared", (0, 1))


@pytest.mark.parametrize("players", [2, 4])
def test_three_rounds_with_no_file_force_one(players):
    state = table(players=players)
    for _ in range(2):
        assert RULES.view(state, None).turns_until_cold == 3 * players
        state = do(state, *IDLE * 3 * players)
        assert refusal(state, state.active, Pass()) == "must_file"
        assert RULES.skip(state, state.active) == File()
        state = do(state, File())
        assert state.happenings[-1].kind == "went_cold"
        state = do(state, Pass(), Pass())


def test_refusals_name_their_cause():
    state = do(table(), Pass(), Pass())
    assert refusal(state, 1, PutDown(1)) == "not_your_turn"
    assert refusal(state, None, Pass()) == refusal(state, -1, Pass()) == "no_seat"
    assert refusal(state, 0, PutDown(99)) == refusal(state, 0, TakeBack(1)) == "no_such_card"
    assert refusal(state, 0, Declare()) == "empty_stack"


def test_a_skip_never_logs_or_accuses():
    state = do(table(MIXED), Pass(), Pass(), PutDown(CALL))
    assert hand(do(state, RULES.skip(state, 0))) == MIXED
    assert RULES.skip(do(state, Declare()), 1) == LetGo(1)
