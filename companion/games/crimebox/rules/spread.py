"""The cards during play: the board, the four decks, and the two that have been drawn."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from random import Random

from companion.game import Json, Refused
from companion.games.crimebox.decks.deck import Deck, Piles, open_case
from companion.games.crimebox.rules.actions import Action, Draw, Play
from companion.games.crimebox.rules.cards import AREAS, Board, Card, Kind
from companion.games.crimebox.rules.slots import PILES, Slot, free_slots, place


@dataclass(frozen=True)
class SpreadView:
    board: Board
    pile_sizes: dict[Kind, int]
    drawn: Kind | None  # the deck from which two cards are being held
    hand: tuple[Card, ...]  # empty unless they are this seat's

    def open_slots(self) -> list[Slot]:
        """The free slots for which there is still a card. A small deck can run out."""
        kinds = {kind for kind, size in self.pile_sizes.items() if size or kind == self.drawn}
        return [slot for slot in free_slots(self.board) if slot.kind in kinds]


@dataclass(frozen=True)
class Spread:
    board: Board
    piles: Piles
    hand: tuple[Card, ...] = ()

    @classmethod
    def from_json(cls, setup: Json) -> "Spread":
        decks = setup["piles"]
        piles = {
            kind: tuple(Card.from_json({**card, "id": "", "kind": kind}) for card in decks[kind])
            for kind in PILES
        }
        return cls(Board.from_json(setup["board"]), piles)

    def view(self, *, holding: bool) -> SpreadView:
        sizes = {kind: len(pile) for kind, pile in self.piles.items()}
        drawn = self.hand[0].kind if self.hand else None
        return SpreadView(self.board, sizes, drawn, self.hand if holding else ())

    def moves(self, areas: Collection[str] = AREAS) -> list[Action]:
        slots = [slot for slot in dict.fromkeys(free_slots(self.board)) if slot.area in areas]
        if not self.hand:
            return [Draw(k) for k in PILES if self.piles[k] and any(s.kind == k for s in slots)]
        return [
            Play(n, slot.area, slot.link, reverse)
            for n, card in enumerate(self.hand)
            for slot in slots
            if slot.kind == card.kind
            for reverse in ((False, True) if card.one_way else (False,))
        ]

    def draw(self, kind: Kind) -> "Spread":
        pile = self.piles[kind]
        return replace(self, hand=pile[:2], piles={**self.piles, kind: pile[2:]})

    def play(self, play: Play) -> "Spread":
        card = self.hand[play.card]
        board = place(self.board, card, Slot(play.area, card.kind, play.link), reverse=play.reverse)
        unplayed = self.hand[: play.card] + self.hand[play.card + 1 :]
        return replace(self, board=board, hand=unplayed).put_back()

    def put_back(self) -> "Spread":
        """With the cards in hand returned under their deck."""
        if not self.hand:
            return self
        kind = self.hand[0].kind
        return replace(self, piles={**self.piles, kind: self.piles[kind] + self.hand}, hand=())

    def refusal(self, action: Draw | Play, *, has_turn: bool) -> Refused:
        if not has_turn:
            return Refused("not_your_turn", "It is another player's turn.")
        if isinstance(action, Draw) and self.hand:
            return Refused("already_drawn", "Play one of the two cards that you drew.")
        if isinstance(action, Play) and not self.hand:
            return Refused("not_drawn", "Choose a deck first.")
        return Refused("no_free_slot", "There is no free slot for that card there.")


def shuffled(random: Random, deck: Deck) -> Json:
    """The opening board and the order of every deck, as a setup keeps them."""
    board, piles = open_case(random, deck)
    decks = {kind: [card.to_json() for card in pile] for kind, pile in piles.items()}
    return {"board": board.to_json(), "piles": decks}
