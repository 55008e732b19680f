"""Where each card and free slot goes on the cork board."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from companion.games.crimebox.rules.cards import AREAS, SCENE, VICTIM, Board, Card, Kind
from companion.games.crimebox.rules.ruling import Ruling, Status
from companion.games.crimebox.rules.slots import OPENING, Slot, free_slots, slot_of

TITLES = dict(
    zip(AREAS, ("Crime scene", "Victim", "Suspect 1", "Suspect 2", "Suspect 3"), strict=True)
)
_ORDER = ("identity", "place", "observation", "autopsy", "evidence", "report")

Moves = Mapping[Slot, Sequence[tuple[str, str]]]  # for each slot, its buttons: label and tap


@dataclass(frozen=True)
class Item:
    """A pinned card, or a free slot."""

    kind: Kind
    text: str
    card: Card | None = None
    number: int = 0
    status: Status | None = None
    latest: bool = False
    moves: Sequence[tuple[str, str]] = ()
    opens: str = ""  # its place in the picker, while the board is being laid out


@lru_cache(256)
def numbers(board: Board) -> dict[str, int]:
    """The number that ties each card to its words in a story, in the order of the board."""

    def position(card: Card) -> tuple[int, int, int, bool]:
        slot, host = slot_of(board, card), board[card.on] if card.on else card
        if card.kind == "relation":
            return 2 if slot.link == VICTIM else 9, AREAS.index(slot.area), 0, False
        area = AREAS.index(slot.area)
        return area + (area > 1), _ORDER.index(host.kind), board.cards.index(host), bool(card.on)

    return {card.id: n for n, card in enumerate(sorted(board, key=position), 1)}


def laid_out(
    board: Board,
    ruling: Ruling | None = None,
    *,
    marks: Mapping[str, Status] | None = None,
    moves: Moves | None = None,
    labels: Mapping[str, str] | None = None,
) -> dict[str, Any]:
    """What the board's template needs.

    With `moves`, even none, the board is in play and shows its free slots. `labels` go beside
    the titles of areas. `marks` light only some cards, in place of a ruling.
    """
    if ruling:
        marks = {card_id: finding.status for card_id, finding in ruling.cards.items()}
    buttons = None if moves is None else tuple((slot, tuple(moves[slot])) for slot in moves)
    shown = (board, tuple((marks or {}).items()), buttons, tuple((labels or {}).items()))
    return {**_layout(*shown), "same_as": shown}


@lru_cache(128)
def _layout(
    board: Board,
    marks: tuple[tuple[str, Status], ...],
    buttons: tuple[tuple[Slot, Sequence[tuple[str, str]]], ...] | None,
    labels: tuple[tuple[str, str], ...],
) -> dict[str, Any]:
    """Most of a room's screens show the same one."""
    in_play, statuses, moves = buttons is not None, dict(marks), dict(buttons or ())
    items: dict[Slot, list[Item]] = defaultdict(list)
    for card_id, number in numbers(board).items():
        card = board[card_id]
        latest = in_play and len(board) > OPENING and card == board.cards[-1]
        item = Item(card.kind, face(board, card), card, number, statuses.get(card_id), latest)
        items[slot_of(board, card)].append(item)
    for slot in free_slots(board) if in_play else ():
        offered = () if any(item.moves for item in items[slot]) else moves.get(slot, ())
        items[slot].append(Item(slot.kind, invitation(board, slot), moves=offered))
    return {**arranged(board, items), "labels": dict(labels)}


def arranged(board: Board, items: Mapping[Slot, Sequence[Item]]) -> dict[str, Any]:
    """What the board's template needs, given what is in each slot."""
    areas: dict[str, list[list[Item]]] = {area: [] for area in AREAS}
    for slot in sorted((s for s in items if s.kind in _ORDER), key=lambda s: _ORDER.index(s.kind)):
        for item in items[slot]:
            labs = items.get(Slot(slot.area, "lab", item.card.id), []) if item.card else []
            areas[slot.area].append([item, *labs])
    ties = sorted(((s.area, s.link), items[s]) for s in items if s.kind == "relation")
    return {
        "board": board,
        "titles": TITLES,
        "areas": areas,
        "labels": {},
        "victim_ties": [tie for tie in ties if VICTIM in tie[0]],
        "suspect_ties": [tie for tie in ties if VICTIM not in tie[0]],
    }


def face(board: Board, card: Card) -> str:
    if card.kind == "lab":
        return board.trace(card)
    return board.describe(card) if card.kind == "relation" else card.text


def invitation(board: Board, slot: Slot) -> str:
    if slot.kind == "relation":
        return f"{board.name(slot.area)}'s relation to {board.name(slot.link)}"
    if slot.kind == "evidence":
        return "Evidence" if slot.area == SCENE else "Evidence at home"
    return slot.kind.capitalize()
