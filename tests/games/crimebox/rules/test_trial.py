import pytest

from companion.game import Outcome, Refused
from companion.games.crimebox.rules.actions import (
    Accuse,
    Ask,
    Contribute,
    Deliberate,
    Draw,
    Play,
    Reply,
    Rest,
    Skip,
    Tell,
    Vote,
)
from companion.games.crimebox.rules.trial import TRIAL, thinnest_areas
from tests.games.crimebox.rules.playing import after, begin, read, refusal, with_cards

PROSECUTOR, DEFENCE = 0, 1
START = begin(TRIAL, 4)


def examined(players=4):
    state = after(TRIAL, begin(TRIAL, players), (0, Accuse("suspect1")), (0, Tell("She did it.")))
    return read(TRIAL, TRIAL.apply(read(TRIAL, state, "place"), DEFENCE, Tell("She did not.")))


def jury_out(players=4):
    return after(TRIAL, examined(players), (PROSECUTOR, Rest()), (DEFENCE, Rest()))


def test_roles_are_kept_as_picked_and_the_rest_fill_the_gaps():
    state = begin(TRIAL, 5, picks=[None, "prosecutor", None, "suspect3", "prosecutor"])
    assert state.roles == ("suspect1", "prosecutor", "suspect2", "suspect3", "prosecutor")
    assert TRIAL.waiting_for(state) == (1, 4)


@pytest.mark.parametrize(
    ("picks", "cause"),
    [
        (["prosecutor", "prosecutor", None, None], "Nobody is lawyer 3"),
        (["suspect1"] * 3 + [None] * 3, "At most two players can be lawyer 1"),
        (["judge", None, None, None], "A role is"),
    ],
)
def test_every_role_needs_one_or_two_players(picks, cause):
    with pytest.raises(Refused, match=cause):
        begin(TRIAL, len(picks), picks=picks)


def test_a_team_of_two_plays_as_one_and_shares_its_cards():
    drawn = TRIAL.apply(begin(TRIAL, 5), 0, Draw("report"))
    assert [len(TRIAL.view(drawn, seat).spread.hand) for seat in range(5)] == [2, 0, 0, 0, 2]
    assert TRIAL.waiting_for(TRIAL.apply(drawn, 4, Play(0, "victim"))) == (1,)


def test_the_prosecutor_plays_where_there_are_fewest_cards():
    state = START
    for seat, area in enumerate(("victim", "suspect1", "suspect2", "suspect3")):
        state = after(TRIAL, state, (seat, Draw("report")), (seat, Play(0, area)))
    assert refusal(TRIAL, state, 0, Draw("relation")) == "thinnest_area"
    drawn = TRIAL.apply(state, 0, Draw("evidence"))
    assert refusal(TRIAL, drawn, 0, Play(0, "victim")) == "thinnest_area"
    assert {a.area for a in TRIAL.legal_actions(drawn, 0) if isinstance(a, Play)} == {"scene"}


def test_a_full_area_does_not_count_as_the_thinnest():
    spread = TRIAL.view(with_cards(TRIAL, START, 28), None).spread
    assert len(thinnest_areas(spread)) == 1
    assert thinnest_areas(TRIAL.view(with_cards(TRIAL, START, 29), None).spread) == []


def test_on_a_full_board_the_prosecutor_must_accuse():
    full = with_cards(TRIAL, START, 29)
    legal = [TRIAL.legal_actions(full, seat) for seat in range(4)]
    assert legal == [[Accuse("suspect1"), Accuse("suspect2"), Accuse("suspect3")], [], [], []]
    assert TRIAL.outcome(TRIAL.apply(full, 0, Skip())) == Outcome("dismissed", (1, 2, 3))


def test_an_accusation_can_interrupt_a_lawyer_whose_cards_then_go_back():
    drawn = TRIAL.apply(with_cards(TRIAL, START, 8), 1, Draw("report"))
    assert refusal(TRIAL, drawn, 1, Accuse("suspect2")) == "not_now"
    accused = TRIAL.apply(drawn, PROSECUTOR, Accuse("suspect2"))
    assert (accused.spread.hand, accused.spread.piles["report"][-2:]) == ((), drawn.spread.hand)
    assert TRIAL.view(accused, None).court.sides == ("prosecution", None, "defence", None)


def test_nobody_interrupts_a_speech_but_a_partner_may_complete_it():
    state = after(TRIAL, begin(TRIAL, 5), (0, Accuse("suspect1")), (0, Contribute("One.")))
    assert TRIAL.waiting_for(state) == (0, 4)
    ruling_request = TRIAL.ruling_request(TRIAL.apply(state, 4, Tell("Two.")))
    assert (ruling_request.case.story, ruling_request.accused, ruling_request.partial) == (
        "One.\n\nTwo.",
        "suspect1",
        False,
    )


def test_only_the_defence_is_briefed_until_the_verdict():
    def briefed(state):
        return [bool(TRIAL.view(state, seat).court.indictment.ruling) for seat in (0, 1, 2, None)]

    assert briefed(jury_out()) == [False, True, False, False]
    assert all(briefed(after(TRIAL, jury_out(), (2, Vote(True)), (3, Vote(True)))))


def test_both_sides_ask_and_the_jury_goes_out_only_once_all_is_answered():
    state = after(TRIAL, examined(), (1, Ask("place", "Where?")), (0, Ask("motive", "Who else?")))
    assert refusal(TRIAL, state, 2, Ask("place", "May I?")) == "not_now"
    assert refusal(TRIAL, state, 1, Reply(0, "My own.")) == "not_now"
    state = after(
        TRIAL, state, (0, Rest()), (1, Rest()), (1, Reply(1, "")), (0, Reply(0, "There."))
    )
    assert (state.court.phase, TRIAL.ruling_request(state).case.story) == (
        "cross-examination",
        "She did it.\n\nThere.",
    )
    court = TRIAL.view(read(TRIAL, state), 2).court
    assert court.phase == "deliberation"
    assert [(e.before, e.answer.text, e.after) for e in court.exchanges] == [
        ("doubt", "There.", "fits"),
        ("fits", "", "fits"),
    ]


def test_a_side_has_six_questions():
    state = after(TRIAL, examined(), *[(DEFENCE, Ask("place", "Where?"))] * 6)
    assert refusal(TRIAL, state, DEFENCE, Ask("place", "Where?")) == "not_now"


def test_only_jurors_deliberate_and_see_it_even_afterwards():
    state = TRIAL.apply(jury_out(), 2, Deliberate("MARKER"))
    assert refusal(TRIAL, state, DEFENCE, Deliberate("Psst.")) == "not_now"
    for moment in (state, after(TRIAL, state, (2, Vote(True)), (3, Vote(True)))):
        sees = ["MARKER" in repr(TRIAL.view(moment, seat)) for seat in (0, 1, 2, 3, None)]
        assert sees == [False, False, True, True, False]


def test_a_vote_is_hidden_and_can_be_changed_until_all_are_in():
    guilty, not_guilty = (TRIAL.apply(jury_out(), 2, Vote(vote)) for vote in (True, False))
    assert all(TRIAL.view(guilty, seat) == TRIAL.view(not_guilty, seat) for seat in (0, 1, 3, None))
    assert TRIAL.apply(guilty, 2, Vote(False)) == not_guilty


@pytest.mark.parametrize(
    ("votes", "outcome"),
    [
        ((True, True, True, False), Outcome("guilty", (0, 2, 3, 4, 6, 7))),
        ((True, True, False, False), Outcome("acquitted", (1, 2, 3, 5, 6, 7))),
        ((False, True, False, False), Outcome("acquitted", (1, 2, 3, 5, 6, 7))),
        ((True, None, None, None), Outcome("guilty", (0, 2, 3, 4, 6, 7))),
    ],
)
def test_each_juror_votes_a_tie_acquits_and_jurors_win_either_way(votes, outcome):
    thumbs = [Skip() if vote is None else Vote(vote) for vote in votes]
    assert (
        TRIAL.outcome(after(TRIAL, jury_out(8), *zip((2, 3, 6, 7), thumbs, strict=True))) == outcome
    )


def test_a_trial_goes_on_without_an_absent_lawyer_but_not_without_an_indictment():
    accused = TRIAL.apply(START, 0, Accuse("suspect1"))
    assert TRIAL.outcome(TRIAL.apply(accused, 0, Skip())).reason == "dismissed"
    state = TRIAL.apply(read(TRIAL, TRIAL.apply(accused, 0, Tell("So."))), DEFENCE, Skip())
    state = after(TRIAL, state, (0, Ask("place", "Well?")), (0, Rest()), (DEFENCE, Skip()))
    assert state.court.phase == "deliberation"
