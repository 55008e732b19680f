"""The four decks."""

import tomllib
from dataclasses import dataclass
from importlib.resources import files
from typing import Literal

from companion.game import from_json

Colour = Literal["white", "red", "yellow", "black"]
Effect = Literal["file_bottom", "fast_track", "call", "arrange", "reverse", "wiretap", "red_tape"]

DECK_SIZE = 13


@dataclass(frozen=True)
class Card:
    """A card as printed. It never leaves its owner, so actions name it by its position."""

    colour: Colour
    position: int
    title: str
    text: str
    points: int = 0
    effect: Effect | None = None  # None for evidence
    amount: int = 0  # the number in the effect's text
    planted: int = 0  # an effect card's points, once tampering has got it into the deck


def _read() -> dict[Colour, tuple[Card, ...]]:
    data = tomllib.loads((files(__package__) / "cards.toml").read_text("utf-8"))
    decks = {}
    for colour, entries in data["decks"].items():
        cards = []
        for position, entry in enumerate(entries, 1):
            fields = {**data["effects"].get(entry.get("effect"), {}), **entry}
            fields.update(colour=colour, position=position, text=fields["text"].format(**fields))
            cards.append(from_json(Card, fields))
        decks[colour] = tuple(cards)
    return decks


DECKS = _read()
