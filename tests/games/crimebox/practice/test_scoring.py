from dataclasses import replace
from random import Random

import pytest

from companion.games.crimebox.decks.deck import deal
from companion.games.crimebox.practice import challenges, scoring
from companion.games.crimebox.practice.history import Attempt
from companion.games.crimebox.practice.suggestion import suggest
from companion.games.crimebox.rules.actions import AskHint, Elaborate, Finish, Tell, TurnUp
from companion.games.crimebox.rules.practice import PRACTICE
from tests.games.crimebox.practice.support import FACTS, KILLING, RECITAL, card, moved, start, told
from tests.games.crimebox.rules.playing import begin, refusal
from tests.support import BOARD, PLAIN_STORY

REVOLVER = card("revolver")


def closed(state, seconds=0):
    return PRACTICE.apply(state, 0, Finish(seconds))


def score(state, seconds=0):
    return scoring.total(closed(state, seconds))


@pytest.mark.parametrize("shrug", ["", ", which is irrelevant", ", but who cares"])
def test_reciting_is_valid_and_scores_far_less(shrug):
    recital = told(" ".join([KILLING, *(f"{fact}{shrug}." for fact in FACTS)]))
    assert set(recital.weave.working) == {"place", "autopsy"}
    assert 0 < score(recital) < 0.5 * score(told(PLAIN_STORY))


def test_the_clock_does_not_pay_for_a_quick_recital():
    assert score(told(RECITAL, timed=True), seconds=20) < score(told(PLAIN_STORY))


@pytest.mark.parametrize("story", ["asdf", "Greta Marcus Hugo Iris", "Marcus killed Greta."])
def test_a_case_with_next_to_nothing_explained_is_not_solved_by_overruling(story):
    state = told(story)
    assert (state.hearing.stands, state.lacks) == (True, "clues")
    assert refusal(PRACTICE, state, 0, Finish()) == "not_now"


def test_the_wrong_culprit_cannot_be_overruled_into_the_right_one():
    state = told(PLAIN_STORY, culprit="suspect2")
    assert (state.hearing.stands, state.lacks) == (True, "culprit")
    assert refusal(PRACTICE, state, 0, Finish()) == "not_now"
    assert score(told(PLAIN_STORY, culprit="suspect1")) == score(told(PLAIN_STORY))


def test_a_card_put_to_work_later_is_worth_more_than_recited_and_less_than_woven():
    answer = "Marcus knew about it and crept up on her from behind."
    answered = moved(recital := told(RECITAL), Elaborate(REVOLVER, answer))
    woven = told(RECITAL.replace("a revolver.", "a revolver, so Marcus crept up from behind."))
    states = (recital, answered, woven)
    clues = [sum(x.points for x in scoring.lines(closed(s)) if "Clues" in x.label) for s in states]
    assert [points - clues[0] for points in clues] == [0, 4, 8]
    assert scoring.worth(answered) == score(answered)


def hint(draft, kind, state=None):
    return moved(state or start(), AskHint(kind, draft)).hints[-1]


def test_a_motive_that_the_draft_has_is_not_charged_for():
    needless = hint(KILLING, "motive")
    assert (needless.cost, "because he hated her" in needless.text) == (0, True)
    given = hint("Hugo killed Greta.", "motive")
    assert (given.cost, given.culprit) == (8, "suspect2")


def test_the_example_costs_only_what_the_draft_lacks_and_keeps_its_killer():
    blank, begun, nearly = (hint(draft, "example") for draft in ("", KILLING, PLAIN_STORY))
    assert blank.cost == 10 * (len(BOARD) - 4)
    assert blank.cost > begun.cost > nearly.cost
    assert begun.culprit == "suspect1"


def test_each_question_is_about_another_card_that_the_draft_lacks_and_quotes_the_draft():
    draft, state = f"{KILLING} Marcus planted a revolver at Greta's to frame Hugo.", start()
    for _ in range(3):
        state = moved(state, AskHint("question", draft))
    assert len({hint.card for hint in state.hints} - {"place", "autopsy", REVOLVER}) == 3
    assert all("planted a revolver" in h.text and h.text.endswith("?") for h in state.hints)
    assert score(moved(state, Tell(PLAIN_STORY))) == score(told(PLAIN_STORY)) - 9


@pytest.mark.parametrize(
    ("terms", "is_met"),
    [
        ({"challenge": "words", "words": len(PLAIN_STORY.split())}, True),
        ({"challenge": "words", "words": len(PLAIN_STORY.split()) - 1}, False),
        ({"challenge": "motive", "card": card("threats")}, True),
        ({"challenge": "motive", "card": card("rents")}, False),
        ({"challenge": "every_card"}, False),
    ],
)
def test_a_challenge_pays_only_if_it_is_met(terms, is_met):
    story = PLAIN_STORY
    if terms["challenge"] == "motive":
        story += " Marcus killed Greta because she had traced the anonymous threats to him."
    state = closed(told(story, **terms))
    assert challenges.is_met(state) == is_met
    assert (scoring.total(state) > score(told(story))) == is_met


def test_a_late_card_is_in_no_view_until_the_story_holds_and_then_counts_in_full():
    late = card("rents")
    state = start(challenge="twist", card=late)
    assert "rents" not in repr(PRACTICE.view(state, 0))
    assert refusal(PRACTICE, state, 0, TurnUp()) == "not_now"
    state = moved(state, Tell(story := PLAIN_STORY.replace("Iris rents a flat from Hugo. ", "")))
    assert refusal(PRACTICE, state, 0, Finish()) == "not_now"
    state = PRACTICE.apply(state, 0, TurnUp())
    assert (late in state.board, state.hearing.story) == (True, story)
    state = closed(moved(state, Tell(f"{story} Iris rents a flat from Hugo, so she kept quiet.")))
    assert challenges.is_met(state)
    assert "Clues put to work later" not in [line.label for line in scoring.lines(state)]


@pytest.mark.parametrize("challenge", challenges.TITLES)
def test_every_challenge_can_be_set_on_every_size_of_board(challenge):
    for size in range(8, 30):
        board = deal(size, size)
        terms = challenges.terms(challenge, board, Random(size))
        assert challenges.task(begin(PRACTICE, 1, board=board.to_json(), **terms))


def test_the_suggestion_follows_the_record():
    good = Attempt("g", 0, True, 100, "", (), (), cards=13, at_work=0.9, words=100)

    def after(*record):
        return (idea := suggest(record)).size, idea.challenge

    assert after() == after(replace(good, solved=False)) == (10, None)
    assert after(replace(good, at_work=0.3)) == (13, "every_card")
    assert after(replace(good, words=400)) == (13, "words")
    missed = replace(good, challenge="twist", at_work=0.6)
    assert after(missed) == (13, "twist")
    assert after(missed, missed)[1] != "twist"
    met = [replace(good, challenge=c, met=True) for c in ("every_card", "motive", "words")]
    assert after(*met) == (17, "twist")
