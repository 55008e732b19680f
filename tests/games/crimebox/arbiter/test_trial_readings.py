"""The arbiter in a trial: an indictment has to name the accused, and a pleading owes no card."""

import pytest

from companion.games.crimebox.arbiter.arbiter import Arbiter
from companion.games.crimebox.rules.cards import Case
from companion.games.crimebox.rules.ruling_request import RulingRequest
from tests.support import BOARD, PLAIN_STORY


@pytest.fixture(params=["words", "local"])
def arbiter(request):
    return request.getfixturevalue("local") if request.param == "local" else Arbiter("words")


def objections(arbiter, story, **terms):
    return {
        o.about: o for o in arbiter.rule_on(RulingRequest(Case(BOARD, story), **terms)).objections
    }


def test_an_indictment_that_blames_somebody_else_is_objected_to(arbiter):
    assert "culprit" not in objections(arbiter, PLAIN_STORY, accused="suspect1")
    question = objections(arbiter, PLAIN_STORY, accused="suspect2")["culprit"].question
    assert "That makes Marcus the killer" in question


@pytest.mark.parametrize(
    "pleading",
    [
        "Members of the jury, my client Marcus is innocent. There is simply no case to answer.",
        "The prosecution has not told you how the phone came to be in Iris's flat. Ask Iris.",
        "Greta bought a revolver because she was afraid of somebody, and it was not my client.",
    ],
)
def test_a_pleading_need_not_cover_the_board(arbiter, pleading):
    assert objections(arbiter, pleading, partial=True) == {}


@pytest.mark.parametrize(
    ("statement", "card"),
    [
        ("Greta was shot dead, and my client has never held a gun.", "Death by strangulation"),
        ("My client Marcus is an only child, and no relation of Hugo.", "{a} and {b} are siblings"),
        ("Marcus has never been a police informant.", "Works as a police informant"),
    ],
)
def test_a_pleadings_statements_are_held_against_the_cards(local, statement, card):
    found = objections(local, f"Members of the jury, listen to me. {statement}", partial=True)
    assert [BOARD[about].text for about in found] == [card]
