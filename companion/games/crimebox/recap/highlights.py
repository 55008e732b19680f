"""What is worth retelling: the few clues that mattered, and the best thing that was written."""

import math
from collections import Counter
from collections.abc import Iterable, Sequence

from companion.games.crimebox.decks.entries import entry_of
from companion.games.crimebox.rules.cards import SUSPECTS, VICTIM, Board, Card
from companion.games.crimebox.rules.ruling import Ruling
from companion.games.crimebox.rules.slots import PILES
from companion.games.crimebox.rules.speech import Part
from companion.text.english import COARSE
from companion.text.sentences import FUNCTION_WORDS, as_typed, frequency, plain_words
from companion.text.words import stem, stems

_HEAT = 3  # cards that point at a suspect before they count as the favourite
_ROOT = 4  # what it adds to a clue's weight that the motive grows out of it
_QUOTABLE = range(28, 140)  # characters, since not every script has spaces
_BOOKKEEPING = {"dna", "prints", "fingerprints"}
_LEANING = {"he", "she", "they", "it", "his", "her", "that", "this", "then", "so", "and", "but"}


def swings(board: Board) -> dict[str, str]:
    """The clues that made a new favourite suspect, each with that suspect."""
    named, favourite, found = Counter[str](), "", {}
    for card in board.of_kind(*PILES):
        named.update((card.at, card.of, card.about, *card.between))
        first, second, _ = sorted(SUSPECTS, key=lambda suspect: -named[suspect])
        if named[first] >= max(_HEAT, named[second] + 1) and first != favourite:
            found[card.id] = favourite = first
    return found


def suits_the_death(board: Board, card: Card) -> bool:
    suited = entry_of(card).narration.get("suits")
    return any(suited == entry_of(autopsy).key for autopsy in board.of_kind("autopsy"))


def weight_against(board: Board, card: Card, suspect: str | None) -> int:
    """How bad a clue looks for a suspect. It is 0 if the clue does not concern them."""
    if suspect not in (card.at, card.of, card.about, *card.between):
        return 0
    if suits_the_death(board, board[card.on] if card.on else card):
        return 4
    if card.kind == "lab":
        return 1 if board[card.on].at == suspect else 3
    return 2 if VICTIM in card.between else 1


def key_clue(board: Board, suspect: str | None, ruling: Ruling | None) -> Card | None:
    """The card that the motive is told with, or else the one that looks worst, if it looks bad."""
    motives = [claim for claim in ruling.claims if claim.kind == "motive"] if ruling else []

    def weight(card: Card) -> int:
        told = ruling.cards[card.id].spans if ruling and card.id in ruling.cards else ()
        is_root = any(card.id == m.value or set(told) & set(m.spans[:1]) for m in motives)
        return weight_against(board, card, suspect) + (_ROOT if is_root else 0)

    return max((c for c in board.of_kind(*PILES) if weight(c) > 1), key=weight, default=None)


def telling_clues(board: Board, argued: Iterable[str], blamed: str | None, most: int) -> set[str]:
    """Those that were argued over, that turned the suspicion, or that told against the blamed."""
    disputed, turning = set(argued), swings(board)

    def interest(card: Card) -> int:
        facts = {5: card.id in disputed, 4: card.id in turning, 2: suits_the_death(board, card)}
        return sum(n for n, holds in facts.items() if holds) + weight_against(board, card, blamed)

    return {card.id for card in sorted(board.of_kind(*PILES), key=interest, reverse=True)[:most]}


def best_line(board: Board, parts: Iterable[Part], quoted: Sequence[str] = ()) -> Part | None:
    """The sentence that adds the most colour to the cards and can stand alone, bar the `quoted`."""
    printed = stems(" ".join(board.describe(card) for card in board))

    def colour(line: Part) -> tuple[bool, bool, float]:
        words = [word for word in plain_words(line.text) if word[0].isalnum()]
        fresh = {w for w in words if w not in FUNCTION_WORDS and stem(w) not in printed}
        score = sum(map(_rarity, sorted(fresh))) / math.sqrt(len(words) + 1)
        if _LEANING.intersection(words[:1]):
            score *= 0.7
        if _BOOKKEEPING.intersection(words):
            score *= 0.5
        return not COARSE.search(line.text), len(line.text) in _QUOTABLE, score

    lines = [Part(part.seat, text) for part in parts for text in as_typed(part.text)]
    unheard = [
        line for line in lines if not any(line.text in q or q in line.text for q in quoted if q)
    ]
    return max(unheard, key=colour, default=None)


def _rarity(word: str) -> float:
    """A word that no dictionary has is more often a slip than a flourish."""
    per_million = frequency(word)
    return min(3.0, max(0.0, 3 - math.log10(per_million))) if per_million else 0.5
