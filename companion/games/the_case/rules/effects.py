"""Phase 2: what each effect card does."""

from dataclasses import replace

from companion.games.the_case.rules import piles
from companion.games.the_case.rules.actions import Play
from companion.games.the_case.rules.state import Happening, Held, Pile, State


def play(state: State, action: Play) -> State:
    card, state = piles.take_from_hand(state, action.card)
    seat = state.active
    state = state.noting(Happening("played", seat, action.rival, cards=(card,)), played=card)
    deck = state.detectives[seat].deck
    match card.effect:
        case "call":
            return replace(state, stage="call")
        case "wiretap":
            return replace(state, stage="wiretap", other=action.rival)
        case "arrange":
            return replace(piles.look(state, seat, card.amount), stage="arrange")
        case "file_bottom":
            state = piles.file(state.with_detective(seat, deck=deck[:-1]), seat, deck[-1])
        case "fast_track":
            state = replace(state, fast_track=True)
        case "reverse":
            state = state.with_detective(seat, deck=deck[::-1])
        case "red_tape":
            for rival in state.rivals:
                state = piles.log_top(state, rival, card.amount)
    return _resolved(state)


def call(state: State, points: int) -> State:
    seat = state.active
    (top,), state = piles.lift(state, seat)
    if top.card.points != points:
        state = state.noting(Happening("called_wrong", seat, cards=(top.card,)))
        return _resolved(piles.log(state, seat, (replace(top, seen=True),)))
    state = state.noting(Happening("called_right", seat, cards=(top.card,)))
    bonus = state.played.amount if state.played else 0
    return _resolved(piles.file(state, seat, replace(top, seen=True, bonus=bonus)))


def wiretap(state: State, *, bury: bool) -> State:
    if bury and state.other is not None:
        state = piles.log_top(state, state.other)
    happening = Happening("buried" if bury else "left", state.active, state.other)
    return _resolved(state.noting(happening))


def arrange(state: State, pile: Pile) -> State:
    return _resolved(piles.put_on_top(state, state.active, pile))


def _resolved(state: State) -> State:
    if state.played:
        state = piles.log(state, state.active, (Held(state.played),))
    return replace(state, played=None, other=None, stage="stack")
