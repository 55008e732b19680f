"""Small tables of made-up cards, so that a rule's test does not rest on the pool's balance."""

from dataclasses import replace
from itertools import count
from random import Random

import pytest

from companion.game import Refused
from companion.games.case_closed.computer import choose
from companion.games.case_closed.rules.actions import Done
from companion.games.case_closed.rules.cards import DECKS, Card, Effect, Talents
from companion.games.case_closed.rules.rules import CASE_CLOSED as RULES
from companion.games.case_closed.rules.state import Piece, Pile, Planted, Player, Site, State
from companion.games.case_closed.rules.turn import settle

NAMES = ("Ann", "Bob", "Cy", "Di", "Ed", "Flo")
_IDS = count(1)


def piece(kind, owner=0, talents=(0, 0, 0), effect=None, cost=1, holding=(), **fields):
    number = next(_IDS)
    name = fields.pop("name", f"{kind} {number}")
    card = Card(
        name, kind, name, cost, Talents(*talents), effect=effect and Effect(*effect), **fields
    )
    gadget = next((part for part in holding if part.card.kind == "gadget"), None)
    return Piece(number, owner, card, False, gadget, tuple(p for p in holding if p is not gadget))


def detective(talents=(2, 2, 2), owner=0, **fields):
    return piece("detective", owner, talents, **fields)


def criminal(talents=(1, 1, 1), owner=1, **fields):
    return piece("criminal", owner, talents, **fields)


def clue(clue_type="trace", owner=0, **fields):
    return piece("clue", owner, clue=clue_type, **fields)


def event(*effect, owner=0, **fields):
    return piece("event", owner, effect=effect, **fields)


def case(talents=(2, 2, 2), right=("trace",), of_any=3, owner=0, **fields):
    return piece("case", owner, talents, cost=0, right_clues=right, any_clues=of_any, **fields)


def table(step, *, cases=(), seats=2, job=0, crime=0, turn=1, **zones):
    """Each card goes to its owner's zone. Those of `face_down`, `face_up` and `sent` go to the
    first case. A spare card in each problem row stops play at the end step."""
    players = tuple(
        Player("Test", dict.fromkeys(DECKS, Pile((), (), ())), job=job, crime=crime)
        for _ in range(seats)
    )
    state = State(NAMES[:seats], players, {c.id: Site(c) for c in cases}, turn, step)
    state.lead = (turn - 1) % seats
    for seat, player in enumerate(players):
        for zone in ("hand", "row", "headquarters", "solved"):
            setattr(player, zone, tuple(p for p in zones.get(zone, ()) if p.owner == seat))
        player.row += (criminal(owner=seat),)
        drawn = tuple(p for p in zones.get("draw", ()) if p.owner == seat)
        player.piles["draw"] = Pile(drawn, (), ())
        hidden = [p for p in zones.get("face_down", ()) if p.owner == seat]
        player.planted = tuple(Planted(cases[0].id, p) for p in hidden)
    if cases:
        sent, face_up = tuple(zones.get("sent", ())), tuple(zones.get("face_up", ()))
        owners = tuple(p.owner for p in zones.get("face_down", ()))
        state.sites[cases[0].id] = Site(cases[0], sent, face_up, owners)
        state.visits = (cases[0].id,) if sent else ()
    settle(state)
    return state


def play(state, seat, *actions):
    for action in actions:
        state = RULES.apply(state, seat, action)
    return state


def done(state, *seats):
    for seat in seats:
        state = RULES.apply(state, seat, Done(state.turn, state.step))
    return state


def skip_until(state, reached):
    while not reached(state):
        state = done(state, state.waiting[0])
    return state


def refused(state, seat, action):
    assert action not in RULES.legal_actions(state, seat)
    with pytest.raises(Refused) as caught:
        RULES.apply(state, seat, action)
    return caught.value.name


def ids(pieces):
    return {p.id for p in pieces}


def discards(state, seat):
    return ids(p for pile in state.players[seat].piles.values() for p in pile.discards)


def expended(p):
    return replace(p, expended=True)


def new_game(seats=2, seed=0, picks=None):
    return RULES.start(RULES.set_up(NAMES[:seats], seed, {"picks": picks}))


def steps(state, seed, computers=(), interrupting=False):
    """Plays a game out. The seats that are not computers take random legal actions."""
    random = Random(seed)
    while waiting := RULES.waiting_for(state):
        seat = random.choice(waiting)
        if interrupting and random.random() < 0.05:
            seat = random.randrange(len(state.players))
        actions = RULES.legal_actions(state, seat)
        if seat in computers:
            action = choose(RULES.view(state, seat), seat, actions, random)
        else:
            action = random.choice(actions) if actions else None
        assert action or seat not in waiting
        if action:
            state = RULES.apply(state, seat, action)
            yield seat, action, state
