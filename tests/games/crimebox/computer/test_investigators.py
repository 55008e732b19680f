from dataclasses import replace
from random import Random

import pytest

from companion.games.crimebox.computer import answering, decide, habits, rival, team_mate
from companion.games.crimebox.computer.phrases import say
from companion.games.crimebox.computer.storyteller import compose
from companion.games.crimebox.decks.deck import deal
from companion.games.crimebox.rules.actions import (
    Add,
    Announce,
    Close,
    Contribute,
    Decide,
    Drop,
    Object,
    Point,
    Rule,
    Tell,
)
from companion.games.crimebox.rules.investigation import INVESTIGATION, TEAM
from companion.games.crimebox.rules.ruling import CardFinding, Objection
from companion.games.crimebox.rules.slots import cards_needed
from evaluation.stories import runs
from tests.games.crimebox.computer.support import ask, let_play, set_up, simulate
from tests.support import ruling

BOARD = deal(5, 20)
STORY = compose(BOARD, "suspect1", Random(0)).story
OPENING = f"The culprit is {BOARD.name('suspect1')}, who killed {BOARD.name('victim')} for money."


def called(rules, seat=0):
    state = rules.start(set_up(rules, 3, 0))
    state = replace(state, spread=replace(state.spread, board=BOARD))
    return rules.apply(state, seat, Announce())


def heard(*sure, doubts=()):
    """Seat 0's story, with a scripted ruling."""
    scripted = ruling(*doubts, board=BOARD)
    scripted = replace(
        scripted,
        cards={**scripted.cards, **dict.fromkeys(sure, CardFinding("contradicted"))},
        objections=(*(Objection(card, "How?", sure=True) for card in sure), *scripted.objections),
    )
    state = INVESTIGATION.apply(called(INVESTIGATION), 0, Tell(STORY))
    return INVESTIGATION.apply(state, None, Rule(scripted))


def test_a_rival_lets_everyone_have_a_turn_before_it_solves():
    for seed in range(4):
        steps = simulate(INVESTIGATION, 4, seed)
        boards = [step.before.spread.board for step in steps]
        solvable = next(board for board in boards if not any(cards_needed(board).values()))
        call = next(step for step in steps if step.action == Announce())
        assert len(call.before.spread.board) >= len(solvable) + 4


@pytest.fixture
def curious(monkeypatch):
    monkeypatch.setattr(rival, "CURIOUS", 1)


def passed_over():
    """A story of one sentence, which a scripted arbiter has let pass."""
    state = INVESTIGATION.apply(called(INVESTIGATION), 0, Tell(OPENING))
    return INVESTIGATION.apply(state, None, Rule(ruling(board=BOARD)))


def test_a_rival_never_repeats_the_arbiters_objection(curious):
    assert ask(INVESTIGATION, heard("autopsy"), 1) is None
    state = INVESTIGATION.apply(called(INVESTIGATION), 0, Tell(OPENING))
    state, done = let_play(INVESTIGATION, state, 1, 2)
    assert len(state.hearing.challenges) > 5
    assert not done


@pytest.mark.parametrize("mends", [True, False])
def test_one_rival_asks_about_a_card_it_missed_and_drops_that_if_the_answer_tells_it(
    curious, mends
):
    state, (objection,) = let_play(INVESTIGATION, passed_over(), 1, 2)
    told = compose(BOARD, "suspect1", Random(0)).passage(objection.about)
    state = INVESTIGATION.apply(state, 0, Add(0, told if mends else "Never you mind."))
    state = INVESTIGATION.apply(state, None, Rule(ruling(board=BOARD)))
    state, done = let_play(INVESTIGATION, state, 1, 2)
    assert done == ([Drop(0)] if mends else [])
    assert state.hearing.stands is (True if mends else None)


def test_a_rival_answers_each_objection_once():
    state, _ = let_play(INVESTIGATION, called(INVESTIGATION, 1), 1)
    state = INVESTIGATION.apply(state, 0, Object("place", "Why there?"))
    state, done = let_play(INVESTIGATION, state, 1)
    assert [type(action) for action in done] == [Add]
    assert "body was found there" in done[0].text
    assert all(len(challenge.answers) <= 1 for challenge in state.hearing.challenges)


def test_a_rival_points_at_what_it_has_said_and_never_says_it_again():
    state, _ = let_play(INVESTIGATION, called(INVESTIGATION, 1), 1)
    cards = BOARD.of_kind("evidence", "lab", "report", "relation")
    for card in cards:
        state = INVESTIGATION.apply(state, 0, Object(card.id, "And this?"))
    state, done = let_play(INVESTIGATION, state, 1)
    assert len(done) == len(cards)
    assert Point in map(type, done)
    assert len(set(told := runs(state.hearing.story, 9))) == len(told)


@pytest.mark.parametrize("rules", [INVESTIGATION, TEAM])
def test_no_story_of_a_simulated_game_says_anything_twice(rules):
    for hearing in simulate(rules, 3, 41)[-1].after.record:
        assert len(set(told := runs(hearing.story, 9))) == len(told)


def test_an_answer_does_not_put_an_old_clause_in_a_new_sentence():
    story = "He had been married to her for twenty years. The rest is known."
    motive = "Dario quarrelled with Greta one night because he had been married to her for years."
    assert answering.unsaid(f"{motive} He hid the rope.", story) == "He hid the rope."


def test_a_rivals_slip_says_nothing_untrue_of_a_card():
    for seed in range(12):
        assert habits.forgetful_solution(deal(seed), "suspect2").flaw.kind == "left_out"


def test_the_table_sustains_what_the_teller_concedes():
    state = INVESTIGATION.apply(
        heard(doubts=["autopsy"]), 0, Add(0, say("rival", "stumped", Random(0)))
    )
    state = INVESTIGATION.apply(state, None, Rule(ruling("autopsy", board=BOARD)))
    legal = INVESTIGATION.legal_actions(state, None)
    assert decide(INVESTIGATION.view(state, None), legal) == Decide(0, "sustained")


def test_a_team_mate_helps_a_little_and_leaves_the_telling_to_the_caller():
    state, done = let_play(TEAM, called(TEAM), 1)
    assert not done
    state, done = let_play(TEAM, TEAM.apply(state, 0, Contribute(OPENING)), 1)
    assert [type(action) for action in done] == [Contribute]
    assert state.hearing.stage == "telling"
    state, done = let_play(TEAM, TEAM.apply(state, 0, Tell()), 1)
    assert [type(action) for action in done] == [Add] * team_mate.MOST_ADDED
    assert state.hearing.stands is None


def test_the_table_sustains_only_what_the_arbiter_is_sure_of():
    def next_decision(state):
        return decide(INVESTIGATION.view(state, None), INVESTIGATION.legal_actions(state, None))

    assert next_decision(heard("autopsy")) == Decide(0, "sustained")
    assert next_decision(heard(doubts=["autopsy"])) == Decide(0, "overruled")
    assert next_decision(heard()) == Close()
    assert next_decision(called(INVESTIGATION)) is None
