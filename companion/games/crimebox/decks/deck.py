"""The 106 investigation cards, and seeded deals."""

import json
from dataclasses import replace
from importlib.resources import files
from random import Random

from companion.games.crimebox.rules.cards import PEOPLE, SCENE_KINDS, Board, Card, Kind
from companion.games.crimebox.rules.slots import (
    FULL,
    OPENING,
    PILES,
    SOLVABLE,
    cards_needed,
    free_slots,
    place,
)

Piles = dict[Kind, tuple[Card, ...]]


def _read() -> Piles:
    data = json.loads((files(__package__) / "deck.json").read_text("utf-8"))
    piles: Piles = {}
    for kind, entries in data.items():
        fields = [{"text": entry} if isinstance(entry, str) else entry for entry in entries]
        piles[kind] = tuple(
            Card.from_json({"id": "", "kind": kind, **entry})
            for entry in fields
            for _ in range(int(entry.get("copies", 1)))
        )
    return piles


DECK = _read()  # a card gets its id when it reaches the board


def open_case(random: Random) -> tuple[Board, Piles]:
    """The seven opening cards, and the four shuffled decks."""
    people = zip(PEOPLE, random.sample(DECK["identity"], len(PEOPLE)), strict=True)
    cards = [replace(card, id=person) for person, card in people]
    cards += [replace(random.choice(DECK[kind]), id=kind) for kind in SCENE_KINDS]
    piles = {kind: tuple(random.sample(DECK[kind], len(DECK[kind]))) for kind in PILES}
    return Board(tuple(cards)), piles


def deal(seed: int, size: int = SOLVABLE) -> Board:
    """A board of `size` cards. From SOLVABLE on, every area has its two new cards."""
    if not OPENING <= size <= FULL:
        raise ValueError(f"a board has {OPENING} to {FULL} cards, not {size}")
    random = Random(seed)
    board, piles = open_case(random)
    while len(board) < size:
        slots, needed = free_slots(board), cards_needed(board)
        slot = random.choice([slot for slot in slots if needed[slot.area]] or slots)
        card = piles[slot.kind][len(board.of_kind(slot.kind))]
        board = place(board, card, slot, reverse=card.one_way and random.random() < 0.5)
    return board
