import pytest

from companion.games.case_closed.rules.actions import Assign, Done, Expend, Use
from companion.games.case_closed.rules.guide import card_of, hint, label, needs, told, why_unsolved
from tests.games.case_closed.support import (
    RULES,
    case,
    clue,
    criminal,
    detective,
    event,
    expended,
    new_game,
    piece,
    play,
    steps,
    table,
)
from tests.games.case_closed.test_games import built_deck


def reasons(state, wanted, seat=0):
    return why_unsolved(RULES.view(state, seat), wanted.id)


def test_the_reasons_name_the_missing_talents_and_clues():
    wanted = case((3, 2, 4), ("trace", "motive"), 4)
    assert reasons(table("movement", cases=[wanted]), wanted) == ["You have no detective to send."]
    state = table(
        "movement",
        cases=[wanted],
        headquarters=[detective(holding=[clue()])],
        face_up=[criminal((1, 0, 0), name="Forger")],
        face_down=[piece("obstacle", 1, (9, 9, 9))],
    )
    assert reasons(state, wanted) == [
        "Your detectives fall short by 2 intelligence and 2 nerve, with Forger against you.",
        "Your detectives need 1 motive clue, or else 3 more clues of any type.",
    ]


def test_the_needs_of_an_attempt_count_detectives_before_and_after_they_are_expended():
    wanted, sleuth = case((3, 2, 4), ("trace", "motive"), 4), detective(holding=[clue()])
    state = table("solve", cases=[wanted], sent=[sleuth], job=1, hand=[detective()])
    for moment in (state, play(state, 0, Expend(sleuth.id))):
        assert needs(moment.site, 0) == {
            "intelligence": "1 more intelligence",
            "charm": "",
            "nerve": "2 more nerve",
            "clues": "1 motive clue, or else 3 more clues of any type",
        }


def test_an_obstacles_extra_clue_is_a_reason():
    wanted, herring = case(), piece("obstacle", 1, effect=("always", "muddle", 1))
    state = table(
        "end", cases=[wanted], headquarters=[detective(holding=[clue()])], face_up=[herring]
    )
    assert reasons(state, wanted) == ["Your detectives need 1 more clue of any type."]


def test_only_detectives_that_can_still_go_are_counted():
    wanted, other, sleuth = case(), case(), detective(holding=[clue()])
    state = table("assignment", cases=[wanted, other], headquarters=[sleuth, detective((0, 0, 0))])
    assert reasons(state, wanted) == []
    assert len(reasons(play(state, 0, Assign(sleuth.id, other.id)), wanted)) == 2
    assert reasons(table("assignment", cases=[wanted], headquarters=[expended(sleuth)]), wanted)
    assert not reasons(table("end", cases=[wanted], headquarters=[expended(sleuth)]), wanted)


def test_the_lead_is_told_to_expend_before_passing():
    wanted, sleuth = case(), detective(holding=[clue()])
    state = table("solve", cases=[wanted], sent=[sleuth], job=1, hand=[detective()])
    assert reasons(state, wanted)[0].startswith("Expend your detectives")
    assert label(RULES.view(state, 0), Done(1, "solve")) == "Leave the case unsolved"
    state = play(state, 0, Expend(sleuth.id))
    assert reasons(state, wanted) == []
    assert label(RULES.view(state, 0), Done(1, "solve")) == "Close the case"


def test_a_challenge_is_labelled_with_its_scores_and_price():
    chase = event("conflict", "challenge", 1, "nerve", name="Chase")
    sleuth, thief = detective(name="Cadet"), criminal(name="Thief")
    state = table("conflict", cases=[case()], job=1, hand=[chase], sent=[sleuth], face_up=[thief])
    action = Use(chase.id, "conflict", thief.id, sleuth.id)
    words = "Play Chase: Cadet challenges Thief in nerve, 3 against 1 (1 job)"
    assert (label(RULES.view(state, 0), action), card_of(action)) == (words, chase.id)
    assert hint(RULES.view(state, 1)) == "Waiting for Ann."


@pytest.mark.parametrize("seed", range(4))
def test_every_moment_of_a_game_can_be_put_into_words(seed):
    start = new_game(3, seed, [built_deck(seed * 3 + seat) for seat in range(3)])
    for _, _, state in steps(start, seed, computers={0, 1}):
        for seat in (*state.waiting[:1], None):
            view = RULES.view(state, seat)
            assert 1 <= hint(view).count(".") <= 2
            assert told(view, view.happenings[-1]).endswith(".")
            assert all(r.endswith(".") for s in view.sites for r in why_unsolved(view, s.id))
            for action in RULES.legal_actions(state, seat):
                assert "None" not in label(view, action)
                assert card_of(action) is None or view.piece(card_of(action))
