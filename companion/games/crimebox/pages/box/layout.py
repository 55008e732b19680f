"""A board that is being laid out. Any card may be missing, and each step can be undone."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import count

from companion.game import Json, Refused
from companion.games.crimebox.casefile import CaseError, case_from_json
from companion.games.crimebox.pages.board import TITLES
from companion.games.crimebox.rules.cards import PEOPLE, SCENE, SCENE_KINDS, Board, Card, Case
from companion.games.crimebox.rules.slots import ID_LETTERS, Slot, free_slots, slot_of
from companion.rooms.belongings import Storable
from companion.text.english import excerpt, listed
from companion.text.sentences import fold

OPENING_SLOTS = (
    *(Slot(person, "identity") for person in PEOPLE),
    *(Slot(SCENE, kind) for kind in SCENE_KINDS),
)
STEPS_KEPT = 30


class Sketch(Board):
    """A board on which whoever has no card yet goes by the title of their area."""

    def __getitem__(self, card_id: str) -> Card:
        return self.get(card_id) or Card(card_id, "identity", name=TITLES[card_id])

    def name(self, person: str) -> str:
        return TITLES[person] if person in PEOPLE and person not in self else super().name(person)


@dataclass(frozen=True)
class Boxed:
    """A card that a step put into a box, and those whose place it took there."""

    box_id: str
    card: Card
    displaced: tuple[Card, ...]

    def to_json(self) -> Json:
        return {"box": self.box_id, "cards": [c.to_json() for c in (self.card, *self.displaced)]}

    @classmethod
    def from_json(cls, data: Json) -> "Boxed":
        card, *displaced = (Card.from_json({**each, "id": ""}) for each in data["cards"])
        return cls(data["box"], card, tuple(displaced))


@dataclass(frozen=True)
class Step:
    label: str
    before: Case
    boxed: Boxed | None = None

    def to_json(self) -> Json:
        boxed = {"boxed": self.boxed.to_json()} if self.boxed else {}
        return {"label": self.label, **self.before.to_json(), **boxed}

    @classmethod
    def from_json(cls, data: Json) -> "Step":
        boxed = Boxed.from_json(data["boxed"]) if "boxed" in data else None
        return cls(data["label"], Case(Board.from_json(data["cards"]), data["story"]), boxed)


@dataclass(frozen=True)
class Layout(Storable):
    stored_as = "layout"

    cards: tuple[Card, ...] = ()
    story: str = ""  # of the case whose cards are being edited
    history: tuple[Step, ...] = ()

    @property
    def board(self) -> Sketch:
        return Sketch(self.cards)

    def free_slots(self) -> list[Slot]:
        board = self.board
        taken = {slot_of(board, card) for card in board}
        return [*(slot for slot in OPENING_SLOTS if slot not in taken), *free_slots(board)]

    def pinned(self, slot: Slot, card: Card, *, reverse: bool = False) -> "Layout":
        """A relation runs from the slot's own person, unless it is reversed."""
        if slot not in self.free_slots():
            raise Refused("slot_taken", "That slot is no longer free.")
        card = replace(card, id=self._new_id(slot), aka=self._nicknames(card))
        card = self._lying(slot, card, reverse)
        return self._after(f"pinning {self._quoted(card)}", (*self.cards, card))

    def changed(self, card_id: str, card: Card, *, reverse: bool = False) -> "Layout":
        old = self._card(card_id)
        new = replace(card, id=old.id, aka=old.aka)
        new = self._lying(slot_of(self.board, old), new, reverse)
        cards = tuple(new if other == old else other for other in self.cards)
        return self._after(f"changing {self._quoted(old)}", cards)

    def without(self, card_id: str) -> "Layout":
        """A piece of evidence takes its lab result with it."""
        label = f"taking off {self._quoted(self._card(card_id))}"
        return self._after(label, tuple(c for c in self.cards if card_id not in (c.id, c.on)))

    def cleared(self) -> "Layout":
        return self._after("clearing the board", (), "")

    def replaced(self, cards: Iterable[Card], story: str) -> "Layout":
        cards = tuple(cards)
        if set(cards) == set(self.cards):
            return replace(self, story=story)
        label = "replacing the earlier board" if self.cards else "bringing these cards in"
        return self._after(label, cards, story)

    def handed_on(self) -> "Layout":
        """Without the story and its nicknames, which the next case on this table must not get.

        Its cards are in the box for good.
        """
        history = tuple(replace(step, boxed=None) for step in self.history)
        return Layout(tuple(replace(card, aka=()) for card in self.cards), "", history)

    def noting(self, boxed: Boxed | None) -> "Layout":
        """With what its last step did to the box."""
        return replace(self, history=(*self.history[:-1], replace(self.history[-1], boxed=boxed)))

    def undone(self) -> "Layout":
        before = self.history[-1].before
        return Layout(before.board.cards, before.story, self.history[:-1])

    def unnamed(self) -> list[str]:
        return [TITLES[person] for person in PEOPLE if person not in self.board]

    def case(self) -> Case:
        if unnamed := self.unnamed():
            need = "needs a name" if len(unnamed) == 1 else "need names"
            raise Refused("unnamed", f"{listed(unnamed)} {need}. Tap the slot on the board.")
        board, order = self.board, {slot: n for n, slot in enumerate(OPENING_SLOTS)}
        for card in board.of_kind("identity"):
            self._check_name(card)
        cards = sorted(board, key=lambda card: order.get(slot_of(board, card), len(order)))
        try:
            return case_from_json({**Case(Board(tuple(cards))).to_json(), "story": self.story})
        except CaseError as error:
            raise Refused("bad_case", f"These cards make no case: {error}.") from error

    def _card(self, card_id: str) -> Card:
        if (card := self.board.get(card_id)) is None:
            raise Refused("card_gone", "That card has just been changed or taken off.")
        return card

    def _nicknames(self, card: Card) -> tuple[str, ...]:
        """What the story calls a person who was taken off, and is pinned again."""
        earlier = (old for step in reversed(self.history) for old in step.before.board)
        same = (old.aka for old in earlier if fold(old.name) == fold(card.name))
        return next(same, ()) if self.story and card.name else ()

    def _quoted(self, card: Card) -> str:
        words = self.board.describe(card) if card.between else card.name or card.text
        return f"“{excerpt(words or self.board.trace(card), 30)}”"

    def _new_id(self, slot: Slot) -> str:
        if slot.kind == "identity":
            return slot.area
        if slot.kind in SCENE_KINDS and slot.kind not in self.board:
            return slot.kind
        ids = (f"{ID_LETTERS.get(slot.kind, slot.kind)}{n}" for n in count(1))
        return next(card_id for card_id in ids if card_id not in self.board)

    def _lying(self, slot: Slot, card: Card, reverse: bool) -> Card:
        match slot.kind:
            case "identity":
                self._check_name(card)
            case "evidence":
                return replace(card, at=slot.area)
            case "report":
                return replace(card, about=slot.area)
            case "lab":
                return replace(card, on=slot.link)
            case "relation":
                pair = (slot.link, slot.area) if reverse else (slot.area, slot.link)
                return replace(card, between=pair)
        return card

    def _check_name(self, card: Card) -> None:
        for other in self.board.of_kind("identity"):
            if other.id != card.id and fold(other.name) == fold(card.name):
                taken = f"{TITLES[other.id]} is called {other.name} already."
                raise Refused("same_name", f"{taken} Two people cannot have one name.")

    def _after(self, label: str, cards: tuple[Card, ...], story: str | None = None) -> "Layout":
        history = (*self.history, Step(label, Case(Board(self.cards), self.story)))
        return Layout(cards, self.story if story is None else story, history[-STEPS_KEPT:])

    def to_json(self) -> Json:
        steps = [step.to_json() for step in self.history]
        return {**Case(self.board, self.story).to_json(), "history": steps}

    @classmethod
    def from_json(cls, data: Json) -> "Layout":
        history = tuple(map(Step.from_json, data["history"]))
        return cls(Board.from_json(data["cards"]).cards, data["story"], history)


def wording(card: Card) -> str:
    """A card by itself, off the board. X and Y stand for a relation's two people."""
    if card.kind == "identity":
        return ", ".join(filter(None, (card.name, card.text, card.pronoun)))
    if card.kind == "lab":
        return Sketch(()).trace(card)
    return card.text.replace("{a}", "X").replace("{b}", "Y")
