import pytest

from companion.game import Outcome
from companion.games.case_closed.rules.actions import (
    Assign,
    AssignAll,
    Expend,
    ExpendAll,
    Reveal,
    Use,
)
from companion.games.case_closed.rules.cards import Talents
from companion.games.case_closed.rules.solving import required
from tests.games.case_closed.support import (
    RULES,
    case,
    clue,
    criminal,
    detective,
    discards,
    done,
    event,
    expended,
    ids,
    piece,
    play,
    refused,
    table,
)


def attempt(wanted, held, talents=(5, 2, 2), **zones):
    """One detective, with these clues, is expended at the case."""
    sleuth = detective(talents, holding=held)
    return play(table("solve", cases=[wanted], sent=[sleuth], **zones), 0, Expend(sleuth.id))


def test_detectives_go_to_one_case_each_or_stay_at_home():
    own, rivals, team = case(), case(owner=1), [detective() for _ in range(4)]
    other = detective(owner=1)
    state = table("assignment", cases=[own, rivals], headquarters=[*team, other])
    assert refused(state, 1, Assign(other.id, own.id)) == "not_your_turn"
    state = play(state, 0, Assign(team[0].id, rivals.id), Assign(team[1].id, rivals.id))
    assert refused(state, 0, Assign(team[0].id, own.id)) == "already_assigned"
    state = done(play(state, 0, Assign(team[2].id, own.id)), 0)
    assert (state.site.id, ids(state.site.detectives)) == (rivals.id, ids(team[:2]))
    assert state.players[0].headquarters == (team[3],)
    state = done(state, 0)
    assert (state.lead, state.site.id) == (0, own.id)
    state = done(state, 0)
    assert (state.lead, state.step) == (1, "assignment")
    assert ids(state.players[0].headquarters) == ids(team)


def test_a_whole_team_solves_a_rivals_case_in_two_taps():
    wanted, team = case((4, 4, 4), owner=1), [detective(holding=[clue()]), detective()]
    state = table("assignment", cases=[wanted], headquarters=team)
    state = play(state, 0, AssignAll(wanted.id), ExpendAll())
    assert [player.solved for player in state.players] == [(wanted,), ()]


def test_a_criminal_is_revealed_for_its_cost_in_either_of_the_first_two_sub_steps():
    wanted, thief, sleuth = case(), criminal(cost=2), detective()
    state = table("assignment", cases=[wanted], crime=3, headquarters=[sleuth], face_down=[thief])
    conflict = play(state, 0, Assign(sleuth.id, wanted.id))
    assert (state.waiting, conflict.step, conflict.waiting) == ((0,), "conflict", (1,))
    for moment in (state, conflict):
        shown = play(moment, 1, Reveal(thief.id))
        assert (shown.sites[wanted.id].criminal, shown.players[1].crime) == (thief, 1)
        assert shown.sites[wanted.id].face_down == ()
    assert refused(done(conflict, 1), 1, Reveal(thief.id)) == "wrong_step"


def test_a_case_has_one_face_up_criminal_but_obstacles_do_not_count():
    first, second, fog, dear = (
        criminal(),
        criminal(owner=0),
        piece("obstacle", 1),
        criminal(owner=0, cost=4),
    )
    state = table(
        "assignment",
        cases=[case()],
        crime=3,
        headquarters=[detective()],
        face_down=[first, second, fog, dear],
    )
    assert refused(state, 0, Reveal(dear.id)) == "too_dear"
    state = play(state, 1, Reveal(first.id), Reveal(fog.id))
    assert refused(state, 0, Reveal(second.id)) == "one_criminal"


def test_a_revealed_bluff_is_only_discarded():
    bluff = clue(owner=1, effect=("arrival", "gain_job", 1))
    state = table("conflict", cases=[case()], sent=[detective()], face_down=[bluff])
    state = play(state, 1, Reveal(bluff.id))
    assert discards(state, 1) == {bluff.id}
    assert (state.site.face_up, state.players[1].job, state.players[1].crime) == ((), 0, 0)


def test_there_is_no_challenge_without_an_effect():
    sleuth, thief = detective(), criminal()
    state = table(
        "conflict", cases=[case()], job=1, hand=[detective()], sent=[sleuth], face_up=[thief]
    )
    assert refused(state, 0, Use(sleuth.id, "conflict", thief.id, sleuth.id)) == "no_effect"


@pytest.mark.parametrize(("nerve", "loser"), [(1, "criminal"), (2, None), (3, "detective")])
def test_the_lower_talent_loses_a_challenge_and_is_discarded_with_what_it_holds(nerve, loser):
    sleuth = detective((9, 9, 2), effect=("conflict", "challenge", 0, "nerve"), holding=[clue()])
    thief = criminal((0, 0, nerve - 1), holding=[piece("gadget", 1, (0, 0, 1))])
    state = table("conflict", cases=[case()], sent=[sleuth], face_up=[thief])
    state = play(state, 0, Use(sleuth.id, "conflict", thief.id, sleuth.id))
    lost = {"criminal": thief.parts, "detective": sleuth.parts, None: ()}[loser]
    assert discards(state, 0) | discards(state, 1) == ids(lost)
    assert loser == "detective" or state.in_play(sleuth.id).expended


def test_a_criminal_challenges_only_detectives_at_its_case():
    there, home = detective((1, 1, 1)), detective((1, 1, 1))
    thug = criminal((0, 0, 2), effect=("conflict", "challenge", 0, "nerve"))
    state = table("conflict", cases=[case()], sent=[there], headquarters=[home], face_up=[thug])
    assert refused(state, 1, Use(thug.id, "conflict", home.id, thug.id)) == "bad_target"
    assert discards(play(state, 1, Use(thug.id, "conflict", there.id, thug.id)), 0) == {there.id}


def test_a_seat_that_passed_may_answer_a_later_action():
    sleuth, fog = detective(effect=("conflict", "clear")), piece("obstacle", 1)
    state = table("conflict", cases=[case()], sent=[sleuth], face_up=[fog], face_down=[criminal()])
    state = play(done(state, 1), 0, Use(sleuth.id, "conflict", fog.id))
    assert (state.step, state.waiting) == ("conflict", (1,))


def test_detectives_lower_the_talents_and_criminals_raise_them_for_one_attempt():
    wanted, thief = case((4, 4, 4)), criminal((1, 0, 0))
    team = [detective(holding=[clue()]), detective()]
    state = table("solve", cases=[wanted], sent=team, face_up=[thief])
    state = play(state, 0, Expend(team[0].id))
    assert required(state.site, 0) == Talents(2, 2, 2)
    assert refused(state, 0, Expend(team[0].id)) == "expended"
    state = play(state, 0, Expend(team[1].id))
    assert done(state, 1).players[0].solved == (wanted,)
    state = play(state, 1, Expend(thief.id))
    assert (state.players[0].solved, ids(state.players[0].headquarters)) == ((), ids(team))
    assert required(state.sites[wanted.id], 0) == Talents(4, 4, 4)
    assert state.sites[wanted.id].criminal == expended(thief)
    assert discards(state, 0) == set()


@pytest.mark.parametrize("talents", [(1, 9, 9), (9, 1, 9), (9, 9, 1)])
def test_all_three_talents_must_be_met(talents):
    assert attempt(case(), [clue()], talents).players[0].solved == ()


@pytest.mark.parametrize(
    ("held", "used"),
    [
        (["trace", "motive"], 2),
        (["witness", "motive", "witness", "trace"], 2),
        (["trace", "trace", "witness"], 0),
        (["witness"] * 4, 4),
        (["witness"] * 5, 4),
    ],
)
def test_a_case_takes_the_right_clues_or_more_of_any(held, used):
    clues = [clue(clue_type) for clue_type in held]
    state = attempt(case(right=("trace", "motive"), of_any=4), clues)
    assert (len(state.players[0].solved), len(discards(state, 0))) == (bool(used), used)
    kept = state.players[0].headquarters[0].clues
    assert len(kept) == len(held) - used
    assert not used or all(p.card.clue == "witness" for p in kept)


def test_clues_at_the_headquarters_do_not_count():
    state = attempt(case(), [], headquarters=[detective(holding=[clue()])])
    assert state.players[0].solved == ()


def test_solving_discards_every_problem_card_at_the_case():
    found, own, hidden = clue(), clue(), criminal()
    thief = expended(criminal(holding=[piece("gadget", 1)]))
    state = attempt(case(), [found], face_up=[thief], face_down=[own, hidden])
    assert discards(state, 0) == {found.id, own.id}
    assert discards(state, 1) == ids([*thief.parts, hidden])
    assert (state.sites, state.players[1].planted) == ({}, ())


def test_obstacles_hinder_only_rivals_and_the_leads_criminal_takes_no_part():
    for owner in (0, 1):
        fog = piece("obstacle", owner, (0, 1, 0))
        state = attempt(case(), [clue()], face_up=[fog, criminal(owner=0)])
        assert len(state.players[0].solved) == (owner == 0)


def test_the_third_case_wins_at_once():
    assert attempt(case(), [clue()], solved=[case()]).outcome is None
    state = attempt(case(), [clue()], solved=[case(), case()], headquarters=[detective(owner=1)])
    assert RULES.outcome(state) == Outcome("three_cases", (0,))
    assert RULES.legal_actions(state, 1) == []


def test_a_seat_is_asked_whenever_its_hidden_cards_might_let_it_act():
    def asked(**zones):
        return table("conflict", cases=[case()], sent=[detective()], **zones).waiting == (1,)

    trick = event("conflict", "stall", owner=1)
    assert asked(face_down=[criminal(cost=9)])
    assert asked(face_up=[criminal()], hand=[detective(owner=1)], job=1)
    assert not asked(face_up=[criminal()], hand=[trick], job=0)
    assert not asked(hand=[trick], job=1)
