"""`companion deal`: a board, as a case file with an empty story."""

import secrets

from companion.cli.check import opened, refuse
from companion.game import Refused
from companion.games.crimebox.casefile import dump
from companion.games.crimebox.decks.deck import STANDARD, Deck, deal
from companion.games.crimebox.decks.spreadsheet import SIZE_LIMIT, read_deck
from companion.games.crimebox.rules.cards import Case
from companion.games.crimebox.rules.slots import SOLVABLE
from companion.text.json_files import FileError


def print_deal(seed: int | None, size: int, file: str | None) -> int:
    try:
        deck = STANDARD if file is None else open_deck(file, size)
    except FileError as error:
        return refuse(error, file or "")
    print(dump(Case(deal(secrets.randbits(64) if seed is None else seed, size, deck))), end="")
    return 0


def open_deck(file: str, size: int = SOLVABLE) -> Deck:
    """Raises FileError unless the file has the cards for a board of this size."""
    with opened(file) as source:
        deck = read_deck(source.read(SIZE_LIMIT + 1))
    try:
        deck.check(size)
    except Refused as refusal:
        raise FileError(str(refusal)) from refusal
    return deck
