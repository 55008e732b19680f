"""The players' own words, from phrases.toml."""

import tomllib
from importlib.resources import files
from random import Random
from string import Template

from companion.games.crimebox.rules.cards import Board

_PHRASES = tomllib.loads((files(__package__) / "phrases.toml").read_text("utf-8"))


def say(section: str, name: str, random: Random, nth: int = 0, /, **words: str) -> str:
    """With the same luck, each `nth` speaker gets another wording, as far as they go."""
    wordings = _PHRASES[section][name]
    return Template(wordings[(random.randrange(len(wordings)) + nth) % len(wordings)]).substitute(
        words
    )


def point(board: Board, about: str) -> str:
    """A card or a topic, as it is named inside a sentence."""
    if about in board:
        return f"the card \u201c{board.describe(board[about])}\u201d"
    return str(_PHRASES["topics"][about])
