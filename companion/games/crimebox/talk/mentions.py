"""Which cards some words speak of."""

import re
from collections.abc import Sequence
from functools import lru_cache

from companion.games.crimebox.decks.entries import entry_of
from companion.games.crimebox.rules.cards import UNKNOWN, Board, Card
from companion.games.crimebox.talk import lexicon
from companion.games.crimebox.talk.lines import Line, meanings, read


def cards_in(board: Board, line: Line, around: Sequence[Line] = ()) -> list[str]:
    """Other than the people's own. `around` may supply whom or what a card is about."""
    context = [line, *around]
    people = {person for near in context for person in near.people}
    named = [card for card in board if _is_named(board, card, line)]
    found = [c for c in named if not (own := people_on(c)) or not people or own & people]
    # Two cards may go by one word, as two debts do.
    fullest = [c for c in found if not any(_fits_better(o, c, people, line) for o in found)]
    labs = _labs(board, line, context, people)
    return [card.id for card in (*labs, *fullest)]


def without(card: Card, text: str) -> str:
    """A line's text, less the usual words for a card."""
    usual = lexicon.pattern(card.sample) if card.sample else _usual_words(card)
    return usual.sub("", text) if usual else text


def people_on(card: Card) -> set[str]:
    return {card.about, card.of, *card.between} - {"", UNKNOWN}


def is_told(board: Board, about: str, speech: str) -> bool:
    """Whether a speech has the card's words, or others that people use for it."""
    lines = read(board, speech)
    if (card := board.get(about)) is None:
        return True
    if card.kind == "identity":
        return any(about in line.people for line in lines)
    if card.kind == "lab":
        naming = [n for n, line in enumerate(lines) if _is_named(board, board[card.on], line)]
        return any(
            lexicon.has("stranger", line.text) if card.of == UNKNOWN else card.of in line.people
            for n in naming
            for line in lines[n : n + 1 + lexicon.has(card.sample, " ".join(_texts(lines, n)))]
        )
    return any(
        about in cards_in(board, line, lines[max(n - 1, 0) : n]) for n, line in enumerate(lines)
    )


def _texts(lines: tuple[Line, ...], start: int) -> list[str]:
    return [line.text for line in lines[start + 1 : start + 2]]


def _is_named(board: Board, card: Card, line: Line) -> bool:
    if card.kind in ("identity", "lab"):
        return False
    if card.kind == "autopsy" and lexicon.has("autopsy", line.text):
        return True
    if usual := _usual_words(card):
        return bool(usual.search(line.text))
    own = _own_words(board, card)
    return bool(own) and len(own & line.meanings) >= (
        1 if card.kind == "evidence" else len(own) / 3
    )


@lru_cache(1024)
def _usual_words(card: Card) -> re.Pattern[str] | None:
    mentions = entry_of(card).mentions
    return re.compile(rf"(?<!\w)(?:{mentions})(?!\w)") if mentions else None


@lru_cache(1024)
def _own_words(board: Board, card: Card) -> frozenset[str]:
    """Those of a typed-in card that no other card has, if it has any."""
    own, *others = (meanings(read(board, c.text)) for c in (card, *(o for o in board if o != card)))
    return own.difference(*others) or own


def _fits_better(other: Card, card: Card, people: set[str], line: Line) -> bool:
    usual, rival = _usual_words(card), _usual_words(other)
    same_word = usual and rival and (m := usual.search(line.text)) and rival.search(m[0])
    return bool(same_word) and len(people_on(other) & people) > len(people_on(card) & people)


def _labs(board: Board, line: Line, context: list[Line], people: set[str]) -> list[Card]:
    """Of the results of the kind that is named, those that fit the words best."""
    kinds = [kind for kind in ("dna", "fingerprints") if lexicon.has(kind, line.text)]
    if not kinds and not lexicon.has("lab", line.text):
        return []
    labs = [lab for lab in board.of_kind("lab") if lab.sample in kinds or not kinds]
    things = {c.id for c in board.of_kind("evidence") for n in context if _is_named(board, c, n)}
    owners = people | ({UNKNOWN} if lexicon.has("stranger", line.text) else set())
    fit = {lab: (2 if lab.on in things else 0) + (1 if lab.of in owners else 0) for lab in labs}
    best = max(fit.values(), default=0)
    return [lab for lab in labs if fit[lab] == best and (best or not (things or owners))]
