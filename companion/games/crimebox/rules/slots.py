"""The board's areas and free slots: where a card may be played."""

from dataclasses import dataclass, replace
from functools import lru_cache

from companion.games.crimebox.rules.cards import (
    AREAS,
    PEOPLE,
    SCENE,
    SUSPECTS,
    VICTIM,
    Board,
    Card,
    Kind,
)

PILES: tuple[Kind, ...] = ("evidence", "report", "relation", "lab")
OPENING = 7
SOLVABLE, FULL = 17, 29
NEW_CARDS_NEEDED = 2  # in each area, before anyone may solve

ID_LETTERS = {"evidence": "e", "report": "r", "relation": "c", "lab": "l"}


@dataclass(frozen=True)
class Slot:
    area: str
    kind: Kind
    link: str = ""  # a relation's other person, or the evidence under a lab card


def next_suspect(suspect: str) -> str:
    return SUSPECTS[(SUSPECTS.index(suspect) + 1) % len(SUSPECTS)]


def slot_of(board: Board, card: Card) -> Slot:
    match card.kind:
        case "identity":
            return Slot(card.id, card.kind)
        case "evidence":
            return Slot(card.at, card.kind)
        case "report":
            return Slot(card.about, card.kind)
        case "lab":
            return Slot(board[card.on].at, card.kind, card.on)
        case "relation":
            a, b = card.between
            if a == VICTIM or (b != VICTIM and next_suspect(a) != b):
                a, b = b, a
            return Slot(a, card.kind, b)
        case _:
            return Slot(SCENE, card.kind)


def free_slots(board: Board) -> list[Slot]:
    """The scene's two evidence slots are alike, so one may be listed twice."""
    return list(_free_slots(board))


@lru_cache(256)
def _free_slots(board: Board) -> tuple[Slot, ...]:
    """Every screen of a room asks, at every redraw."""
    slots = [Slot(SCENE, "evidence")] * 2
    slots += [Slot(person, kind) for person in PEOPLE for kind in PILES[:2]]
    slots += [Slot(s, "relation", other) for s in SUSPECTS for other in (VICTIM, next_suspect(s))]
    slots += [Slot(card.at, "lab", card.id) for card in board.of_kind("evidence")]
    for card in board:
        if (taken := slot_of(board, card)) in slots:
            slots.remove(taken)
    return tuple(slots)


def cards_played(board: Board) -> dict[str, int]:
    """How many new cards each area has."""
    played = [slot_of(board, card).area for card in board.of_kind(*PILES)]
    return {area: played.count(area) for area in AREAS}


def cards_needed(board: Board) -> dict[str, int]:
    """How many more new cards each area needs before the case can be solved."""
    return {area: max(0, NEW_CARDS_NEEDED - count) for area, count in cards_played(board).items()}


def place(board: Board, card: Card, slot: Slot, *, reverse: bool = False) -> Board:
    """The board with a deck card played on a slot. A relation runs from the slot's own person."""
    card = replace(card, id=f"{ID_LETTERS[card.kind]}{len(board.of_kind(card.kind)) + 1}")
    pair = (slot.link, slot.area) if reverse else (slot.area, slot.link)
    placed = {
        "evidence": replace(card, at=slot.area),
        "report": replace(card, about=slot.area),
        "relation": replace(card, between=pair),
        "lab": replace(card, on=slot.link),
    }
    return Board((*board.cards, placed[card.kind]))
