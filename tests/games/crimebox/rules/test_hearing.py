from dataclasses import replace

import pytest

from companion.game import Refused
from companion.games.crimebox.rules.actions import (
    Add,
    Close,
    Decide,
    Object,
    Point,
    Retell,
    Rule,
    Tell,
    Withdraw,
)
from companion.games.crimebox.rules.dispute import DISPUTE
from companion.games.crimebox.rules.hearing import Hearing
from companion.games.crimebox.rules.investigation import INVESTIGATION
from tests.games.crimebox.rules.playing import begin
from tests.support import BOARD, ruling

TELLER, RIVAL = 0, 1


def after(hearing, *steps):
    state = replace(begin(INVESTIGATION), hearing=hearing)
    for seat, action in steps:
        state = INVESTIGATION.apply(state, seat, action)
    return state.hearing or state.record[-1]


def examined(*doubts):
    return after(Hearing(BOARD, TELLER), (TELLER, Tell("One. Two.")), (None, Rule(ruling(*doubts))))


def test_a_story_with_no_objection_stands_until_a_player_objects():
    assert examined().stands is True
    objected = after(examined(), (RIVAL, Object("e1", "And the pills?")))
    assert objected.stands is None
    assert after(objected, (None, Decide(0, "sustained"))).stands is False


def test_an_addition_is_read_again_and_can_satisfy_the_arbiter():
    answered = after(examined("e1"), (TELLER, Add(0, " Three. ")))
    assert (answered.stage, answered.story) == ("reading", "One. Two.\n\nThree.")
    reread = after(answered, (None, Rule(ruling())))
    assert reread.stands is True
    assert reread.story[slice(*reread.challenges[0].answers[0].span)] == "Three."


def test_an_addition_can_raise_a_new_objection_or_revive_an_old_one():
    hearing = after(examined("e1"), (TELLER, Add(0, "Three.")), (None, Rule(ruling("e2"))))
    assert [c.is_open for c in hearing.challenges] == [False, True]
    hearing = after(hearing, (TELLER, Add(1, "Four.")), (None, Rule(ruling("e1"))))
    assert [c.is_open for c in hearing.challenges] == [True, False]


def test_pointing_tells_the_arbiter_where_to_look():
    assert after(examined("e1"), (TELLER, Point(0, 5, 9))).ruling_request.pointed == (
        ("e1", (5, 9)),
    )


def test_the_record_keeps_the_arbiters_view_beside_the_tables():
    hearing = after(
        examined("e1", "e2"),
        (None, Decide(0, "overruled")),
        (TELLER, Add(1, "Three.")),
        (None, Rule(ruling("e1"))),
        (None, Close()),
    )
    assert hearing.stands is True
    assert (hearing.challenges[0].dropped, hearing.challenges[0].decision) == (False, "overruled")
    assert [len(r.objections) for r in hearing.rulings] == [2, 1]


def test_an_objection_raised_while_the_arbiter_reads_is_kept():
    steps = (TELLER, Add(0, "Three.")), (RIVAL, Object("e2", "Why?")), (None, Rule(ruling()))
    assert [c.is_open for c in after(examined("e1"), *steps).challenges] == [False, True]


def test_a_chat_models_questions_are_kept_with_the_answers_to_them():
    told = after(Hearing(BOARD, TELLER), (TELLER, Tell("One.")))
    asked = after(told, (None, Rule(ruling("e1"), (("e1", "Well?"),))), (TELLER, Add(0, "Two.")))
    assert [(a.question, a.answer) for a in asked.ruling_request.answered] == [("Well?", "Two.")]
    [challenge] = after(asked, (None, Rule(ruling("e1"), (("e1", "And?"),)))).challenges
    assert (challenge.answers[0].pressed, challenge.pressed) == ("Well?", "And?")


def test_a_decision_can_be_taken_back():
    hearing = examined("e1")
    assert after(hearing, (None, Decide(0, "sustained")), (None, Decide(0, None))) == hearing


@pytest.mark.parametrize(
    ("seat", "action", "cause"),
    [
        (None, Close(), "not_now"),
        (TELLER, Decide(0, "overruled"), "not_now"),
        (TELLER, Object("e1", "Why?"), "not_now"),
        (TELLER, Rule(ruling()), "not_now"),
        (RIVAL, Add(0, "More."), "not_now"),
        (None, Decide(7, "overruled"), "not_now"),
        (RIVAL, Object("e99", "Why?"), "no_such_card"),
        (RIVAL, Object("e1", " "), "bad_question"),
        (TELLER, Point(0, 5, 99), "no_such_words"),
        (TELLER, Add(0, "\n"), "empty_story"),
        (TELLER, Add(0, "x" * 19_995), "story_too_long"),
    ],
)
def test_refusals(seat, action, cause):
    with pytest.raises(Refused) as caught:
        after(examined("e1"), (seat, action))
    assert caught.value.name == cause


def test_a_dispute_can_be_told_again_from_the_same_story():
    state = DISPUTE.start({"board": BOARD.to_json()})
    for action in (Tell("One."), Rule(ruling("e1")), Withdraw()):
        state = DISPUTE.apply(state, None, action)
    assert state == Hearing(BOARD, None, story="One.")


def test_the_tables_own_objections_wait_while_a_disputes_story_is_edited():
    state, own = DISPUTE.start({"board": BOARD.to_json()}), Object("place", "Was it locked?")
    first = (Tell("One."), Rule(ruling("e1")), own, Add(1, "It was open."))
    for action in (*first, Rule(ruling("e1")), Retell(), Tell("Two."), Rule(ruling())):
        state = DISPUTE.apply(state, None, action)
    [waiting] = state.challenges
    assert (waiting.objection.question, waiting.is_open) == ("Was it locked?", True)
