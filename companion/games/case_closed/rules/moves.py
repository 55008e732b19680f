"""Carries out a legal action."""

from dataclasses import replace

from companion.games.case_closed.rules.actions import (
    Action,
    Assign,
    AssignAll,
    Attach,
    Discard,
    Done,
    Expend,
    ExpendAll,
    Move,
    Recruit,
    Reveal,
    Shelve,
    Use,
)
from companion.games.case_closed.rules.effects import own_characters, push, resolve, trigger
from companion.games.case_closed.rules.state import Piece, Planted, Player, State, without


def perform(state: State, seat: int, action: Action) -> None:
    player = state.players[seat]
    if state.step in ("conflict", "solve") and not isinstance(action, Done):
        state.done = frozenset()  # those who had passed may answer
    match action:
        case Done():
            state.done |= {seat}
        case Recruit(card):
            detective = _buy(player, card)
            player.headquarters += (detective,)
            state.note("recruit", seat, detective)
            trigger(state, seat, detective, "arrival")
        case Attach(card, holder):
            _attach(state, _buy(player, card), state.in_play(holder))
        case Move(card, case):
            site = state.sites[case]
            player.planted += (Planted(case, _from_row(player, card)),)
            state.sites[case] = replace(site, face_down=(*site.face_down, seat))
            state.note("move", seat, site=site)
        case Assign(card, case):
            _assign(state, next(d for d in player.headquarters if d.id == card), case)
        case AssignAll(case):
            for detective in player.headquarters:
                _assign(state, detective, case)
        case Reveal(card):
            _reveal(state, next(p for p in player.planted if p.piece.id == card))
        case Use():
            resolve(state, seat, _spend(state, player, action.card), action)
        case Expend(card):
            _expend(state, state.in_play(card))
        case ExpendAll():
            for character in own_characters(state, seat):
                if not character.expended:
                    _expend(state, character)
        case Discard(card):
            piece = _from_row(player, card)
            state.discard(piece)
            state.note("discard", seat, piece)
        case Shelve(case):
            site = state.sites.pop(case)
            player.may_shelve = False
            state.discard(site.case)
            state.note("shelve", seat, site=site)


def _from_row(player: Player, card: int) -> Piece:
    piece = next(piece for piece in player.row if piece.id == card)
    player.row = without(player.row, card)
    return piece


def _buy(player: Player, card: int) -> Piece:
    if piece := next((piece for piece in player.hand if piece.id == card), None):
        player.hand = without(player.hand, card)
        player.job -= piece.card.cost
    else:
        piece = _from_row(player, card)
        player.crime -= piece.card.cost
    return piece


def _spend(state: State, player: Player, card: int) -> Piece:
    if any(piece.id == card for piece in player.hand):
        source = _buy(player, card)
        state.discard(source)
    else:
        source = state.in_play(card)
        state.change(source, replace(source, expended=True))
    return source


def _attach(state: State, piece: Piece, holder: Piece) -> None:
    if piece.card.kind == "gadget":
        state.change(holder, replace(holder, gadget=piece))
    else:
        state.change(holder, replace(holder, clues=(*holder.clues, piece)))
    state.note("attach", piece.owner, piece, holder)
    trigger(state, piece.owner, piece, "arrival")


def _assign(state: State, detective: Piece, case: int) -> None:
    player, site = state.players[detective.owner], state.sites[case]
    player.headquarters = without(player.headquarters, detective.id)
    state.sites[case] = replace(site, detectives=(*site.detectives, detective))
    if case not in state.visits:
        state.visits += (case,)
    state.note("assign", detective.owner, detective, site=site)


def _reveal(state: State, planted: Planted) -> None:
    state.lift(planted)
    piece, site = planted.piece, state.sites[planted.case]
    if piece.card.kind == "clue":
        state.discard(piece)
        state.note("bluff", piece.owner, piece, site=site)
        return
    state.players[piece.owner].crime -= piece.card.cost
    state.sites[site.id] = replace(site, face_up=(*site.face_up, piece))
    state.note("reveal", piece.owner, piece, site=site)
    trigger(state, piece.owner, piece, "arrival")


def _expend(state: State, character: Piece) -> None:
    state.change(character, replace(character, expended=True))
    push(state, character.owner, character.talents)
    state.note("expend", character.owner, character, site=state.site)
