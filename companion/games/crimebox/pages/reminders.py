"""The cards that a writer has still to explain, short enough to fit above a phone's keyboard."""

import re
from collections import Counter
from functools import lru_cache

from companion.games.crimebox.arbiter.values import CAUSES, causes_of_death
from companion.games.crimebox.pages.board import numbers
from companion.games.crimebox.practice.score_lines import explained
from companion.games.crimebox.practice.weaving.passages import card_stems
from companion.games.crimebox.rules.cards import Board, Card, the
from companion.games.crimebox.rules.ruling import Ruling
from companion.games.crimebox.rules.weave import Weave
from companion.text.english import excerpt
from companion.text.sentences import plain_words
from companion.ui.editor import Reminder

_LONGEST = 56  # characters
_CUE = 5  # letters, so that a word's other forms match
_FILLER = re.compile(r"^(?:the victim(?:'s| is)|death by(?: an?)?|an?|the) ", re.IGNORECASE)
_TRACES = {"dna": ("dna", "blood", "spit", "saliv", "hair"), "fingerprints": ("finge", "print")}


def short(board: Board, card: Card) -> str:
    match card.kind:
        case "identity":
            return board.name(card.id)
        case "lab":
            thing = the(board[card.on].text).removeprefix("the ")
            text = f"{board.trace(card).replace('fingerprints', 'prints')} on {thing}"
        case "report" | "relation":
            text = board.describe(card)
        case _:
            text = _FILLER.sub("", card.text)
    text = excerpt(text[:1].upper() + text[1:], _LONGEST)
    return f"{text} (at {board.name(card.at)}'s)" if card.at in board else text


def to_explain(board: Board, ruling: Ruling | None, weave: Weave | None = None) -> list[Reminder]:
    """By the arbiter's reading. With a weave, a recited card is not done with."""
    done, recited = explained(ruling), weave.recited if weave else {}
    return [
        Reminder(short(board, board[card]), is_begun=card in recited)
        for card in numbers(board)
        if card not in done or card in recited
    ]


def to_mention(board: Board, said: str = "") -> list[Reminder]:
    """Where no draft is read, a card is ticked off by its words. `said` is the story so far."""
    words = plain_words(said)
    return [r for r in _by_their_words(board) if not any(w.startswith(r.cues) for w in words)]


@lru_cache(128)
def _by_their_words(board: Board) -> list[Reminder]:
    """A word that two cards share ticks off neither, unless they have no other."""
    cues = {card.id: _cues(card) for card in board}
    count = Counter(cue for own in cues.values() for cue in own)
    return [
        Reminder(
            short(board, board[card]),
            tuple(sorted({cue for cue in cues[card] if count[cue] == 1} or cues[card])),
        )
        for card in numbers(board)
    ]


def _cues(card: Card) -> set[str]:
    if card.kind == "lab":
        return set(_TRACES[card.sample])
    if card.kind == "identity":
        return {word for word in plain_words(card.name) if len(word) > 2}
    cues = {stem[:_CUE] for stem in card_stems(card) if stem.isalpha()}
    for cause in causes_of_death(card.text.lower()) if card.kind == "autopsy" else ():
        cues |= set(re.findall(r"(?:^|\||\\b)([a-z]{4,})(?![a-z ])", CAUSES[cause]))
    return cues
