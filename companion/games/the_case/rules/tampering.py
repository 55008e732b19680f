"""Phase 3: the face-down stack, the accusation, and the search that follows it."""

from dataclasses import replace

from companion.games.the_case.rules import piles
from companion.games.the_case.rules.state import SEARCH, Happening, Held, Pile, Record, State


def put_down(state: State, position: int) -> State:
    card, state = piles.take_from_hand(state, position)
    return replace(state, stack=(*state.stack, card))


def keep_hand(state: State) -> State:
    state = piles.back_to_hand(state, state.stack)
    return piles.end_turn(state.noting(Happening("kept", state.active)))


def declare(state: State) -> State:
    declared = Happening("declared", state.active, count=len(state.stack))
    return state.noting(declared, stage="accuse", undecided=state.rivals)


def let_go(state: State, rival: int) -> State:
    state = replace(state, undecided=tuple(seat for seat in state.undecided if seat != rival))
    if state.undecided:
        return state
    seat = state.active
    pile = tuple(Held(card, planted=bool(card.effect)) for card in state.stack)
    happening = Happening("fast_tracked" if state.fast_track else "logged", seat, count=len(pile))
    state = _recorded(state, Record(unchallenged=1)).noting(happening, stack=())
    if state.fast_track:
        return piles.end_turn(piles.put_on_top(piles.draw(state), seat, pile))
    return piles.end_turn(piles.log(state, seat, pile))


def accuse(state: State, accuser: int) -> State:
    guilty = any(card.effect for card in state.stack)
    verdict = Happening(
        "caught" if guilty else "cleared", state.active, accuser, len(state.stack), state.stack
    )
    fate = Record(caught=1) if guilty else Record(cleared=1)
    state = _recorded(state, fate).noting(verdict, undecided=(), fast_track=False)
    if guilty:
        return replace(piles.back_to_hand(state, state.stack), stage="offer", other=accuser)
    return search(state)


def search(state: State) -> State:
    searched = Happening("searched", state.actor, count=SEARCH)
    return piles.look(state, state.actor, SEARCH).noting(searched, stage="search")


def pick(state: State, position: int) -> State:
    held, rest = piles.take(state.looking, position)
    return gather(piles.file(replace(state, looking=rest), state.actor, held))


def gather(state: State) -> State:
    """What is left of the search joins the stack, if that was cleared."""
    looking = state.looking + tuple(Held(card) for card in state.stack)
    return replace(state, looking=looking, stack=(), stage="order")


def log_rest(state: State, pile: Pile) -> State:
    logged = Happening("logged", state.actor, count=len(pile))
    return piles.end_turn(piles.log(state, state.actor, pile).noting(logged))


def _recorded(state: State, fate: Record) -> State:
    return state.with_detective(state.active, record=state.detectives[state.active].record + fate)
