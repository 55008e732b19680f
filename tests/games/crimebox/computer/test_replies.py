"""Each kind of question gets an answer to what it asks, or a plain admission."""

from random import Random

import pytest

from companion.games.crimebox.computer.replies import particulars, reply, version
from companion.games.crimebox.decks.entries import ENTRIES
from companion.games.crimebox.rules.cards import KINDS, Board
from companion.games.crimebox.talk import lexicon
from evaluation import court as written

CASES = {case["id"]: case for case in written.records(written.DATA / "dev" / "cases.jsonl")}


def answer(case, about, question, to="prosecutor", luck="q"):
    return written.answer(CASES[case], {"id": luck, "to": to, "about": about, "question": question})


@pytest.mark.parametrize(
    ("case", "about", "question", "opening"),
    [
        ("c13", "e4", "whose gloves, darios or felixs?", "The gloves belonged to Dario"),
        ("c03", "culprit", "whose name was on the plane ticket", "It was in Alma's name"),
        ("c02", "e4", "who tore the letter", "Iris tore it"),
        ("c20", "culprit", "Who got there first?", "Jonas was there first"),
        ("c07", "c1", "Where was the husband all this time?", "Hugo was"),
        ("c07", "r4", "what time did the taxi driver see him", "At about eleven"),
        ("c13", "observation", "was he tied up before or after he died", "It was before"),
        ("c20", "place", "did he come by car or on foot", "Jonas went on foot"),
        ("c13", "e2", "If they had a revolver why use a wheel brace?", "Because Felix"),
        ("c13", "culprit", "why would iris help him", "Out of loyalty to Felix"),
        ("c07", "r1", "why on earth did they arrest greta", "Because the police"),
        ("c18", "method", "What became of the gun?", "Boris got rid of it"),
        ("c20", "e1", "Did she sign it?", "No"),
        ("c20", "method", "how many shots", "Once"),
    ],
)
def test_the_direct_answer_comes_first(case, about, question, opening):
    assert answer(case, about, question).startswith(opening)


def test_a_detail_is_the_same_whoever_asks_and_however():
    wordings = ("how much money was in the suitcase", "How much cash are we talking about?")
    said = {answer("c02", "e2", words, luck=luck) for words in wordings for luck in "abcd"}
    assert len(said) == 1
    assert "thousand" in said.pop()


def test_what_the_story_tells_comes_before_an_invented_detail():
    assert "Felix's life" in answer("c13", "e3", "whose life was insured")


def test_what_the_account_lacks_is_admitted_without_an_unrelated_sentence():
    assert answer("c02", "motive", "who painted the ceiling") == "I can't tell you who."


def test_no_detail_is_invented_for_a_card_that_was_left_out():
    assert "no explanation" in answer("c12", "culprit", "who were the pills prescribed to")


def test_no_detail_is_added_to_a_persons_story():
    case = CASES["c02"]
    board = Board.from_json(case["cards"])
    heard = version.of_speech(board, "prosecutor", case["accused"], case["indictment"])
    assert "can't" in reply(heard, "how much money was in the suitcase", "e2", Random(0))


def test_every_particular_names_real_cards_and_compiles():
    known = {*KINDS, *(entry.key for entry in ENTRIES)}
    for particular in particulars.particulars():
        assert set(particular.card.split()) <= known
        assert not lexicon.compiled(particular.asks).search("")
        assert particular.say or particular.then
