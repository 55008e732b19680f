"""The order of a turn: who is waited for, and what happens once nobody is."""

from dataclasses import replace

from companion.game import Outcome
from companion.games.case_closed.rules.actions import SIMULTANEOUS
from companion.games.case_closed.rules.cards import StepName, Talents
from companion.games.case_closed.rules.effects import trigger
from companion.games.case_closed.rules.legal import might_act
from companion.games.case_closed.rules.solving import clues_used, is_solved
from companion.games.case_closed.rules.state import (
    CARDS_A_TURN,
    CASE_ROW,
    CASES_TO_WIN,
    LAST_TURN,
    OPENING_HAND,
    POINTS_A_TURN,
    Site,
    State,
)


def begin(state: State) -> None:
    for player in state.players:
        player.hand = player.take("draw", OPENING_HAND)
    _next_turn(state)
    settle(state)


def settle(state: State) -> None:
    """Plays on until some seat has a choice to make, or the game is over."""
    while not state.outcome:
        if waiting := _waiting(state):
            state.waiting = waiting
            return
        _next_step(state)
    state.waiting = ()


def _waiting(state: State) -> tuple[int, ...]:
    count = len(state.players)
    if state.step in SIMULTANEOUS:
        seats = state.waiting or range(count)
        return tuple(seat for seat in seats if seat not in state.done and might_act(state, seat))
    if state.step == "assignment":
        order = [state.lead]
    elif not state.site.detectives:
        order = []
    else:
        opener = state.lead + 1 if state.step == "conflict" else state.lead
        first = state.waiting[0] if state.waiting else opener
        order = [(first + offset) % count for offset in range(count)]
    return next(((s,) for s in order if s not in state.done and might_act(state, s)), ())


def _enter(state: State, step: StepName) -> None:
    state.step, state.done, state.waiting = step, frozenset(), ()


def _next_step(state: State) -> None:
    match state.step:
        case "main":
            _enter(state, "movement")
        case "movement":
            _enter(state, "assignment")
        case "assignment":
            _next_case(state)
        case "conflict":
            _enter(state, "solve")
        case "solve":
            _finish_case(state)
            if not state.outcome:
                _next_case(state)
        case "end" if state.turn < LAST_TURN:
            _next_turn(state)
        case "end":
            most = max(len(player.solved) for player in state.players)
            leaders = tuple(s for s, p in enumerate(state.players) if len(p.solved) == most)
            state.outcome = Outcome("most_cases", leaders) if most else Outcome("unsolved", ())


def _next_case(state: State) -> None:
    if state.visits:
        _enter(state, "conflict")
        return
    state.lead = (state.lead + 1) % len(state.players)
    _enter(state, "end" if state.lead == _first_lead(state) else "assignment")


def _first_lead(state: State) -> int:
    return (state.turn - 1) % len(state.players)


def _next_turn(state: State) -> None:
    """The ready step, which needs no choices, and the points of the main step."""
    state.turn += 1
    state.lead = _first_lead(state)
    for site in list(state.sites.values()):
        if site.face_up:
            face_up = tuple(piece.readied() for piece in site.face_up)
            state.sites[site.id] = replace(site, face_up=face_up)
    for seat, player in enumerate(state.players):
        player.headquarters = tuple(detective.readied() for detective in player.headquarters)
        player.fill_row()
        missing = CASE_ROW - sum(site.case.owner == seat for site in state.sites.values())
        state.sites.update({case.id: Site(case) for case in player.take("case", missing)})
        player.hand += player.take("draw", CARDS_A_TURN)
        player.job += POINTS_A_TURN
        player.crime += POINTS_A_TURN
        player.may_shelve = True
    state.note("turn", state.lead)
    _enter(state, "main")


def _finish_case(state: State) -> None:
    site, player = state.site, state.players[state.lead]
    state.visits = state.visits[1:]
    player.headquarters += site.detectives
    state.sites[site.id] = replace(site, detectives=(), swing=Talents())
    if not is_solved(site, state.lead):
        state.note("unsolved", state.lead, site=site)
        return
    for clue in clues_used(site, state.lead):
        state.change(clue, None)
        state.discard(clue)
    for piece in site.face_up:
        state.discard(piece)
    for planted in [p for other in state.players for p in other.planted if p.case == site.id]:
        state.lift(planted)
        state.discard(planted.piece)
    del state.sites[site.id]
    player.solved += (site.case,)
    state.note("solved", state.lead, site=site)
    trigger(state, state.lead, site.case, "solved")
    if len(player.solved) == CASES_TO_WIN:
        state.outcome = Outcome("three_cases", (state.lead,))
