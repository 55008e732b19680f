"""What a player makes of a speech unaided. It goes by the cards' own words, so it is fallible."""

from companion.arbiter.judge import rule
from companion.arbiter.words import WordsReader
from companion.crimebox.cards import Board, Case
from companion.crimebox.ruling import Ruling


def listen(board: Board, speech: str) -> Ruling:
    return rule(Case(board, speech), WordsReader())


def unheard(heard: Ruling) -> list[str]:
    """The cards of which the speech had not a word."""
    return [card for card, found in heard.cards.items() if not found.spans]
