"""The cards that lie in front of a screen, and what a tap on each of them does."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from companion.game import Seat
from companion.games.the_case.pages.wording import counted
from companion.games.the_case.rules.actions import Pick, Place, Play, PutDown, TakeBack
from companion.games.the_case.rules.cards import Card, Colour
from companion.games.the_case.rules.piles import in_order
from companion.games.the_case.rules.state import SEARCH
from companion.games.the_case.rules.view import View
from companion.ui.screen import Screen

RIVAL = "wiretap"  # the topic of the choice of a card whose rival is yet to be named
_ORDINALS = {1: "1st", 2: "2nd", 3: "3rd"}


@dataclass(frozen=True)
class Face:
    card: Card
    tap: str = ""
    verb: str = ""  # what the tap does
    mark: str = ""  # how the card has been chosen


@dataclass(frozen=True)
class Spread:
    label: str
    faces: Sequence[Face] = ()
    backs: Sequence[Colour] = ()
    small: bool = False


def spreads(screen: Screen, view: View, seat: Seat) -> list[Spread]:
    """The first is what the stage is about, and the others are drawn small."""
    found = _lifted(screen, view) if seat == view.actor else []
    if view.played and not found:
        found.append(Spread(f"{screen.name(view.active)} played", [Face(view.played)]))
    if view.stage == "accuse":
        label = f"{screen.name(view.active)} is logging {counted(view.declared)}"
        found.append(Spread(label, backs=[view.desks[view.active].colour] * view.declared))
    elif view.stage == "search" and view.stack:
        found.append(Spread("The honest stack, to be logged", [Face(c) for c in view.stack]))
    if seat is None:
        found = found or [_unseen(screen, view)]
    elif hand := _hand(screen, view, seat):
        found.append(Spread("Your hand", hand))
    return [replace(spread, small=n > 0) for n, spread in enumerate(found)]


def _unseen(screen: Screen, view: View) -> Spread:
    name, desk = screen.name(view.actor), view.desks[view.actor]
    if view.stage == "offer" and (caught := view.happenings[-1].cards):
        return Spread(f"{screen.name(view.active)}'s stack", [Face(card) for card in caught])
    if view.stage == "search":
        return Spread(f"The top of {name}'s deck", backs=[desk.colour] * SEARCH)
    return Spread(f"{name}'s hand", backs=[desk.colour] * desk.hand)


def _lifted(screen: Screen, view: View) -> list[Spread]:
    if not view.looking:
        return []
    if view.stage == "wiretap":
        return [Spread(f"{screen.name(view.other)}'s top card", [Face(view.looking[0])])]
    kind, verb = (Pick, "File") if view.stage == "search" else (Place, "Put next")
    faces = [Face(card, mark=_ordinal(n)) for n, card in enumerate(view.placed, 1)]
    faces += [Face(c, screen.offer(view.actor, kind(c.position)), verb) for c in view.looking]
    label = "To go under your deck" if view.stage == "order" else "The top of your deck, top first"
    return [Spread(label, faces)]


def _hand(screen: Screen, view: View, seat: int) -> list[Face]:
    """Until it is declared, the stack keeps its places in the hand."""
    down = view.stack if view.stage == "stack" else ()
    return [_held(screen, view, seat, card, down) for card in in_order(view.hand + down)]


def _held(screen: Screen, view: View, seat: int, card: Card, down: tuple[Card, ...]) -> Face:
    if card in down:
        mark = f"{_ordinal(down.index(card) + 1)} to log"
        return Face(card, screen.offer(seat, TakeBack(card.position)), "Take back", mark)
    if tap := screen.offer(seat, PutDown(card.position)):
        return Face(card, tap, "Log")
    legal = screen.legal_actions(seat)
    plays = [play for play in legal if isinstance(play, Play) and play.card == card.position]
    if plays[1:]:
        return Face(card, screen.tap_to_choose(RIVAL, view.turn, card.position), "Play")
    return Face(card, screen.tap(seat, plays[0]), "Play") if plays else Face(card)


def _ordinal(n: int) -> str:
    return _ORDINALS.get(n, f"{n}th")
