"""Why an action that is not legal is refused. It is told from the seat's own view."""

from companion.game import Refused
from companion.games.case_closed.rules.actions import (
    SIMULTANEOUS,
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
    steps_of,
)
from companion.games.case_closed.rules.cards import DECK_OF
from companion.games.case_closed.rules.state import PROBLEMS_A_CASE, Piece
from companion.games.case_closed.rules.view import View
from companion.text.english import tallied


def refusal(view: View, action: Action) -> Refused:
    if view.outcome:
        return Refused("game_over", "The game is over.")
    if view.seat is None:
        return Refused("no_seat", "Only a player can do that.")
    if view.step not in steps_of(action) or (isinstance(action, Done) and action.turn != view.turn):
        return Refused("wrong_step", f"It is the {view.step} step of turn {view.turn} now.")
    if view.seat not in view.waiting and not isinstance(action, Reveal):
        if view.step in SIMULTANEOUS:
            return Refused("already_done", "You have finished this step.")
        return Refused("not_your_turn", "It is another player's move.")
    try:
        found = _reason(view, view.seat, action)
    except KeyError:
        return Refused("no_such_card", "That card is not there.")
    return found or Refused("not_allowed", "That card cannot do that now.")


def _reason(view: View, seat: int, action: Action) -> Refused | None:
    if isinstance(action, Done | ExpendAll):
        return Refused("not_allowed", "That takes two or more ready detectives at the case.")
    if isinstance(action, AssignAll):
        view.site(action.case)
        return Refused("not_allowed", "That takes two or more detectives at headquarters.")
    if isinstance(action, Shelve):
        site = view.site(action.case)
        if site.face_down or site.face_up:
            return Refused("case_has_problems", "A case with problem cards cannot be discarded.")
        return Refused("one_case", "You can discard only one case a turn.")
    piece = view.piece(action.card)
    if piece.owner != seat:
        return Refused("not_yours", f"{piece.card.name} is another player's card.")
    match action:
        case Recruit() if piece in view.hand and piece.card.kind == "detective":
            return _too_dear(view, seat, piece)
        case Attach(_, holder) if piece in view.hand + view.row:
            return _unattachable(piece, view.piece(holder)) or _too_dear(view, seat, piece)
        case Move(_, case) if not view.site(case).has_room_for(seat):
            message = f"You already have {PROBLEMS_A_CASE} problem cards at that case."
            return Refused("case_full", message)
        case Move() | Discard():
            return Refused("not_in_row", f"{piece.card.name} is not in your problem row.")
        case Assign(_, case) if view.site(case) and any(piece in s.detectives for s in view.sites):
            return Refused("already_assigned", f"{piece.card.name} is already at a case.")
        case Reveal() if any(planted.piece == piece for planted in view.planted):
            crowded = Refused("one_criminal", "A case can have only one face-up criminal.")
            return _too_dear(view, seat, piece) or crowded
        case Use() | Expend() if piece.expended:
            return Refused("expended", f"{piece.card.name} is expended until the next turn.")
        case Use():
            return _unusable(view, seat, piece)
    return None


def _too_dear(view: View, seat: int, piece: Piece) -> Refused | None:
    agency, card = view.agencies[seat], piece.card
    kind, points = ("job", agency.job) if DECK_OF[card.kind] == "draw" else ("crime", agency.crime)
    message = f"{card.name} costs {tallied(card.cost, f'{kind} point')}, and you have {points}."
    return Refused("too_dear", message) if card.cost > points else None


def _unattachable(piece: Piece, holder: Piece) -> Refused | None:
    kind, name = piece.card.kind, holder.card.name
    holders = {"gadget": ("detective", "criminal"), "clue": ("detective",)}.get(kind, ())
    if holder.owner != piece.owner or holder.card.kind not in holders:
        message = "Gadgets go on your own characters, and clues on your own detectives."
        return Refused("wrong_holder", message)
    if kind == "gadget" and holder.gadget:
        return Refused("one_gadget", f"{name} already has a gadget.")
    if kind == "clue" and not holder.has_room_for_clue:
        most = holder.talents.intelligence
        message = f"{name} has {most} intelligence, and so can hold only {tallied(most, 'clue')}."
        return Refused("too_many_clues", message)
    return None


def _unusable(view: View, seat: int, piece: Piece) -> Refused:
    card = piece.card
    if not card.effect or card.effect.when != view.step:
        return Refused("no_effect", f"{card.name} has no effect to use in this step.")
    too_dear = _too_dear(view, seat, piece) if card.kind == "event" else None
    return too_dear or Refused("bad_target", f"{card.name} cannot be used on that, or from there.")
