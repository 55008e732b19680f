from companion.games.the_case.rules.actions import (
    Accuse,
    Bury,
    Call,
    File,
    LetGo,
    Pass,
    Place,
    Play,
)
from companion.games.the_case.rules.rules import THE_CASE as RULES
from tests.games.the_case.support import (
    ARRANGE,
    CALL,
    FAST_TRACK,
    FILE_BOTTOM,
    RED_TAPE,
    REVERSE,
    WIRETAP,
    deck,
    declare,
    do,
    filed,
    hand,
    refusal,
    table,
)

EFFECTS = [9, 10, 11, 12, 13]  # over 1 to 8


def playing(card, rival=None, *, first=0, players=2):
    return do(table(EFFECTS, EFFECTS, players=players, first=first), Pass(), Play(card, rival))


def test_back_of_the_drawer_files_the_bottom_card_before_it_is_logged():
    state = playing(FILE_BOTTOM)
    assert (filed(state), filed(state, 1), deck(state)[-2:]) == ([8], [1], [7, FILE_BOTTOM])


def test_friend_in_records_puts_the_stack_on_top_after_the_draw():
    state = do(declare(playing(FAST_TRACK), 13, 12), LetGo(1))
    assert (hand(state), deck(state)) == ([1, 2, 3, 9, 11], [13, 12, 4, 5, 6, 7, 8, FAST_TRACK])
    assert deck(do(declare(state, 9), LetGo(2)), 1)[-1] == 9  # it lasts one turn


def test_friend_in_records_is_no_help_after_an_accusation():
    state = do(table([1, 2, 3, 4, FAST_TRACK]), Pass(), Play(FAST_TRACK))
    assert deck(do(declare(state, 1), Accuse(1), Pass(), Pass()))[-1] == 1


def test_total_recall_files_a_card_that_is_called_right_for_extra_points():
    state = playing(CALL)
    assert RULES.view(state, 1).played.position == CALL
    assert refusal(state, 0, Call(9)) == "bad_call"
    assert refusal(state, 0, Pass()) == "not_now"
    state = do(state, Call(1))
    assert (filed(state), filed(state, 1), state.detectives[0].filed[0].worth) == ([1], [1], 4)


def test_total_recall_logs_a_card_that_is_called_wrong():
    state = do(playing(CALL), Call(5))
    assert (filed(state), deck(state)[-2:]) == ([], [1, CALL])


def test_stake_out_reorders_the_top_four():
    state = do(playing(ARRANGE), Place(3), Place(4), Place(1))
    assert deck(state) == [3, 4, 1, 2, 5, 6, 7, 8, ARRANGE]


def test_retrace_your_steps_reverses_the_deck():
    assert deck(playing(REVERSE, first=1), 1) == [8, 7, 6, 5, 4, 3, 2, 1, REVERSE]


def test_wiretap_shows_one_rivals_top_card_to_its_player_alone():
    state = playing(WIRETAP, 2, players=3)
    seen = [[(c.colour, c.position) for c in RULES.view(state, s).looking] for s in (0, 1, 2, None)]
    assert seen == [[("red", 6)], [], [], []]
    assert deck(do(state, Pass()), 2) == [6, 7, 8, 9, 10, 11, 12, 13]
    assert deck(do(state, Bury()), 2) == [7, 8, 9, 10, 11, 12, 13, 6]


def test_only_a_wiretap_takes_a_rival():
    state = do(table(EFFECTS), Pass())
    for action in (Play(WIRETAP), Play(WIRETAP, 0), Play(WIRETAP, 2), Play(CALL, 1)):
        assert refusal(state, 0, action) == "bad_rival"


def test_red_tape_makes_every_rival_log_two_cards():
    state = playing(RED_TAPE, first=1, players=3)
    assert [deck(state, seat)[-2:] for seat in range(3)] == [[1, 2], [8, RED_TAPE], [6, 7]]


def test_an_effect_card_scores_when_planted_and_not_when_played():
    state = do(declare(playing(FAST_TRACK), WIRETAP), LetGo(1))
    assert state.detectives[0].deck[-1].worth == 0
    assert do(state, File()).detectives[0].filed[0].worth == 6


def test_a_planted_card_that_is_drawn_again_has_to_be_planted_again():
    state = do(declare(playing(FAST_TRACK), ARRANGE), LetGo(1), Pass(), Pass(), Pass())
    state = do(declare(state, 1), LetGo(3), Pass(), Pass(), Pass())
    state = do(state, Pass(), Play(ARRANGE), Pass())
    assert (deck(state)[-1], state.detectives[0].deck[-1].worth) == (ARRANGE, 0)
