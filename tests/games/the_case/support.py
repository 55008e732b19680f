from dataclasses import replace
from random import Random

import pytest

from companion.game import Refused
from companion.games.the_case.rules.actions import Declare, Pass, PutDown
from companion.games.the_case.rules.rules import THE_CASE as RULES

NAMES = ["Ann", "Bob", "Cat", "Dev"]
COLOURS = ["white", "black", "red", "yellow"]

# Positions 1 to 8 are evidence worth 1, 1, 2, 2, 3, 3, 4 and 5.
FILE_BOTTOM, FAST_TRACK, CALL = 9, 10, 11
ARRANGE = REVERSE = 12  # white and yellow; red and black
WIRETAP = RED_TAPE = 13  # white and red; yellow and black


def table(*orders, players=2, first=0):
    """A game whose shuffles begin with the given positions, the rest following in order."""
    setup = RULES.set_up(NAMES[:players], 0, {"picks": COLOURS[:players], "first": first})
    for seat, deck in enumerate(setup["decks"]):
        order = list(orders[seat]) if seat < len(orders) else []
        order += [position for position in range(1, 14) if position not in order]
        deck.sort(key=lambda card, order=order: order.index(card["position"]))
    return RULES.start(setup)


def do(state, *actions):
    """Each action is taken by the first seat that is waited for."""
    for action in actions:
        state = RULES.apply(state, RULES.waiting_for(state)[0], action)
    return state


def declare(state, *cards):
    while state.stage != "stack":
        state = do(state, Pass())
    return do(state, *map(PutDown, cards), Declare())


def hand(state, seat=0):
    return [card.position for card in state.detectives[seat].hand]


def deck(state, seat=0):
    return [held.card.position for held in state.detectives[seat].deck]


def filed(state, seat=0):
    return [held.card.position for held in state.detectives[seat].filed]


def with_filed(state, count):
    """As if everybody had filed that many cards from the bottom of their deck."""
    detectives = [
        replace(each, deck=each.deck[:-count], filed=each.deck[-count:])
        for each in state.detectives
    ]
    return replace(state, detectives=tuple(detectives))


def refusal(state, seat, action):
    with pytest.raises(Refused) as caught:
        RULES.apply(state, seat, action)
    assert str(caught.value).endswith(".")
    return caught.value.name


def at_random(view, seat, actions, random):
    return random.choice(actions)


def game(seed, players):
    """Yields each step of a game. A player is a computer, or None for a seat that is skipped."""
    random = Random(seed)
    state = RULES.start(RULES.set_up(NAMES[: len(players)], seed))
    for _ in range(2000):
        if RULES.outcome(state):
            return
        seat = random.choice(RULES.waiting_for(state))
        if player := players[seat]:
            view = None if player is at_random else RULES.view(state, seat)
            action = player(view, seat, RULES.legal_actions(state, seat), random)
        else:
            action = RULES.skip(state, seat)
        state = RULES.apply(state, seat, action)
        yield seat, action, state
    raise AssertionError(f"game {seed} does not end")


def final(seed, players):
    return list(game(seed, players))[-1][2]
