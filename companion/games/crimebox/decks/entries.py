"""What is written about each card: one entry under a stable key, in standard/KIND.toml.

Logs and case files hold only what is printed on a card, so `entry_of` is the one place that goes
from a card's text to its key. docs/development.md describes an entry.
"""

import json
import re
import tomllib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from importlib.resources import files
from importlib.resources.abc import Traversable
from typing import Any

from companion.games.crimebox.rules.cards import KINDS, Card, Kind

# For each kind, patterns to try in order. The last is empty: it is the kind's own symbol.
_PICTURES: dict[str, dict[str, str]] = json.loads(
    (files(__package__) / "pictures.json").read_text("utf-8")
)


@dataclass(frozen=True)
class Entry:
    key: str  # empty for a card that was typed in
    card: Card  # as printed: it gets its id when it reaches the board
    picture: str
    story: Mapping[str, Any] = field(default_factory=dict)  # the storyteller's lines
    narration: Mapping[str, Any] = field(default_factory=dict)  # a recap's phrases
    copies: int = 1
    formerly: tuple[str, ...] = ()  # earlier wordings, which stored games still hold
    alike: str = ""  # matches typed-in cards that come to the same thing
    mentions: str = ""  # matches the ways in which people speak of the card
    background: Mapping[str, str] = field(default_factory=dict)  # why and when, if no story says


class Entries:
    """The entries in one folder, in the order of their files."""

    def __init__(self, folder: Traversable) -> None:
        self._entries = [
            _entry(kind, key, written)
            for kind in KINDS
            for key, written in tomllib.loads((folder / f"{kind}.toml").read_text("utf-8")).items()
        ]
        self._by_wording = {
            (entry.card.kind, bare(text)): entry
            for entry in self._entries
            for text in (entry.card.text, *entry.formerly)
            if text
        }

    def __iter__(self) -> Iterator[Entry]:
        return iter(self._entries)

    def cards(self) -> tuple[Card, ...]:
        return tuple(entry.card for entry in self for _ in range(entry.copies))

    def worded(self, card: Card) -> Entry | None:
        return self._by_wording.get((card.kind, bare(card.text)))


def entry_of(card: Card) -> Entry:
    """A card that has no entry gets one with only a picture."""
    return ENTRIES.worded(card) or Entry("", card, picture_for(card.kind, card.sample or card.text))


def entries_of_kind(kind: Kind) -> dict[str, Entry]:
    return {entry.key: entry for entry in ENTRIES if entry.card.kind == kind}


def likeness(card: Card) -> Entry | None:
    """The card's own entry, or else the one that comes to the same thing."""
    if entry := ENTRIES.worded(card):
        return entry
    if " with " in (text := bare(card.text)):  # "Shot with a crossbow"
        return None
    entries = entries_of_kind(card.kind).values()
    return next((entry for entry in entries if entry.alike and re.search(entry.alike, text)), None)


@lru_cache(4096)
def picture_for(kind: Kind, text: str = "") -> str:
    """The name of the icon that suits these words, or of the kind's own symbol."""
    choices = _PICTURES[kind].items()
    return next(name for pattern, name in choices if re.search(pattern, text, re.IGNORECASE))


@lru_cache(4096)
def bare(text: str) -> str:
    """A card's text without what typists differ in: case, spaces, apostrophes and a full stop."""
    return " ".join(text.casefold().replace("\u2019", "'").split()).rstrip(". ")


def _entry(kind: Kind, key: str, written: Mapping[str, Any]) -> Entry:
    card = Card.from_json({**written, "id": "", "kind": kind})
    return Entry(
        key=key,
        card=card,
        picture=written.get("picture") or picture_for(kind, card.sample or card.text),
        story=written.get("story", {}),
        narration=written.get("narration", {}),
        copies=written.get("copies", 1),
        formerly=tuple(written.get("formerly", ())),
        alike=written.get("alike", ""),
        background=written.get("background", {}),
        mentions=written.get("mentions", ""),
    )


ENTRIES = Entries(files(__package__) / "standard")
