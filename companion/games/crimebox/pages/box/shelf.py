"""The boxes that one visitor keeps, and which of them is typed into and dealt from."""

import secrets
from collections.abc import Callable, Collection, Iterable
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import chain, count

from companion.game import Json, Refused
from companion.games.crimebox.decks.deck import STANDARD, Deck, printed
from companion.games.crimebox.entry import ENTRY
from companion.games.crimebox.rules.cards import Card
from companion.rooms.belongings import Storable
from companion.rooms.visitor import Visitor
from companion.ui.identity import visitor
from companion.ui.services import app

MOST_BOXES, NAME_LIMIT = 20, 40
FIRST_NAME, STANDARD_NAME = "My box", "The standard deck"


@dataclass(frozen=True)
class Box:
    id: str
    name: str
    deck: Deck

    def check(self) -> None:
        if lacking := self.deck.lacks():
            message = f"“{self.name}” is too small for a board. Add {lacking}, under Decks."
            raise Refused("small_deck", message)

    def to_json(self) -> Json:
        return {"name": self.name, **self.deck.to_json()}

    @classmethod
    def from_json(cls, box_id: str, data: Json) -> "Box":
        return cls(box_id, data["name"], Deck.from_json(data))


@dataclass(frozen=True)
class TypedInto(Storable):
    stored_as = "typed-into"

    box_id: str


@dataclass(frozen=True)
class DealtFrom(Storable):
    stored_as = "dealt-from"

    box_id: str  # empty for the standard deck


class Shelf:
    """Each change starts from what is stored, so several phones can add cards at once."""

    def __init__(self, keeper: str) -> None:
        self._saved = app().decks(Visitor(keeper), ENTRY.name)
        self._usual, self._dealt = app().kept(keeper, TypedInto), app().kept(keeper, DealtFrom)

    def boxes(self) -> dict[str, Box]:
        return {key: Box.from_json(key, data) for key, data in self._saved.files().items()}

    def usual(self) -> Box:
        """The one that typed cards go into. It is stored only once it has a card."""
        boxes = self.boxes()
        chosen = boxes.get(choice.box_id) if (choice := self._usual.get()) else None
        return chosen or next(reversed(boxes.values()), Box("first", FIRST_NAME, Deck()))

    def make_usual(self, box_id: str) -> None:
        self._usual.save(TypedInto(box_id))

    def dealt(self) -> Box | None:
        """The one that games are dealt from, if that is not the standard deck."""
        choice = self._dealt.get()
        return self.boxes().get(choice.box_id) if choice and choice.box_id else None

    def deal_from(self, box_id: str) -> None:
        if box := self.boxes().get(box_id):
            box.check()
        self._dealt.save(DealtFrom(box_id))

    def remember(self, cards: Iterable[Card], *, mistyped: Collection[Card] = ()) -> None:
        """A card that no deck could hold, such as a very long one from a case file, is left out."""
        fit: list[Card] = []
        for card in cards:
            with suppress(Refused):
                fit += [] if card.kind == "lab" else [printed(card)]

        def add(box: Box) -> Box:
            kept = Deck(tuple(card for card in box.deck.cards if card not in mistyped))
            return replace(box, deck=kept.with_cards(fit))

        if fit:
            usual = self.usual()
            self._change(usual.id, add, first=usual)
            self.make_usual(usual.id)

    def take_back(self, box_id: str, card: Card, displaced: Iterable[Card]) -> None:
        """Undoes the remembering of a card, unless it or its box has gone since."""

        def change(box: Box) -> Box:
            kept = Deck(tuple(other for other in box.deck.cards if other != card))
            return replace(box, deck=kept.with_cards(displaced))

        if (box := self.boxes().get(box_id)) and card in box.deck.cards:
            self._change(box_id, change)

    def add(self, name: str, deck: Deck) -> str:
        """Gives the new box's id. A name that is taken gets a number."""
        if len(self.boxes()) >= MOST_BOXES:
            message = f"You have {MOST_BOXES} boxes, which is the most. Delete one first."
            raise Refused("too_many_decks", message)
        wanted, taken = _tidy(name)[:NAME_LIMIT] or FIRST_NAME, self._names()
        numbered = (f"{wanted[: NAME_LIMIT - 3].rstrip()} {n}" for n in count(2))
        name = next(name for name in chain([wanted], numbered) if name.casefold() not in taken)
        box = Box(secrets.token_hex(4), name, deck)
        self._saved.save(box.id, box.to_json())
        return box.id

    def rename(self, box_id: str, name: str) -> None:
        if not 0 < len(name := _tidy(name)) <= NAME_LIMIT:
            raise Refused("bad_name", f"A box's name has 1 to {NAME_LIMIT} characters.")
        if name.casefold() in self._names(but=box_id):
            raise Refused("same_name", "Another box has that name. Choose a different one.")
        self._change(box_id, lambda box: replace(box, name=name))

    def swap(self, box_id: str, old: Card | None, new: Card | None) -> None:
        """Adds a card, takes one out, or puts one in another's place."""

        def change(box: Box) -> Box:
            cards = list(box.deck.cards)
            at = cards.index(old) if old in cards else len(cards)
            cards[at : at + 1] = [new] if new else []
            names = [card.name.casefold() for card in cards if card.name]
            if len(set(names)) < len(names):
                raise Refused("same_name", "This box has a person of that name already.")
            return replace(box, deck=Deck.of(cards))

        self._change(box_id, change)

    def delete(self, box_id: str) -> None:
        self._saved.delete(box_id)

    def _change(self, box_id: str, change: Callable[[Box], Box], first: Box | None = None) -> None:
        def changed(stored: Json | None) -> Json:
            if (box := Box.from_json(box_id, stored) if stored else first) is None:
                raise Refused("no_such_deck", "That box has been deleted.")
            return change(box).to_json()

        self._saved.change(box_id, changed)

    def _names(self, but: str = "") -> set[str]:
        own = (box.name for box in self.boxes().values() if box.id != but)
        return {name.casefold() for name in (STANDARD_NAME, *own)}


def _tidy(name: str) -> str:
    return " ".join("".join(c for c in name if c.isprintable() or c.isspace()).split())


def own_shelf() -> Shelf:
    return Shelf(visitor().keeper)


def own_deck() -> Deck:
    """What the visitor's games are dealt from. A box that has become too small is refused."""
    if box := own_shelf().dealt():
        box.check()
    return box.deck if box else STANDARD


def largest_own_board() -> int:
    return (box.deck if (box := own_shelf().dealt()) else STANDARD).largest_board
