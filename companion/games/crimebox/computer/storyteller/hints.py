"""A question that nudges a player to link two cards."""

from collections.abc import Iterable
from importlib.resources import files
from random import Random

from companion.games.crimebox.computer.storyteller import lore
from companion.games.crimebox.rules.cards import PEOPLE, UNKNOWN, Board, Card, the
from companion.text.phrases import PhraseBook

_QUESTIONS = PhraseBook.read(files(__package__) / "data" / "hints.toml")


def linking_question(
    board: Board, card: str, partners: Iterable[str], random: Random
) -> tuple[str, str]:
    """The best partner for a card, and the question. With no partners, any other card will do."""
    ids = [other for other in partners if other != card]
    if strays := [card_id for card_id in (card, *ids) if card_id not in board]:
        raise ValueError(f"There is no card {strays[0]!r} on this board.")
    one = board[card]
    pool = [board[card_id] for card_id in ids] or [other for other in board if other is not one]
    other = max(pool, key=lambda other: _affinity(board, one, other) + 1.5 * random.random())
    for first, second in ((one, other), (other, one)):
        if _fits(first, second) and (kinds := f"{first.kind}_{second.kind}") in _QUESTIONS:
            break
    else:
        first, second = sorted((one, other), key=lambda card: f"{card.kind}_any" not in _QUESTIONS)
        kinds = f"{first.kind}_any"
    key = kinds if kinds in _QUESTIONS else "any_any"
    phrases = {"one": _phrase(board, first), "other": _phrase(board, second)}
    return other.id, _QUESTIONS.pick(key, random, **phrases)


def _fits(first: Card, second: Card) -> bool:
    return (first.kind, second.kind) != ("evidence", "lab") or second.on == first.id


def _affinity(board: Board, one: Card, other: Card) -> int:
    """Cards that share a person link best. A card says little about what it already names."""
    if one.id in (other.on, *_people(board, other)) or other.id in (one.on, *_people(board, one)):
        return -2
    return sum([bool(_people(board, one) & _people(board, other)), one.kind != other.kind])


def _people(board: Board, card: Card) -> set[str]:
    home = board[card.on].at if card.on else card.at
    return {home, card.of, card.about, *card.between} & set(PEOPLE)


def _phrase(board: Board, card: Card) -> str:
    match card.kind:
        case "identity":
            return f"{board.name(card.id)} {the(card.text)}" if card.text else board.name(card.id)
        case "place":
            return str(lore.writing(card)["there"])
        case "autopsy":
            is_noun = card.text.lower().startswith("death ")
            return the(card.text) if is_noun else f"the autopsy (\u201c{card.text}\u201d)"
        case "evidence":
            return f"{the(card.text)} found {board.whereabouts(card.at)}"
        case "lab":
            trace = board.describe(card)
            return f"a{trace[1:]}" if card.of == UNKNOWN else trace
        case "report":
            return f"the report on {board.name(card.about)} (\u201c{card.text}\u201d)"
        case _:
            return f"\u201c{board.describe(card)}\u201d"
