"""What a player makes of a speech unaided. It goes by the cards' own words, so it is fallible."""

from companion.games.crimebox.arbiter.judge import rule
from companion.games.crimebox.arbiter.words import WordsReader
from companion.games.crimebox.rules.cards import Board, Case
from companion.games.crimebox.rules.ruling import Ruling
from companion.text.sentences import is_english, split
from companion.text.words import stems

KEPT = 0.5  # of a draft's words, in a retelling


def retells(text: str, draft: str) -> bool:
    """Whether this is the draft, perhaps in a chat model's words."""
    return len(stems(text) & stems(draft)) >= KEPT * len(stems(draft))


def can_follow(speech: str) -> bool:
    return is_english(split(speech))


def listen(board: Board, speech: str) -> Ruling:
    return rule(Case(board, speech), WordsReader())


def unheard(heard: Ruling) -> list[str]:
    """The cards of which the speech had not a word."""
    return [card for card, found in heard.cards.items() if not found.spans]
