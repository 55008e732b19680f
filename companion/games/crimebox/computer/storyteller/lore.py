"""The storyteller's writing, by card. The notation is described in data/plot.toml."""

import tomllib
from functools import cache
from importlib.resources import files
from typing import Any

from companion.games.crimebox.rules.cards import Card

Entry = dict[str, Any]

_FILES = {
    "identity": "identities",
    "place": "scene",
    "observation": "scene",
    "autopsy": "scene",
    "evidence": "evidence",
    "report": "reports",
    "relation": "relations",
}


@cache
def book(name: str) -> Entry:
    return tomllib.loads((files(__package__) / "data" / f"{name}.toml").read_text("utf-8"))


def key(card: Card) -> str:
    """The short name by which lines refer to a card."""
    for name, written in book(_FILES[card.kind]).items():
        if written["card"] == card.text:
            return name
    raise ValueError(f"The storyteller knows only the deck's cards, and not {card.text!r}.")


def entry(card: Card) -> Entry:
    written: Entry = book(_FILES[card.kind])[key(card)]
    return written


def plot(section: str, name: str) -> list[str]:
    lines: list[str] = book("plot")[section][name]
    return lines


def step(name: str) -> list[str]:
    lines: list[str] = book("steps")[name]
    return lines
