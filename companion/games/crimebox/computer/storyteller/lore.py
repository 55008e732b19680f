"""The storyteller's writing, for the plot and for each card. data/story.toml gives the notation."""

import re
import tomllib
from collections.abc import Mapping
from functools import cache, lru_cache
from importlib.resources import files
from typing import Any

from companion.games.crimebox.computer.storyteller import plain
from companion.games.crimebox.decks.entries import entry_of, likeness
from companion.games.crimebox.rules.cards import Card, Kind

Writing = Mapping[str, Any]


@cache
def book(name: str) -> Writing:
    return tomllib.loads((files(__package__) / "data" / f"{name}.toml").read_text("utf-8"))


def key(card: Card) -> str:
    """The key by which lines refer to a card. It is empty for one that no line knows."""
    return entry.key if (entry := likeness(card)) else ""


def writing(card: Card) -> Writing:
    """A card's own lines, or else plain ones."""
    if story := entry_of(card).story:
        return story
    like = entry.story if (entry := likeness(card)) else {}
    if like and card.kind == "relation":  # no plain line would hold between strangers
        return like
    return {**_plain(card.kind, card.text), "kills": like.get("kills", ())}


def is_cued(card: Card, text: str) -> bool:
    """Whether the text has any of the words that would tell the card."""
    return bool(re.search(writing(card)["cues"], text, re.IGNORECASE))


@lru_cache(1024)
def _plain(kind: Kind, text: str) -> Writing:
    return plain.lines_for(Card("", kind, text), book("plain"))
