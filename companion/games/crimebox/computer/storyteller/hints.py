"""A question that nudges a player to link two cards."""

from collections.abc import Iterable
from importlib.resources import files
from itertools import permutations
from random import Random

from companion.games.crimebox.computer.storyteller import lore
from companion.games.crimebox.rules.cards import PEOPLE, UNKNOWN, Board, Card, the
from companion.text.phrases import PhraseBook

_QUESTIONS = PhraseBook.read(files(__package__) / "data" / "hints.toml")


def linking_question(board: Board, cards: Iterable[str | Card], random: Random) -> str:
    """Links two of the cards, given whole or by id. One alone is linked to any other."""
    ids = dict.fromkeys(card if isinstance(card, str) else card.id for card in cards)
    if strays := [card_id for card_id in ids if card_id not in board]:
        raise ValueError(f"There is no card {strays[0]!r} on this board.")
    given = [board[card_id] for card_id in ids] or list(board)
    pool = given if len(given) > 1 else list(board)
    pairs = [pair for pair in permutations(pool, 2) if pair[0] in given or pair[1] in given]
    one, other = max(pairs, key=lambda pair: _affinity(board, *pair) + 1.5 * random.random())
    for first, second in ((one, other), (other, one)):
        if _fits(first, second) and (kinds := f"{first.kind}_{second.kind}") in _QUESTIONS:
            break
    else:
        first, second = sorted((one, other), key=lambda card: f"{card.kind}_any" not in _QUESTIONS)
        kinds = f"{first.kind}_any"
    key = kinds if kinds in _QUESTIONS else "any_any"
    return _QUESTIONS.pick(key, random, one=_phrase(board, first), other=_phrase(board, second))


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
