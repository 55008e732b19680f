"""A short code for any board of deck cards. It spells out the cards, so it needs no seed.

Codes that players have shared must keep their meaning: new cards go at the end of a deck.
A card's number that is too big for its field fills the field with ones, and goes on in another.
"""

import re
import zlib
from collections.abc import Iterator
from dataclasses import replace

from companion.game import Refused
from companion.games.crimebox.decks.deck import STANDARD, Deck
from companion.games.crimebox.rules.cards import PEOPLE, SCENE_KINDS, Board, Card, Kind
from companion.games.crimebox.rules.slots import Slot, free_slots, place, slot_of

_LETTERS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"  # Crockford's: I and L read as 1, and O as 0
_WIDTHS: dict[Kind, int] = {"identity": 4, "place": 3, "observation": 3, "autopsy": 3}
_WIDTH = 5  # bits for any other card
_CHECK, _LONGEST = 2, 200  # letters


def code_of(board: Board, deck: Deck = STANDARD) -> str:
    """Raises ValueError for a board that could not have come from the deck."""
    opening = [*(board[p] for p in PEOPLE), *(c for k in SCENE_KINDS for c in board.of_kind(k))]
    bits, left = "".join(_bits(c, deck) for c in opening), [c for c in board if c not in opening]

    def take(slot: Slot) -> Card | None:
        nonlocal bits
        card = next((card for card in left if slot_of(board, card) == slot), None)
        bits += "0" if card is None else "1" + _bits(card, deck)
        if card:
            left.remove(card)
            if card.one_way:
                bits += "0" if card.between[0] == slot.area else "1"
        return card

    for slot in free_slots(Board(tuple(opening))):
        if (card := take(slot)) and card.kind == "evidence":
            take(Slot(slot.area, "lab", card.id))
    if left or len(opening) != len(PEOPLE) + len(SCENE_KINDS):
        raise ValueError("these cards do not fit the board's slots")
    if len(letters := _spelt(bits)) + _CHECK > _LONGEST:
        raise ValueError("the code would be too long to type")
    return "-".join(re.findall(".{1,4}", letters + _check(letters)))


def board_of(code: str, deck: Deck = STANDARD) -> Board:
    typed = re.sub(r"[\s-]", "", code.upper()).translate(str.maketrans("OIL", "011"))
    letters = typed[:-_CHECK]
    try:
        if len(typed) > _LONGEST or typed[-_CHECK:] != _check(letters):
            raise ValueError("mistyped")
        return _read(iter("".join(f"{_LETTERS.index(letter):05b}" for letter in letters)), deck)
    except (ValueError, IndexError, StopIteration):
        raise Refused("bad_code", "That is not the code of a board. Check it for a slip.") from None


def _read(bits: Iterator[str], deck: Deck) -> Board:
    def card(kind: Kind) -> Card:
        width, number = _WIDTHS.get(kind, _WIDTH), 0
        while True:
            field = "".join([next(bits) for _ in range(width)])
            number += int(field, 2)
            if "0" in field:
                return deck.pile(kind)[number]

    people = [replace(card("identity"), id=person) for person in PEOPLE]
    board = Board((*people, *(replace(card(kind), id=kind) for kind in SCENE_KINDS)))
    if len({person.name for person in people}) < len(PEOPLE):
        raise ValueError("one person twice")
    for slot in free_slots(board):
        if next(bits) == "1":
            played = card(slot.kind)
            board = place(board, played, slot, reverse=played.one_way and next(bits) == "1")
            if slot.kind == "evidence" and next(bits) == "1":
                board = place(board, card("lab"), Slot(slot.area, "lab", board.cards[-1].id))
    return board


def _bits(card: Card, deck: Deck) -> str:
    printed = replace(card, id="", at="", on="", about="", between=(), aka=())
    width = _WIDTHS.get(card.kind, _WIDTH)
    full_fields, rest = divmod(deck.pile(card.kind).index(printed), (1 << width) - 1)
    return "1" * width * full_fields + f"{rest:0{width}b}"


def _spelt(bits: str) -> str:
    return "".join(_LETTERS[int(five.ljust(5, "0"), 2)] for five in re.findall(".{1,5}", bits))


def _check(letters: str) -> str:
    return _spelt(f"{zlib.crc32(letters.encode(errors='replace')):032b}"[-5 * _CHECK :])
