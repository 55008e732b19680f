"""Ways to get a game of Crimebox to a point of interest."""

from dataclasses import replace

import pytest

from companion.game import Refused
from companion.games.crimebox.rules import actions as do
from companion.games.crimebox.rules.slots import cards_needed
from tests.support import ruling

NAMES = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal"]
_WORDS = {
    do.Tell: {"story": "It was the butler."},
    do.Submit: {"story": "It was the butler."},
    do.Contribute: {"text": "And then."},
    do.Revise: {"text": "Or rather."},
    do.Object: {"about": "autopsy", "question": "How?"},
    do.Ask: {"about": "autopsy", "question": "How?"},
    do.Point: {"end": 6},
    do.Add: {"text": "Also this."},
    do.Reply: {"text": "Like so."},
    do.Deliberate: {"text": "Hmm."},
}
_WEIGHTS = {do.Announce: 0.1, do.Object: 0.1, do.Accuse: 0.02, do.Close: 5, do.Skip: 0.05}


def begin(rules, players=3, seed=1, **options):
    return rules.start(rules.set_up(NAMES[:players], seed, options))


def after(rules, state, *steps):
    for seat, action in steps:
        state = rules.apply(state, seat, action)
    return state


def refusal(rules, state, seat, action):
    with pytest.raises(Refused) as caught:
        rules.apply(state, seat, action)
    return caught.value.name


def card_move(rules, state):
    seat = rules.waiting_for(state)[0]
    return rules.apply(state, seat, rules.legal_actions(state, seat)[0])


def with_cards(rules, state, count):
    while len(rules.view(state, None).board) < count:
        state = card_move(rules, state)
    return state


def solvable(rules, state):
    while any(cards_needed(rules.view(state, None).board).values()):
        state = card_move(rules, state)
    return state


def read(rules, state, *doubts):
    scripted = ruling(*doubts, board=rules.ruling_request(state).case.board)
    return rules.apply(state, None, do.Rule(scripted))


def heard(rules, state, decision):
    """Has the story that was just told doubted once, decided on and closed."""
    state = read(rules, state, "place")
    return after(rules, state, (None, do.Decide(0, decision)), (None, do.Close()))


def attempt(rules, state, seat, decision):
    told = after(rules, state, (seat, do.Announce()), (seat, do.Tell("A story.")))
    return heard(rules, told, decision)


def random_step(rules, state, random):
    if ruling_request := rules.ruling_request(state):
        doubts = random.sample(["place", "motive"], random.randint(0, 2))
        return None, do.Rule(ruling(*doubts, board=ruling_request.case.board))
    seats = [None, *range(len(rules.view(state, None).players))]
    moves = [(seat, move) for seat in seats for move in rules.legal_actions(state, seat)]
    moves += [(seat, do.Skip()) for seat in rules.waiting_for(state)]
    [(seat, move)] = random.choices(moves, [_WEIGHTS.get(type(move), 1) for _, move in moves])
    return seat, replace(move, **_WORDS.get(type(move), {}))


def random_log(rules, setup, random):
    state, log = rules.start(setup), []
    while not rules.outcome(state):
        assert len(log) < 5000
        log.append(random_step(rules, state, random))
        state = rules.apply(state, *log[-1])
    return log
