"""The lawyer, the prosecutor and the drill's teller answer what was asked, and listen."""

from random import Random

import pytest

from companion.games.crimebox.arbiter.judge import NOT_ENGLISH
from companion.games.crimebox.computer import habits, lawyer, prosecutor, teller
from companion.games.crimebox.computer.replies import reply, version
from companion.games.crimebox.computer.storyteller import compose_flawed
from companion.games.crimebox.decks.deck import deal
from companion.games.crimebox.practice import coach
from companion.games.crimebox.rules.actions import Ask, Reply, Rest, Rule, Tell
from companion.games.crimebox.rules.cards import Board, Card
from companion.games.crimebox.rules.drill import DRILL, Inquiry
from companion.games.crimebox.rules.trial import TRIAL
from companion.games.crimebox.talk.mentions import is_told
from evaluation import court as written
from tests.games.crimebox.computer.courtroom import (
    LAWYER,
    MARCUS,
    PROSECUTOR,
    SHOT,
    SOBER,
    accusing,
    answered,
    card,
    indicted,
    pleaded,
    verdict,
)
from tests.games.crimebox.computer.support import ask, let_play, reader, simulate
from tests.support import BOARD, PLAIN_STORY

WHISKY, ROPE = card("whisky"), card("rope")
HUGO = next(card.id for card in BOARD if card.name.startswith("Hugo"))
OWN = prosecutor.indictment(BOARD, MARCUS, slips=False)


def answer_of(seat, state, question, about=ROPE):
    state = TRIAL.apply(state, 1 - seat, Ask(about, question))
    return ask(TRIAL, state, seat).text


def test_the_prosecutor_answers_each_kind_of_question_from_its_account():
    state, account = pleaded(indicted(OWN)), habits.solution(BOARD, MARCUS).account
    for question, expected in {
        "Where was Hugo at midnight?": account.people[HUGO].where,
        "wheres the rope now": account.things[ROPE].where,
        "Why would my client want her dead?": account.why.text,
        "Who killed Greta?": "Marcus",
        "How did he kill her?": account.how.text,
        "What time did she die?": account.when,
    }.items():
        assert expected in answer_of(PROSECUTOR, state, question), question
    assert answer_of(PROSECUTOR, state, "Did Iris kill Greta?").startswith("No")
    assert answer_of(PROSECUTOR, state, "Was Marcus in the greenhouse?").startswith("Yes")
    assert "to do with" in answer_of(PROSECUTOR, state, "What is your favourite colour?")


def test_the_lawyer_keeps_to_one_theory_wherever_a_question_is_filed():
    state = indicted()
    state = pleaded(state, ask(TRIAL, state, LAWYER).story)
    account = lawyer.theory(BOARD, MARCUS).account
    assert account.culprit != MARCUS
    for about in (ROPE, "place", MARCUS, "motive"):
        where = answer_of(LAWYER, state, "Where was your client at midnight?", about)
        assert where == account.people[MARCUS].where
    assert account.why.text in answer_of(LAWYER, state, "If not him, then who did it?")
    assert "Marcus killed nobody" in answer_of(LAWYER, state, "Why did your client kill her?")
    assert answer_of(LAWYER, state, "Did he strangle her?").startswith("No")


def test_a_prosecutor_who_takes_over_keeps_to_the_persons_indictment():
    state = pleaded(indicted(SOBER))
    pills = answer_of(PROSECUTOR, state, "What happened with the pills?")
    assert pills == "Marcus offered her a bottle of sleeping pills, which she refused."
    assert "about to expose him" in answer_of(PROSECUTOR, state, "Why did he do it?", "motive")
    assert "no explanation" in answer_of(PROSECUTOR, state, "Who drank the whisky?")
    assert "can't" in answer_of(PROSECUTOR, state, "Where was Hugo that night?")


def test_a_lawyer_who_takes_over_keeps_to_the_persons_pleading():
    state = pleaded(indicted(), "Iris killed Greta. Marcus lent Iris the rope for her boat.")
    assert "lent Iris the rope" in answer_of(LAWYER, state, "Where did the rope come from?")
    assert "Iris killed Greta" in answer_of(LAWYER, state, "Who is the killer?")


def test_the_prosecutor_presses_only_what_the_pleading_passed_over():
    first = ask(TRIAL, pleaded(indicted(OWN)), PROSECUTOR)
    assert is_told(BOARD, first.about, first.question)
    state = pleaded(indicted(OWN), f"{BOARD.describe(BOARD[first.about])}. So what?")
    while isinstance(move := ask(TRIAL, state, PROSECUTOR), Ask):
        assert move.about != first.about
        state = answered(TRIAL.apply(state, PROSECUTOR, move), "He was at home, asleep.")
    assert state.court.exchanges


def test_the_lawyer_pleads_the_flaw_asks_and_follows_up_a_weak_answer_once():
    flaws = {WHISKY: None}
    state = indicted(SOBER, flaws)
    state = pleaded(state, ask(TRIAL, state, LAWYER).story)
    assert not verdict(state).convicted
    state, [first] = let_play(TRIAL, state, LAWYER)
    assert first.about == WHISKY
    mended = answered(state, "Greta drank it at Hugo's, to steady her nerves.")
    assert ask(TRIAL, mended, LAWYER) == Rest()
    state, [again] = let_play(TRIAL, answered(state, "Who cares?", **flaws), LAWYER)
    assert again.about == WHISKY
    assert "“Who cares?”" in again.question
    assert ask(TRIAL, answered(state, ""), LAWYER) == Rest()


def test_counsel_take_up_an_answer_that_goes_against_another_card():
    state, _ = let_play(TRIAL, pleaded(indicted(SOBER, {WHISKY: None})), LAWYER)
    slip = "Marcus poisoned her with the whisky."
    again = ask(TRIAL, answered(state, slip, autopsy=slip), LAWYER)
    assert again.about == "autopsy"
    assert slip in again.question


def test_the_lawyer_quotes_a_contradiction():
    assert "“shot her”" in ask(TRIAL, indicted(SHOT, {"autopsy": "shot her"}), LAWYER).story


def test_an_indictment_in_french_gets_the_lawyers_own_words_and_no_conviction():
    french = "Marcus a étranglé Greta avec une corde parce qu'elle allait le dénoncer aux autres."
    state = TRIAL.apply(accusing(), PROSECUTOR, Tell(french))
    assert reader(TRIAL)(state).ruling.notice == NOT_ENGLISH
    state, [_, question] = let_play(TRIAL, state, LAWYER)
    assert "I could not follow your speech" in question.question
    assert "arbiter" not in question.question + state.court.pleading.speech.text
    court = verdict(answered(state, ""))
    assert not court.convicted
    assert "could not follow" in court.ballots[0].reason


def test_nobody_speaks_of_cards_or_of_the_arbiter():
    for seed in range(3):
        for step in simulate(TRIAL, 4, seed):
            if not isinstance(step.action, Rule):
                said = " ".join(v for v in vars(step.action).values() if isinstance(v, str))
                assert not any(word in said for word in ("the card", "arbiter", "{")), said


@pytest.mark.parametrize("kind", ["left_out", "wrong_cause"])
def test_a_planted_flaw_is_admitted_and_never_mended(kind):
    board = deal(5, 17)
    told = compose_flawed(board, "suspect1", Random(0), [kind])
    own = version.of_solution(board, "prosecutor", "suspect1", told, told.story)
    question = f"The board says {board.describe(board[told.flaw.card])}. How do you explain that?"
    said = reply(own, question, told.flaw.card, Random(0))
    assert "no explanation" in said if kind == "left_out" else "can't square" in said


def test_every_written_question_gets_words_from_every_speaker():
    folder = written.DATA / "dev"
    case = written.records(folder / "cases.jsonl")[0]
    questions = [asked["question"] for asked in written.records(folder / "questions.jsonl")]
    board, speech = Board.from_json(case["cards"]), case["indictment"]
    taken_over = version.of_speech(board, "prosecutor", case["accused"], speech)
    for question in [*questions[::6], "?", "🙂", "{who} $x", "why " * 150]:
        asked = {"id": "q", "about": "e1", "question": question}
        assert all(written.answer(case, {**asked, "to": to}) for to in ("lawyer", "prosecutor"))
        assert reply(taken_over, question, "motive", Random(0))


def test_a_typed_in_card_is_known_by_its_own_words():
    board = Board((*BOARD, Card("own", "evidence", "A stuffed parrot", at="scene")))
    assert is_told(board, "own", "nobody explained the parot")
    assert not is_told(board, "own", PLAIN_STORY)


@pytest.mark.parametrize("stored_account", [True, False])
def test_the_drills_teller_answers_a_question_in_the_players_own_words(stored_account):
    options = coach.testimony(deal(1, 15))
    if not stored_account:
        del options["testimony"]["account"]
    state = DRILL.start(DRILL.set_up(["Ann"], 0, options))
    board = state.board
    sound = next(c for c in board.of_kind("evidence") if c.id != state.testimony.flaw)
    state = DRILL.apply(state, 0, Ask(sound.id, question := f"What about {sound.text}?"))
    assert DRILL.request(state) == Inquiry(sound.id, question, None)
    said = teller.answer(board, state.testimony, DRILL.request(state))
    assert is_told(board, sound.id, said)
    state = DRILL.apply(state, None, Reply(0, said))
    assert (DRILL.request(state), DRILL.view(state, 0).points) == (None, 90)
