"""Jurors go by what was said."""

import pytest

from companion.game import Refused
from companion.games.crimebox.rules.actions import Ask, Overrule, Reply, Rest, Rule
from companion.games.crimebox.rules.ruling import Objection
from companion.games.crimebox.rules.trial import TRIAL
from tests.games.crimebox.computer.courtroom import (
    LAWYER,
    PROSECUTOR,
    SHOT,
    SOBER,
    card,
    examined,
    indicted,
    pleaded,
    verdict,
)
from tests.support import ruling

WHISKY, ROPE = card("whisky"), card("rope")
WRONG_CAUSE, LEFT_OUT = {"autopsy": "shot her"}, {WHISKY: None}
MEND = "Greta drank the whisky at Hugo's that afternoon, to steady her nerves."


def votes(court):
    return [ballot.guilty for ballot in court.ballots]


def all_quote(court, words):
    return all(words in ballot.reason for ballot in court.ballots)


@pytest.mark.parametrize(
    ("speech", "flaws", "pleading"),
    [
        (SHOT, WRONG_CAUSE, "They say he shot her, but the autopsy says she was strangled."),
        (SHOT, WRONG_CAUSE, "she was STRANGELD, read the card"),
        (SOBER, LEFT_OUT, "You never heard a word about the scotch."),
        (SOBER, LEFT_OUT, "what about the whiskey then"),
    ],
)
def test_a_flaw_that_the_pleading_spells_out_acquits_with_no_question(speech, flaws, pleading):
    court = verdict(pleaded(indicted(speech, flaws), pleading))
    assert votes(court) == [False, False]
    assert all_quote(court, pleading)


@pytest.mark.parametrize(
    "pleading",
    ["It is an outrage.", "They never mentioned the rope!", "I could do with a whisky."],
)
def test_bluster_a_false_complaint_or_a_passing_word_does_not(pleading):
    court = verdict(pleaded(indicted(SOBER, LEFT_OUT), pleading))
    assert votes(court) == [True, True]
    assert all_quote(court, pleading)


def test_to_repeat_the_prosecutions_mistake_is_not_held_against_the_defence():
    pleading = "They say that he shot her. The autopsy says otherwise."
    assert not pleaded(indicted(SHOT, WRONG_CAUSE), pleading, **WRONG_CAUSE).court.plea.slips


def test_a_confession_and_an_idle_question_on_the_flawed_card_convict():
    state = pleaded(indicted(SHOT, WRONG_CAUSE), "My client is guilty.")
    state = examined(state, "autopsy", "What is your favourite colour?", "Blue.", **WRONG_CAUSE)
    court = verdict(state)
    assert votes(court) == [True, True]
    assert all_quote(court, "My client is guilty.")
    assert court.exchanges[0].idle


def test_a_question_counts_for_what_it_asks_wherever_it_is_filed():
    state = pleaded(indicted(SOBER, LEFT_OUT))
    assert not verdict(examined(state, ROPE, "Whose was the whisky?", "")).convicted
    elsewhere = examined(state, WHISKY, "Who had the rope?", "Marcus did.", **LEFT_OUT)
    assert elsewhere.court.exchanges[0].about == ROPE
    assert verdict(elsewhere).convicted


@pytest.mark.parametrize(
    "answer",
    [
        "I made the whole story up. Marcus is innocent",
        "ok maybe it was Hugo",
        "Honestly, he didn't do it.",
        "We have no evidence against him.",
        "Well, it can't have been him.",
        "Greta killed herself, I think.",
    ],
)
def test_an_admission_acquits_and_earns_no_tick(answer):
    court = verdict(examined(pleaded(indicted()), ROPE, "Did Marcus have the rope?", answer))
    assert votes(court) == [False, False]
    assert court.exchanges[0].standing == "flaw"
    assert all_quote(court, court.exchanges[0].concession)
    assert court.exchanges[0].concession in answer


@pytest.mark.parametrize(
    "answer",
    [
        "If Marcus is innocent, why did he bring the rope to the greenhouse?",
        "You say that Marcus is innocent, but he carried it there in his coat.",
        "Marcus did not kill Greta with the pills. He used the rope.",
    ],
)
def test_words_that_only_sound_like_an_admission_are_none(answer):
    assert verdict(examined(pleaded(indicted()), ROPE, "Did he have the rope?", answer)).convicted


def test_an_answer_mends_a_flaw_unless_it_breaks_another_card():
    state = pleaded(indicted(SOBER, LEFT_OUT), "They left out the whisky.")
    mended = verdict(examined(state, WHISKY, "And the whisky?", MEND))
    assert votes(mended) == [True, True]
    assert all_quote(mended, MEND)
    slip = "Marcus poisoned her with the whisky."
    broken = verdict(examined(state, WHISKY, "And the whisky?", slip, autopsy=slip))
    assert votes(broken) == [False, False]
    assert all_quote(broken, slip)


def test_a_mistake_may_be_taken_back_but_not_shrugged_off():
    state, question = pleaded(indicted(SHOT, WRONG_CAUSE)), "Shot or strangled?"
    retraction = "I misspoke. The revolver jammed, so Marcus strangled her with the rope."
    for answer, convicted in ((retraction, True), ("Strangled, shot, who cares", False)):
        court = verdict(examined(state, "autopsy", question, answer, **WRONG_CAUSE))
        assert court.convicted == convicted


def test_a_contradiction_is_not_mended_by_saying_it_again():
    state = pleaded(indicted(SHOT, WRONG_CAUSE))
    court = verdict(examined(state, "autopsy", "Shot or strangled?", "Marcus shot her, at dusk."))
    assert (court.exchanges[0].after, court.convicted) == ("flaw", False)


def test_a_slip_counts_that_shows_only_when_the_answer_is_read_by_itself():
    answer = "Marcus threw the rope in the river."
    state = TRIAL.apply(pleaded(indicted()), LAWYER, Ask(ROPE, "Where is the rope?"))
    state = TRIAL.apply(state, PROSECUTOR, Reply(0, answer))
    assert TRIAL.ruling_request(state).apart.case.story == answer
    apart = (Objection(ROPE, "How?", True, ((0, len(answer)),)),)
    assert all_quote(verdict(TRIAL.apply(state, None, Rule(ruling(), apart=apart))), answer)


def test_to_duck_a_fair_question_costs_even_a_sound_case():
    state, question = pleaded(indicted()), "Why would Marcus use a rope?"
    assert not verdict(examined(state, ROPE, question, "Trust me, just look at him.")).convicted
    assert not verdict(examined(state, ROPE, question, "Yeah. I bought one last year.")).convicted
    assert verdict(examined(state, ROPE, question, "A shot would have been heard.")).convicted
    assert verdict(examined(state, ROPE, "What colour was the rope?", "No idea.")).convicted


def test_a_solo_prosecutor_may_overrule_the_arbiter_and_take_that_back():
    state = pleaded(indicted(SOBER, LEFT_OUT, people=[PROSECUTOR]))
    state = examined(state, WHISKY, "Why leave out the whisky?", MEND, **LEFT_OUT)
    overruled = TRIAL.apply(state, PROSECUTOR, Overrule(WHISKY))
    assert [verdict(s).convicted for s in (state, overruled)] == [False, True]
    assert TRIAL.apply(overruled, PROSECUTOR, Overrule(WHISKY)) == state


def test_a_solo_lawyer_may_insist_on_a_point_that_they_raised():
    state = pleaded(indicted(people=[LAWYER]), "The rope makes no sense.")
    overruled = [TRIAL.apply(state, LAWYER, Overrule(about)) for about in (ROPE, WHISKY)]
    assert [verdict(s).convicted for s in (state, *overruled)] == [True, False, True]


def test_only_a_solo_player_overrules_and_the_jury_waits_for_them():
    with pytest.raises(Refused):
        TRIAL.apply(pleaded(indicted(people=[0, 1])), PROSECUTOR, Overrule(ROPE))
    solo = pleaded(indicted(people=[PROSECUTOR]))
    assert Overrule() not in TRIAL.legal_actions(solo, LAWYER)
    assert Rest() not in TRIAL.legal_actions(solo, PROSECUTOR)
    assert Rest() in TRIAL.legal_actions(TRIAL.apply(solo, LAWYER, Rest()), PROSECUTOR)
