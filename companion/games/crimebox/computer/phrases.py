"""The players' own words, from phrases.toml."""

from importlib.resources import files
from random import Random

from companion.games.crimebox.rules.cards import Board
from companion.text.phrases import PhraseBook

_PHRASES = PhraseBook.read(files(__package__) / "phrases.toml")


def say(speaker: str, name: str, random: Random, nth: int = 0, /, **words: str) -> str:
    return _PHRASES.pick(f"{speaker}.{name}", random, nth, **words)


def concedes(answer: str) -> bool:
    return answer.strip() in _PHRASES["rival.stumped"]


def point(board: Board, about: str) -> str:
    """A card or a topic, as it is named inside a sentence."""
    if about in board:
        return f"the card \u201c{board.describe(board[about])}\u201d"
    return _PHRASES.say(f"topics.{about}")
