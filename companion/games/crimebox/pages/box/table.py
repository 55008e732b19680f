"""One visitor's layout as it is stored, which everybody who has their room code may change."""

from collections.abc import Callable
from dataclasses import dataclass
from difflib import SequenceMatcher

from companion.game import Refused
from companion.games.crimebox.decks.deck import printed
from companion.games.crimebox.decks.entries import bare
from companion.games.crimebox.pages.box.form_migration import CardForm, migrate_form
from companion.games.crimebox.pages.box.layout import Boxed, Layout, wording
from companion.games.crimebox.pages.box.shelf import Shelf
from companion.games.crimebox.rules.cards import Card
from companion.games.crimebox.rules.slots import FULL, Slot
from companion.rooms.belongings import Storable
from companion.ui.identity import visitor
from companion.ui.services import app

_A_SLIP = 0.75  # how alike two words are, if one is the other corrected
_A_STUB = 2  # letters


@dataclass(frozen=True)
class NewCards(Storable):
    """Those that went into the box with this board, and so may be slips."""

    stored_as = "new-in-box"

    wordings: tuple[str, ...] = ()


class Table:
    def __init__(self, keeper: str) -> None:
        self.keeper, self.shelf = keeper, Shelf(keeper)
        self._layout, self._new_cards = app().kept(keeper, Layout), app().kept(keeper, NewCards)

    def version(self) -> int:
        return self._layout.version()

    def read(self) -> tuple[Layout, int]:
        """With its version."""
        stored, version = self._layout.versioned()
        if stored is None and (form := app().kept(self.keeper, CardForm).get()) and form.values:
            layout, typed = migrate_form(form.values)
            self.shelf.remember(typed)
            self._layout.replace(layout, version)
            return self.read()
        return stored or Layout(), version

    def change(self, change: Callable[[Layout], Layout]) -> None:
        while True:
            layout, version = self.read()
            if not version:
                app().guard.spend(visitor(), "new rooms and games")
            if self._layout.replace(change(layout), version):
                return

    def undo(self, seen: int) -> None:
        layout, version = self.read()
        if version != seen or not self._layout.replace(layout.undone(), seen):
            raise Refused("stale", "The board has just changed, so nothing was undone.")
        if boxed := layout.history[-1].boxed:
            self.shelf.take_back(boxed.box_id, boxed.card, boxed.displaced)

    def pin(self, place: Slot | str, card: Card, *, reverse: bool = False) -> None:
        """On a free slot, or in place of the card with this id. The box keeps the card."""
        boxed = self._boxed(place, card)
        try:
            if isinstance(place, Slot):
                self.change(lambda now: now.pinned(place, card, reverse=reverse).noting(boxed))
            else:
                self.change(lambda now: now.changed(place, card, reverse=reverse).noting(boxed))
        except Refused as refusal:
            if refusal.name not in ("slot_taken", "card_gone") or card.kind == "lab":
                raise
            self.shelf.remember([card])
            raise Refused("kept", f"{refusal} “{wording(card)}” is kept in the box.") from None
        pinned = {wording(other) for other in self.read()[0].cards}
        off = (old for old in self.shelf.usual().deck.cards if wording(old) not in pinned)
        self.remember(card, *off)

    def _boxed(self, place: Slot | str, card: Card) -> Boxed | None:
        """What pinning the card will do to the box."""
        box = self.shelf.usual()
        if card.kind == "lab" or (card := printed(card)) in box.deck.cards:
            return None
        changed = [c for c in self.read()[0].cards if c.id == place]
        names = {bare(c.name or c.text) for c in (card, *changed)}
        pile = box.deck.pile(card.kind)
        return Boxed(box.id, card, tuple(c for c in pile if bare(c.name or c.text) in names))

    def remember(self, card: Card, *replaced: Card | None) -> None:
        """A slip that this card mends leaves the box, if it went in with this dispute."""
        known, new = self.shelf.usual().deck.cards, (self._new_cards.get() or NewCards()).wordings
        doubtful = (printed(old) for old in replaced if old and wording(old) in new)
        self.shelf.remember([card], mistyped=[old for old in doubtful if _is_slip_for(old, card)])
        if card.kind != "lab" and card not in known:
            self._new_cards.save(NewCards((*new, wording(card))[-FULL:]))

    def clear(self) -> None:
        self.change(Layout.cleared)
        self._new_cards.save(NewCards())

    def settle(self) -> None:
        """The board is accepted: its cards were typed rightly, and its story has gone on."""
        self.change(Layout.handed_on)
        self._new_cards.save(NewCards())


def _is_slip_for(old: Card, card: Card) -> bool:
    """Whether it misspells the card, or is a few letters that were typed to find it."""
    slip, meant = (bare(c.name or c.text).split() for c in (old, card))
    wrong = " ".join(word for word in slip if word not in meant)
    right = " ".join(word for word in meant if word not in slip)
    is_stub = [wrong] == slip and len(wrong) <= _A_STUB and wrong in right
    is_alike = bool(wrong) and SequenceMatcher(None, wrong, right).ratio() >= _A_SLIP
    return old.kind == card.kind and (is_stub or is_alike)
