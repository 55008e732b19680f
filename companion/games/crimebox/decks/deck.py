"""A deck: the standard one, or the cards of somebody's own box."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from random import Random
from typing import Any

from companion.game import Json, Refused
from companion.games.crimebox.decks.entries import ENTRIES, bare
from companion.games.crimebox.decks.supply import can_fill, largest_board, shortfall
from companion.games.crimebox.rules.cards import (
    PEOPLE,
    PRONOUNS,
    SAMPLES,
    SCENE_KINDS,
    UNKNOWN,
    Board,
    Card,
    Kind,
)
from companion.games.crimebox.rules.slots import (
    FULL,
    OPENING,
    PILES,
    SOLVABLE,
    cards_needed,
    free_slots,
    place,
)
from companion.text.english import listed

Piles = dict[Kind, tuple[Card, ...]]

MOST_CARDS = 1000
TEXT_LIMIT, NAME_LIMIT = 200, 60  # characters
_CONTROL = re.compile("[\x00-\x1f\ud800-\udfff]")


@dataclass(frozen=True)
class Deck:
    """It may lack cards, as a box does while it is being typed in. Make one with `of`."""

    cards: tuple[Card, ...] = ()

    @classmethod
    def of(cls, cards: Iterable[Card]) -> "Deck":
        """Only lab cards come in copies. Of any other, the last wording takes the first's place."""
        kept: dict[object, Card] = {}
        for n, card in enumerate(map(printed, cards)):
            kept[n if card.kind == "lab" else (card.kind, bare(card.name or card.text))] = card
            if len(kept) > MOST_CARDS:
                raise Refused("too_many_cards", f"A deck holds at most {MOST_CARDS:,} cards.")
        return cls(tuple(kept.values()))

    def with_cards(self, cards: Iterable[Card]) -> "Deck":
        """With a board's cards added, but for its lab cards: a few would replace the whole set."""
        return Deck.of([*self.cards, *(card for card in cards if card.kind != "lab")])

    def pile(self, kind: Kind) -> tuple[Card, ...]:
        """A deck with no lab cards is supplied with the standard ones."""
        own = tuple(card for card in self.cards if card.kind == kind)
        return STANDARD.pile(kind) if kind == "lab" and not own else own

    @property
    def largest_board(self) -> int:
        return largest_board(self._supply())

    def lacks(self, size: int = SOLVABLE) -> str:
        """What to add for a board of this size, such as "1 place card and 2 evidence cards"."""
        opening: dict[Kind, int] = {"identity": len(PEOPLE), **dict.fromkeys(SCENE_KINDS, 1)}
        short = {kind: n - len(self.pile(kind)) for kind, n in opening.items()}
        short |= shortfall(self._supply(), size)
        return listed(
            f"{n} {kind} {'card' if n == 1 else 'cards'}" for kind, n in short.items() if n > 0
        )

    def check(self, size: int = SOLVABLE) -> None:
        if lacking := self.lacks(size):
            board = f"a board of {max(size, SOLVABLE)} cards"
            raise Refused("small_deck", f"This deck is too small for {board}. Add {lacking}.")

    def _supply(self) -> dict[Kind, int]:
        return {kind: len(self.pile(kind)) for kind in PILES}

    def to_json(self) -> Json:
        return {"cards": [card.to_json() for card in self.cards]}

    @classmethod
    def from_json(cls, data: Mapping[str, Any]) -> "Deck":
        return cls.of(Card.from_json({**card, "id": ""}) for card in data["cards"])


STANDARD = Deck(ENTRIES.cards())


def chosen_deck(options: Json | None) -> Deck:
    """The deck under a game's `options["deck"]`, or else the standard one."""
    return Deck.from_json(options["deck"]) if options and options.get("deck") else STANDARD


def printed(card: Card) -> Card:
    """A card as it lies in a deck, with nothing of its place on a board. Refuses a bad one."""
    if card.kind == "lab":
        if card.sample not in SAMPLES or card.of not in (*PEOPLE, UNKNOWN):
            raise Refused("bad_card", "A lab card is the DNA or the fingerprints of one person.")
        return Card("", card.kind, sample=card.sample, of=card.of)
    text = _within(card.text, TEXT_LIMIT, "occupation" if card.kind == "identity" else "text")
    if card.kind == "identity":
        if not (name := _within(card.name, NAME_LIMIT, "name")):
            raise Refused("bad_card", "An identity card needs a name.")
        if card.pronoun not in ("", *PRONOUNS):
            raise Refused("bad_card", "The pronoun is he, she or they, or is left empty.")
        return Card("", card.kind, text, name, card.pronoun)
    if not text:
        raise Refused("bad_card", f"The {card.kind} card has no text.")
    if card.kind == "relation":
        text = re.sub(r"\{ ?([abAB]) ?\}", lambda match: f"{{{match[1].lower()}}}", text)
        if ("{a}" in text) != ("{b}" in text):
            raise Refused("bad_card", "A relation has both {a} and {b} in it, or neither.")
    return Card("", card.kind, text)


def _within(text: str, limit: int, what: str) -> str:
    text = " ".join(text.split())
    if _CONTROL.search(text):
        raise Refused("bad_card", f"The {what} has a character in it that is not text.")
    if len(text) > limit:
        raise Refused("bad_card", f"The {what} has {len(text):,} characters; the limit is {limit}.")
    return text


def open_case(random: Random, deck: Deck) -> tuple[Board, Piles]:
    """The seven opening cards, and the four shuffled piles."""
    deck.check()
    people = zip(PEOPLE, random.sample(deck.pile("identity"), len(PEOPLE)), strict=True)
    cards = [replace(card, id=person) for person, card in people]
    cards += [replace(random.choice(deck.pile(kind)), id=kind) for kind in SCENE_KINDS]
    piles = {kind: tuple(random.sample(pile := deck.pile(kind), len(pile))) for kind in PILES}
    return Board(tuple(cards)), piles


def deal(seed: int, size: int = SOLVABLE, deck: Deck = STANDARD) -> Board:
    """A board of `size` cards. From SOLVABLE on, every area has its two new cards."""
    if not OPENING <= size <= FULL:
        raise ValueError(f"a board has {OPENING} to {FULL} cards, not {size}")
    deck.check(size)
    random = Random(seed)
    board, piles = open_case(random, deck)
    while len(board) < size:
        board = _with_another_card(board, piles, random)
    return board


def deal_up_to(seed: int, size: int, deck: Deck) -> Board:
    """A smaller board if the deck does not go so far."""
    return deal(seed, min(size, deck.largest_board), deck)


def _with_another_card(board: Board, piles: Piles, random: Random) -> Board:
    """It never uses up a card without which some area would stay short."""

    def left(board: Board) -> dict[Kind, int]:
        return {kind: len(pile) - len(board.of_kind(kind)) for kind, pile in piles.items()}

    supply, needed = left(board), cards_needed(board)
    slots = [slot for slot in free_slots(board) if supply[slot.kind]]
    slots = [slot for slot in slots if needed[slot.area]] or slots
    while True:
        slots.remove(slot := random.choice(slots))
        card = piles[slot.kind][len(board.of_kind(slot.kind))]
        after = place(board, card, slot, reverse=card.one_way and random.random() < 0.5)
        if can_fill(after, left(after)):
            return after
