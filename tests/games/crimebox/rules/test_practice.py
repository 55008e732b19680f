"""Its scripted rulings have no weave, like those in old logs, whose scores must not change."""

from dataclasses import replace

from companion.game import Outcome
from companion.games.crimebox.practice import coach, first_scoring, scoring
from companion.games.crimebox.practice.score_lines import Line
from companion.games.crimebox.rules.actions import (
    Add,
    Ask,
    AskHint,
    Decide,
    Finish,
    Hint,
    Object,
    Pass,
    Rule,
    Tell,
    Withdraw,
)
from companion.games.crimebox.rules.drill import DRILL
from companion.games.crimebox.rules.practice import PRACTICE
from companion.games.crimebox.rules.ruling import CardFinding
from tests.games.crimebox.rules.playing import after, begin, read, refusal
from tests.support import BOARD, ruling

START = begin(PRACTICE, 1, board=BOARD.to_json())
TOLD = PRACTICE.apply(START, 0, Tell("One. Two."))
SIZE = len(BOARD)
OVERRULED = "Objections that you overruled (their cards score nothing)"


def points(state, seconds=0):
    solved = PRACTICE.apply(state, 0, Finish(seconds))
    return [line.points for line in scoring.lines(solved)], scoring.total(solved)


def test_a_case_closes_only_once_its_story_holds():
    doubted = read(PRACTICE, TOLD, "e1")
    assert refusal(PRACTICE, doubted, 0, Finish()) == "not_now"
    solved = after(PRACTICE, doubted, (None, Decide(0, "overruled")), (0, Finish()))
    assert solved.outcome == Outcome("solved", (0,))
    assert scoring.lines(solved)[-1] == Line(OVERRULED, "1", 0)
    assert scoring.total(solved) == 10 * (SIZE - 1)


def test_a_card_mended_by_an_answer_or_by_editing_is_worth_less():
    doubted = read(PRACTICE, TOLD, "e1")
    answered = read(PRACTICE, PRACTICE.apply(doubted, 0, Add(0, "Three.")))
    edited = read(PRACTICE, after(PRACTICE, doubted, (0, Withdraw()), (0, Tell("Better."))))
    assert points(answered) == points(edited) == ([10 * (SIZE - 1), 4, 0, 0], 10 * SIZE - 6)


def test_cards_in_one_sentence_are_woven_but_not_people_or_a_lab_with_its_evidence():
    lab = BOARD.of_kind("lab")[0]
    first, second = (CardFinding("explained", (span,)) for span in ((0, 4), (5, 9)))
    told = dict.fromkeys(("place", "r1", "victim"), first) | dict.fromkeys(
        (lab.id, lab.on, "suspect1"), second
    )
    marked = replace(ruling(), cards={**ruling().cards, **told})
    assert first_scoring.woven(BOARD, marked) == {"place", "r1"}
    assert points(PRACTICE.apply(TOLD, None, Rule(marked)))[0][2] == 6


def test_hints_with_no_kind_cost_what_their_place_did():
    state, costs = read(PRACTICE, TOLD), []
    for _ in range(4):
        asked = PRACTICE.apply(state, 0, AskHint())
        assert refusal(PRACTICE, asked, 0, AskHint()) == "not_now"
        state = PRACTICE.apply(asked, None, Hint("Think."))
        costs.append(points(state)[0][3])
    assert (costs, points(state)[1]) == ([0, -10, -25, -25 - 10 * SIZE], 0)


def test_the_clock_only_ever_adds():
    timed = begin(PRACTICE, 1, board=BOARD.to_json(), timed=True)
    ready, par = read(PRACTICE, PRACTICE.apply(timed, 0, Tell("One."))), 45 * SIZE
    assert [points(ready, s)[0][-1] for s in (par - 100, par, par + 500)] == [10, 0, 0]


def test_giving_up_scores_nothing():
    assert scoring.total(PRACTICE.apply(read(PRACTICE, TOLD), 0, Pass())) == 0


def test_another_culprit_is_held_against_the_story():
    state = begin(PRACTICE, 1, board=BOARD.to_json(), culprit="suspect2")
    assert PRACTICE.ruling_request(PRACTICE.apply(state, 0, Tell("One."))).accused == "suspect2"


def drill():
    state = begin(DRILL, 1, **coach.testimony(BOARD))
    return state, state.testimony.flaw, [c.id for c in BOARD if c.id != state.testimony.flaw]


def test_the_flaw_is_hidden_until_it_is_named():
    state, flaw, sound = drill()
    state = after(DRILL, state, (0, Ask(sound[0])), (0, Object(sound[1])))
    view = DRILL.view(state, 0)
    assert (view.flaw, view.explanation, [i.about for i in view.asked]) == ("", "", sound[:1])
    assert refusal(DRILL, state, 0, Object(sound[1])) == "no_such_card"
    view = DRILL.view(DRILL.apply(state, 0, Object(flaw)), 0)
    assert (view.outcome, view.points, view.flaw) == (Outcome("spotted", (0,)), 60, flaw)


def test_a_drill_has_three_questions_and_three_tries():
    state, flaw, sound = drill()
    state = after(DRILL, state, *((0, Ask(card)) for card in sound[:3]))
    assert refusal(DRILL, state, 0, Ask(flaw)) == "not_now"
    lost = after(DRILL, state, *((0, Object(card)) for card in sound[:3]))
    assert DRILL.outcome(lost) == Outcome("missed", ())
