"""The decks that one visitor has built. Each is stored as the object of a deck file."""

import secrets
import unicodedata
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from itertools import chain, count

from companion.game import Json, Refused
from companion.games.case_closed.rules.cards import DeckName
from companion.games.case_closed.rules.decks import (
    COUNT_LIMIT,
    NAME_LIMIT,
    READY_MADE,
    SIZE_LIMIT,
    Deck,
    DeckFileError,
    broken_limits,
    deck_from_json,
)
from companion.games.case_closed.rules.rules import CASE_CLOSED
from companion.rooms.belongings import SavedDecks, is_saved_deck
from companion.text.json_files import FileError, read_json
from companion.ui.identity import visitor
from companion.ui.services import app

MOST_DECKS = 20


def _tidy(name: str) -> str:
    return unicodedata.normalize("NFC", " ".join(name.split()))


class Shelf:
    """Each change starts from what is stored, so two open pages do not undo each other's work."""

    def __init__(self, saved: SavedDecks) -> None:
        self._saved = saved

    def decks(self) -> dict[str, Deck]:
        """By their ids. One that a newer version stored is left as it is."""
        decks = {}
        for deck_id, data in self._saved.files().items():
            with suppress(DeckFileError):
                decks[deck_id] = deck_from_json(data)
        return decks

    def picks(self) -> list[tuple[str, Json]]:
        """The legal decks, as a lobby offers them."""
        decks = self.decks().items()
        return [
            (deck.name, self._saved.pick(key)) for key, deck in decks if not broken_limits(deck)
        ]

    def add(self, deck: Deck) -> str:
        """Gives the new deck's id. A name that is taken gets a number."""
        if len(self.decks()) >= MOST_DECKS:
            message = f"You have {MOST_DECKS} decks, which is the most. Delete one first."
            raise Refused("too_many_decks", message)
        taken, wanted = self._names(), _tidy(deck.name)
        numbered = (f"{wanted[: NAME_LIMIT - 3].rstrip()} {n}" for n in count(2))
        name = next(name for name in chain([wanted], numbered) if name.casefold() not in taken)
        deck_id = secrets.token_hex(4)
        self._save(deck_id, replace(deck, name=name))
        return deck_id

    def load(self, content: bytes) -> str:
        """`add`, for a deck file. Raises DeckFileError."""
        try:
            return self.add(deck_from_json(read_json(content, SIZE_LIMIT)))
        except FileError as error:
            raise DeckFileError(f"{error}.") from error

    def rename(self, deck_id: str, name: str) -> None:
        name = _tidy(name)
        if name.casefold() in self._names(but=deck_id):
            raise Refused("same_name", "Another deck has that name. Choose a different one.")
        self._change(deck_id, lambda deck: replace(deck, name=name))

    def add_copies(self, deck_id: str, part: DeckName, card: str, more: int) -> None:
        def change(deck: Deck) -> Deck:
            return deck.with_copies(part, card, min(deck[part].get(card, 0) + more, COUNT_LIMIT))

        self._change(deck_id, change)

    def delete(self, deck_id: str) -> None:
        self._saved.delete(deck_id)

    def _change(self, deck_id: str, change: Callable[[Deck], Deck]) -> None:
        if (deck := self.decks().get(deck_id)) is None:
            raise Refused("no_such_deck", "That deck has been deleted.")
        self._save(deck_id, change(deck))

    def _save(self, deck_id: str, deck: Deck) -> None:
        try:
            deck_from_json(deck.to_json())
        except DeckFileError as error:
            raise Refused("bad_deck", str(error)) from error
        self._saved.save(deck_id, deck.to_json())

    def _names(self, but: str = "") -> set[str]:
        """The lobby tells decks apart by name."""
        own = (deck for deck_id, deck in self.decks().items() if deck_id != but)
        return {deck.name.casefold() for deck in (*READY_MADE.values(), *own)}


def own_shelf() -> Shelf:
    return Shelf(app().decks(visitor(), CASE_CLOSED.name))


def name_of_pick(pick: Json) -> str:
    """Anybody's own deck, as it is now. A room from an earlier release holds the file itself."""
    try:
        deck = deck_from_json(app().picked_deck(pick) if is_saved_deck(pick) else pick)
    except DeckFileError:
        return "A deck that has been deleted"
    return f"{deck.name}, which breaks a limit" if broken_limits(deck) else deck.name
