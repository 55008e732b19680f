import pytest

from companion.arbiter.desk import Desk
from companion.crimebox.cards import Case
from companion.crimebox.reading import Answered, Reading
from companion.llm import ChatError, MemoryMeter
from tests.chat.models import model
from tests.chat_support import chat_server
from tests.support import BOARD, CASE, ruling


def press(reading, verdict, *script, meter=None):
    with chat_server(*script) as server:
        return Desk("words", server.chat()).press(reading, verdict, meter), server.requests


def test_the_strongest_objections_are_put_in_one_request():
    meter = MemoryMeter()
    questions, _ = press(Reading(CASE), ruling("e5", "motive", "c1", "r1"), model(), meter=meter)
    assert [about for about, _ in questions] == ["e5", "motive", "c1"]
    assert questions[0][1] == "Come now: what of A revolver, found in Greta's home?"
    assert meter.used == 100


def test_an_answered_objection_is_followed_up_however_weak():
    answered = (Answered("r1", "Who wrote?", "A crank from Leeds."), Answered("e1", "Hm?", "Gone."))
    reading = Reading(CASE, answered=answered)
    questions, [request] = press(reading, ruling("e5", "motive", "c1", "e2", "r1"), model())
    assert [about for about, _ in questions] == ["e5", "motive", "c1", "r1"]
    assert 'You asked: "Who wrote?"\n  The player answered: "A crank from Leeds."' in request.prompt
    assert "Gone." not in request.prompt


def test_long_answers_still_fit():
    topics = ("e1", "e2", "e3", "e4", "e5")
    answered = tuple(Answered(about, "?" * 600, "勒" * 3000) for about in topics * 3)
    questions, _ = press(Reading(CASE, answered=answered), ruling(*topics), model())
    assert questions[0][0] == "e1"


def test_nothing_is_asked_with_no_model_no_objection_or_no_story():
    assert Desk("words").press(Reading(CASE), ruling("e5")) == ()
    assert press(Reading(CASE), ruling(), model()) == ((), [])
    empty = Case(BOARD, "")
    assert press(Reading(empty), Desk("words").rule(empty), model()) == ((), [])


def test_a_question_that_is_tied_to_nothing_is_dropped():
    reply = {"q1": "Do you like jazz?", "q2": "Siblings,\n you say?", "q3": "The rope is fine."}
    questions, _ = press(Reading(CASE), ruling("e5", "c1", "e4"), reply)
    assert questions == (("c1", "Siblings, you say?"),)
    with pytest.raises(ChatError, match="strayed from the cards"):
        press(Reading(CASE), ruling("e5"), {"q1": "Do you like jazz?"})


def test_a_question_over_400_characters_is_asked_for_again():
    long, short = {"q1": "The revolver? " * 30}, {"q1": "The revolver?"}
    assert press(Reading(CASE), ruling("e5"), long, short)[0] == (("e5", "The revolver?"),)


def test_a_story_in_another_language_is_questioned_in_it():
    reading = Reading(Case(BOARD, "Маркус задушил Грету."))
    assert press(reading, ruling("e5"), {"q1": "Чей револьвер?"})[0] == (("e5", "Чей револьвер?"),)
