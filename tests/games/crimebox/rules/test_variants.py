"""Investigation team, elite investigators and the closed folder."""

import pytest

from companion.game import Outcome, Refused
from companion.games.crimebox.rules.actions import (
    Add,
    Announce,
    Contribute,
    NextCase,
    Pass,
    Revise,
    Submit,
    Tell,
)
from companion.games.crimebox.rules.closed_folder import CLOSED_FOLDER
from companion.games.crimebox.rules.elite import ELITE
from companion.games.crimebox.rules.investigation import TEAM
from tests.games.crimebox.rules.playing import (
    after,
    attempt,
    begin,
    heard,
    read,
    refusal,
    solvable,
    with_cards,
)

CALLED = TEAM.apply(solvable(TEAM, begin(TEAM)), 1, Announce())


def test_a_team_tells_one_story_and_shares_the_win():
    told = after(
        TEAM, CALLED, (1, Contribute("One.")), (0, Contribute("Two.")), (2, Tell("Three."))
    )
    assert TEAM.ruling_request(told).case.story == "One.\n\nTwo.\n\nThree."
    assert heard(TEAM, told, "overruled").outcome == Outcome("solved", (0, 1, 2))


def test_a_part_is_reworded_or_struck_out_by_its_author_alone():
    state = after(TEAM, CALLED, (1, Contribute("One.")), (0, Contribute("Two.")))
    assert refusal(TEAM, state, 0, Revise(0, "Mine now.")) == "not_now"
    state = after(TEAM, state, (1, Revise(0, "")), (0, Revise(1, "Deux.")), (2, Tell()))
    assert state.hearing.story == "Deux."


def test_a_team_cannot_tell_nothing_or_too_much():
    assert refusal(TEAM, CALLED, 0, Tell()) == "empty_story"
    long = TEAM.apply(CALLED, 0, Contribute("x" * 15_000))
    assert refusal(TEAM, long, 1, Contribute("y" * 6_000)) == "story_too_long"


def test_any_team_mate_answers_and_the_story_is_kept_after_a_failure():
    doubted = read(TEAM, TEAM.apply(CALLED, 1, Tell("One.")), "place")
    failed = heard(TEAM, TEAM.apply(doubted, 2, Add(0, "Two.")), "sustained")
    assert (failed.outcome, failed.speech.text) == (None, "One.\n\nTwo.")


def solved_by(state, seat, cards):
    return attempt(ELITE, with_cards(ELITE, state, cards), seat, "overruled")


def test_a_case_is_worth_the_cards_played_and_the_most_points_win():
    state = solved_by(begin(ELITE, cases=2), 2, 27)
    assert (ELITE.view(state, None).points, ELITE.outcome(state)) == ((0, 0, 20), None)
    state = ELITE.apply(state, None, NextCase())
    assert (ELITE.waiting_for(state), len(ELITE.view(state, None).board)) == ((1,), 7)
    state = solved_by(state, 0, 28)
    assert ELITE.view(state, None).points == (21, 0, 20)
    assert ELITE.outcome(state) == Outcome("most_points", (0,))
    assert refusal(ELITE, state, None, NextCase()) == "game_over"


def test_tied_leaders_share_the_series():
    state = ELITE.apply(solved_by(begin(ELITE, cases=2), 2, 28), None, NextCase())
    assert ELITE.outcome(solved_by(state, 0, 28)).winners == (0, 2)


def test_a_series_in_which_nothing_is_solved_has_no_winner():
    state = with_cards(ELITE, begin(ELITE, players=2, cases=1), 29)
    assert ELITE.outcome(after(ELITE, state, (0, Pass()), (1, Pass()))) == Outcome("unsolved", ())


@pytest.mark.parametrize("cases", [0, 11, "3"])
def test_the_length_of_a_series_is_checked(cases):
    with pytest.raises(Refused, match="1 to 10 cases"):
        begin(ELITE, cases=cases)


def test_solutions_to_a_closed_folder_are_heard_in_order_and_the_first_valid_one_wins():
    state = begin(CLOSED_FOLDER)
    assert len(state.board) == 29
    state = after(CLOSED_FOLDER, state, *((seat, Submit(f"By {seat}.")) for seat in (2, 0, 1)))
    assert refusal(CLOSED_FOLDER, state, 0, Submit("Again.")) == "not_now"
    assert "By 0" not in repr(CLOSED_FOLDER.view(state, 1))
    state = CLOSED_FOLDER.apply(heard(CLOSED_FOLDER, state, "sustained"), 2, Submit("Better."))
    assert CLOSED_FOLDER.view(state, None).queued == (1, 2)
    assert CLOSED_FOLDER.outcome(heard(CLOSED_FOLDER, state, "overruled")) == Outcome(
        "solved", (0,)
    )


def test_a_closed_folder_goes_unsolved_once_everyone_has_given_up():
    state = after(CLOSED_FOLDER, begin(CLOSED_FOLDER, players=2), (1, Pass()))
    assert refusal(CLOSED_FOLDER, state, 1, Submit("Wait.")) == "not_now"
    assert CLOSED_FOLDER.outcome(CLOSED_FOLDER.apply(state, 0, Pass())) == Outcome("unsolved", ())
