"""The answer to "Who is Peggy?" holds for the rest of the case."""

from dataclasses import replace

import pytest

from companion.games.crimebox.entry import ENTRY
from companion.games.crimebox.rules import actions as do
from companion.games.crimebox.rules.closed_folder import CLOSED_FOLDER
from companion.games.crimebox.rules.dispute import DISPUTE
from companion.games.crimebox.rules.elite import ELITE
from companion.games.crimebox.rules.investigation import INVESTIGATION, TEAM
from companion.games.crimebox.rules.practice import PRACTICE
from tests.games.crimebox.rules.playing import after, begin, card_move, heard, read, solvable
from tests.support import asking_who

STORY = "Peggy did it."
each_answer = pytest.mark.parametrize("person", ["suspect2", ""])


def identified(rules, state, seat, *people):
    state = rules.apply(state, None, do.Rule(asking_who("Peggy", rules.view(state, None).board)))
    for person in people[:-1]:
        state = read(rules, rules.apply(state, seat, do.Identify(0, person)))
    return rules.apply(state, seat, do.Identify(0, people[-1]))


def peggy(rules, state):
    """Who the next reading takes her for."""
    request = rules.ruling_request(state)
    people = [card.id for card in request.case.board if "Peggy" in card.aka]
    return people + ["" for name in request.outsiders if name == "Peggy"]


def failed(rules, state):
    state = read(rules, state, "place")
    return after(rules, state, (None, do.Decide(1, "sustained")), (None, do.Close()))


@each_answer
@pytest.mark.parametrize("rules", [INVESTIGATION, TEAM, ELITE], ids=lambda rules: rules.name)
def test_a_name_outlasts_the_hearing_and_the_next_card(rules, person):
    state = after(rules, solvable(rules, begin(rules)), (0, do.Announce()), (0, do.Tell(STORY)))
    scene = ENTRY.opening(rules.view(state, None)).key
    state = card_move(rules, failed(rules, identified(rules, state, 0, person)))
    state = after(rules, state, (1, do.Announce()), (1, do.Tell(STORY)))
    assert peggy(rules, state) == [person]
    assert ENTRY.opening(rules.view(state, None)).key == scene
    assert rules.case(heard(rules, state, "overruled")).board == rules.hearing(state).board


@each_answer
def test_a_closed_folder_keeps_it_for_the_queue_and_for_later_solutions(person):
    rules = CLOSED_FOLDER
    state = after(rules, begin(rules), (0, do.Submit(STORY)), (1, do.Submit(STORY)))
    state = failed(rules, identified(rules, state, 0, person))
    assert peggy(rules, state) == [person]
    state = rules.apply(heard(rules, state, "sustained"), 2, do.Submit(STORY))
    assert peggy(rules, state) == [person]


@each_answer
@pytest.mark.parametrize(
    ("rules", "seat", "edit"), [(DISPUTE, None, do.Retell()), (PRACTICE, 0, do.Withdraw())]
)
def test_a_slip_can_be_mended_and_the_name_outlasts_an_edit(rules, seat, edit, person):
    state = rules.apply(begin(rules, rules.most), seat, do.Tell(STORY))
    state = read(rules, identified(rules, state, seat, "victim", "", "suspect1", person))
    assert peggy(rules, after(rules, state, (seat, edit), (seat, do.Tell(STORY)))) == [person]


def test_a_later_objection_to_the_same_person_is_a_question_of_its_own():
    state = identified(DISPUTE, DISPUTE.apply(begin(DISPUTE, 0), None, do.Tell(STORY)), None, "")
    who, other = read(DISPUTE, state, "suspect1").challenges
    assert (who, other.is_open) == (replace(state.challenges[0], dropped=True), True)
