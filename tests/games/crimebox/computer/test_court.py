from dataclasses import replace
from random import Random

import pytest

from companion.games.crimebox.computer import placing
from companion.games.crimebox.computer.storyteller import compose
from companion.games.crimebox.decks.deck import STANDARD, deal
from companion.games.crimebox.rules.actions import (
    Accuse,
    Ask,
    Deliberate,
    Play,
    Reply,
    Rest,
    Rule,
    Tell,
    Vote,
)
from companion.games.crimebox.rules.cards import SUSPECTS, Case
from companion.games.crimebox.rules.ruling import CardFinding, Objection
from companion.games.crimebox.rules.ruling_request import RulingRequest
from companion.games.crimebox.rules.trial import TRIAL
from tests.games.crimebox.computer.support import ask, let_play, set_up, simulate
from tests.support import CASE, ruling

PROSECUTOR, LAWYER, JURORS = 0, 1, (2, 3)


def indicted(board, speech, flaw=None, accused="suspect1"):
    roles = ["prosecutor", accused, *(suspect for suspect in SUSPECTS if suspect != accused)]
    state = TRIAL.start(set_up(TRIAL, 4, 0, picks=roles))
    state = replace(state, spread=replace(state.spread, board=board))
    state = TRIAL.apply(TRIAL.apply(state, PROSECUTOR, Accuse(accused)), PROSECUTOR, Tell(speech))
    return TRIAL.apply(state, None, brief(board, flaw))


def brief(board, flaw):
    clean = ruling(board=board)
    if flaw is None:
        return Rule(clean)
    cards = {**clean.cards, flaw: CardFinding("contradicted")}
    return Rule(replace(clean, cards=cards, objections=(Objection(flaw, "How?", sure=True),)))


def verdict(state, *questions, flaw=None):
    board = state.court.board
    state = TRIAL.apply(state, LAWYER, Tell("My client is innocent."))
    state = TRIAL.apply(state, None, brief(board, None))
    for n, about in enumerate(questions):
        state = TRIAL.apply(state, LAWYER, Ask(about, "How?" if about == flaw else "Is that so?"))
        state = TRIAL.apply(state, PROSECUTOR, Reply(n, "As I said."))
        state = TRIAL.apply(state, None, brief(board, flaw))
    state = TRIAL.apply(TRIAL.apply(state, LAWYER, Rest()), PROSECUTOR, Rest())
    state, done = let_play(TRIAL, state, *JURORS)
    assert [type(action) for action in done] == [Deliberate, Vote] * 2
    return state.court


def sound(seed):
    board = deal(seed, 19)
    return board, compose(board, "suspect1", Random(seed)).story


@pytest.mark.parametrize("seed", range(4))
def test_a_sound_indictment_convicts_however_many_empty_questions_are_asked(seed):
    assert verdict(indicted(*sound(seed)), "place", "autopsy", "motive", "e1").convicted


def test_a_sound_indictment_in_other_words_convicts():
    assert verdict(indicted(CASE.board, CASE.story, accused=marcus())).convicted


def marcus():
    return next(suspect for suspect in SUSPECTS if CASE.board.name(suspect) == "Marcus")


@pytest.mark.parametrize("seed", range(4))
def test_a_flaw_acquits_only_if_it_is_shown_in_court(seed):
    board, story = sound(seed)
    state = indicted(board, story, flaw="autopsy")
    assert verdict(state).convicted
    court = verdict(state, "autopsy", flaw="autopsy")
    assert not court.convicted
    assert all("“As I said.”" in ballot.reason for ballot in court.ballots)


@pytest.mark.parametrize("size", [7, 10, 20])
def test_a_thin_indictment_does_not_convict(size):
    for seed in range(4):
        board = deal(seed, size)
        cause = board["autopsy"].text.lower()
        speech = f"{board.name('suspect1')} hated {board.name('victim')}. It was {cause}."
        assert not verdict(indicted(board, speech)).convicted


def test_length_alone_does_not_convict():
    board = deal(0, 20)
    speech = f"{board.name('suspect1')} is guilty, and anybody can tell. " * 30
    assert not verdict(indicted(board, speech)).convicted


def test_a_pleading_contradicts_no_card(local):
    board, story = sound(1)
    pleading = ask(TRIAL, indicted(board, story, flaw="e1"), LAWYER).story
    assert not local.rule_on(RulingRequest(Case(board, pleading), partial=True)).objections


def test_a_lawyer_keeps_a_damning_card_off_the_client():
    seen = next(card for card in STANDARD.pile("report") if "seen near" in card.text)
    state = TRIAL.start(set_up(TRIAL, 4, 0))
    state = replace(state, turn="suspect1", spread=replace(state.spread, hand=(seen, seen)))
    play = ask(TRIAL, state, LAWYER)
    assert isinstance(play, Play)
    assert play.area in ("suspect2", "suspect3")


def test_the_prosecutor_accuses_whom_the_board_points_at_and_answers_every_question():
    for seed in range(3):
        court = simulate(TRIAL, 4, seed)[-1].after.court
        cases = {suspect: placing.case_against(court.board, suspect) for suspect in SUSPECTS}
        assert cases[court.accused] == max(cases.values())
        assert len(court.board) >= 17
        assert {exchange.side for exchange in court.exchanges} == {"prosecution", "defence"}
        assert all(exchange.answer for exchange in court.exchanges)
