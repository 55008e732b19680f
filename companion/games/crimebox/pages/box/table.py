"""One visitor's layout as it is stored, which everybody who has their room code may change."""

from collections.abc import Callable
from dataclasses import replace
from difflib import SequenceMatcher

from companion.game import Refused
from companion.games.crimebox.decks.deck import printed
from companion.games.crimebox.pages.box.layout import Layout, wording
from companion.games.crimebox.pages.box.old_form import read_form
from companion.games.crimebox.pages.box.shelf import Shelf
from companion.games.crimebox.rules.cards import Card
from companion.games.crimebox.rules.slots import FULL, Slot
from companion.ui.identity import visitor
from companion.ui.services import app, drafts

_A_SLIP = 0.75  # how alike two wordings are, if one is the other corrected


class Table:
    def __init__(self, keeper: str) -> None:
        self.keeper, self.shelf = keeper, Shelf(keeper)
        self._draft = f"{keeper}:layout"

    def version(self) -> int:
        return drafts().versioned_draft(self._draft)[1]

    def read(self) -> tuple[Layout, int]:
        """With its version."""
        stored, version = drafts().versioned_draft(self._draft)
        if stored is None and (form := drafts().draft(f"{self.keeper}:card-form")):
            layout, typed = read_form(form)
            self.shelf.remember(typed)
            drafts().replace_draft(self._draft, layout.to_json(), version)
            return self.read()
        return Layout.from_json(stored) if stored else Layout(), version

    def change(self, change: Callable[[Layout], Layout]) -> None:
        while True:
            layout, version = self.read()
            if not version:
                app().guard.spend(visitor(), "new rooms and games")
            if drafts().replace_draft(self._draft, change(layout).to_json(), version):
                return

    def undo(self, seen: int) -> None:
        layout, version = self.read()
        if version != seen or not drafts().replace_draft(
            self._draft, layout.undone().to_json(), seen
        ):
            raise Refused("stale", "The board has just changed, so nothing was undone.")

    def pin(self, place: Slot | str, card: Card, *, reverse: bool = False) -> None:
        """On a free slot, or in place of the card with this id. The box keeps the card."""
        old = None if isinstance(place, Slot) else self.read()[0].board.get(place)
        try:
            if isinstance(place, Slot):
                self.change(lambda now: now.pinned(place, card, reverse=reverse))
            else:
                self.change(lambda now: now.changed(place, card, reverse=reverse))
        except Refused as refusal:
            if refusal.name not in ("slot_taken", "card_gone") or card.kind == "lab":
                raise
            self.shelf.remember([card])
            raise Refused("kept", f"{refusal} “{wording(card)}” is kept in the box.") from None
        self.remember(card, old)

    def remember(self, card: Card, old: Card | None) -> None:
        """A slip that is mended leaves the box too, if it went in from this board."""
        name, known = f"{self.keeper}:new-cards", self.shelf.usual().deck.cards
        if card.kind == "lab" or card in known:
            return
        new, mistyped = drafts().draft(name) or [], None
        if old and wording(old) in new:
            alike = SequenceMatcher(None, wording(old), wording(card)).ratio()
            mistyped = printed(old) if alike > _A_SLIP else None
        self.shelf.remember([card], mistyped=mistyped)
        drafts().save_draft(name, [*new, wording(card)][-FULL:])

    def settle(self) -> None:
        """The board is accepted: its cards were typed rightly, and its story has gone on."""
        self.change(lambda now: replace(now, story=""))
        drafts().save_draft(f"{self.keeper}:new-cards", [])
