import pytest

from companion.games.crimebox.arbiter.arbiter import Arbiter
from companion.games.crimebox.rules.cards import Case
from companion.games.crimebox.rules.ruling_request import Answered, RulingRequest
from companion.llm import ChatError, MemoryTokenCounter
from tests.chat_support import chat_server
from tests.games.crimebox.arbiter.chat.models import model
from tests.support import BOARD, CASE, ruling


def press(ruling_request, verdict, *script, counter=None):
    with chat_server(*script) as server:
        return Arbiter("words", server.chat()).press(
            ruling_request, verdict, counter
        ), server.requests


def test_the_strongest_objections_are_put_in_one_request():
    counter = MemoryTokenCounter()
    questions, _ = press(
        RulingRequest(CASE), ruling("e5", "motive", "c1", "r1"), model(), counter=counter
    )
    assert [about for about, _ in questions] == ["e5", "motive", "c1"]
    assert questions[0][1] == "Come now: what of A revolver, found in Greta's home?"
    assert counter.used == 100


def test_an_answered_objection_is_followed_up_however_weak():
    answered = (Answered("r1", "Who wrote?", "A crank from Leeds."), Answered("e1", "Hm?", "Gone."))
    ruling_request = RulingRequest(CASE, answered=answered)
    questions, [request] = press(ruling_request, ruling("e5", "motive", "c1", "e2", "r1"), model())
    assert [about for about, _ in questions] == ["e5", "motive", "c1", "r1"]
    assert 'You asked: "Who wrote?"\n  The player answered: "A crank from Leeds."' in request.prompt
    assert "Gone." not in request.prompt


def test_long_answers_still_fit():
    topics = ("e1", "e2", "e3", "e4", "e5")
    answered = tuple(Answered(about, "?" * 600, "勒" * 3000) for about in topics * 3)
    questions, _ = press(RulingRequest(CASE, answered=answered), ruling(*topics), model())
    assert questions[0][0] == "e1"


def test_nothing_is_asked_with_no_model_no_objection_or_no_story():
    assert Arbiter("words").press(RulingRequest(CASE), ruling("e5")) == ()
    assert press(RulingRequest(CASE), ruling(), model()) == ((), [])
    empty = Case(BOARD, "")
    assert press(RulingRequest(empty), Arbiter("words").rule(empty), model()) == ((), [])


def test_a_question_that_is_tied_to_nothing_is_dropped():
    reply = {"q1": "Do you like jazz?", "q2": "Siblings,\n you say?", "q3": "The rope is fine."}
    questions, _ = press(RulingRequest(CASE), ruling("e5", "c1", "e4"), reply)
    assert questions == (("c1", "Siblings, you say?"),)
    with pytest.raises(ChatError, match="strayed from the cards"):
        press(RulingRequest(CASE), ruling("e5"), {"q1": "Do you like jazz?"})


def test_a_question_over_400_characters_is_asked_for_again():
    long, short = {"q1": "The revolver? " * 30}, {"q1": "The revolver?"}
    assert press(RulingRequest(CASE), ruling("e5"), long, short)[0] == (("e5", "The revolver?"),)


def test_a_story_in_another_language_is_questioned_in_it():
    ruling_request = RulingRequest(Case(BOARD, "Маркус задушил Грету."))
    assert press(ruling_request, ruling("e5"), {"q1": "Чей револьвер?"})[0] == (
        ("e5", "Чей револьвер?"),
    )
