"""A player's three decks: their limits, their file, and the ready-made ones."""

import json
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from importlib.resources import files
from typing import Any

from companion.game import Json
from companion.games.case_closed.rules.cards import DECK_OF, DECKS, Card, DeckName
from companion.games.case_closed.rules.pool import POOL
from companion.text.english import tallied

GAME, FORMAT = "case-closed", 1
SIZE_LIMIT = 100_000  # bytes
NAME_LIMIT = 60
COUNT_LIMIT = 99


@dataclass(frozen=True)
class Limits:
    fewest: int
    most: int
    copies: int


LIMITS: dict[DeckName, Limits] = {
    "case": Limits(5, 20, 1),
    "draw": Limits(40, 60, 4),
    "problem": Limits(20, 20, 4),
}


class DeckFileError(ValueError):
    """Not a deck file. A deck that only breaks limits can be read, so that it can be mended."""


@dataclass(frozen=True)
class BrokenLimit:
    name: str  # too_few, too_many, too_many_copies, wrong_deck or unknown_card
    deck: DeckName
    message: str
    card: str | None = None


@dataclass(frozen=True)
class Deck:
    """The number of copies of each card, by its id."""

    name: str
    case: Mapping[str, int] = field(default_factory=dict)
    draw: Mapping[str, int] = field(default_factory=dict)
    problem: Mapping[str, int] = field(default_factory=dict)

    def __getitem__(self, deck: DeckName) -> Mapping[str, int]:
        return {"case": self.case, "draw": self.draw, "problem": self.problem}[deck]

    def with_copies(self, deck: DeckName, card: str, copies: int) -> "Deck":
        counts = {**self[deck], card: copies}
        change: Json = {deck: {card: number for card, number in counts.items() if number > 0}}
        return replace(self, **change)

    def to_json(self) -> Json:
        decks = {deck: dict(self[deck]) for deck in DECKS}
        return {"game": GAME, "format": FORMAT, "name": self.name, "decks": decks}


def broken_limits(deck: Deck, pool: Mapping[str, Card] = POOL) -> list[BrokenLimit]:
    return [broken for name in DECKS for broken in _broken(name, deck[name], pool)]


def _broken(
    deck: DeckName, counts: Mapping[str, int], pool: Mapping[str, Card]
) -> Iterator[BrokenLimit]:
    limits, size = LIMITS[deck], sum(counts.values())
    has, exact = f"The {deck} deck has {tallied(size, 'card')}", limits.fewest == limits.most
    if size < limits.fewest:
        bound = "exactly" if exact else "at least"
        yield BrokenLimit("too_few", deck, f"{has} and needs {bound} {limits.fewest}.")
    if size > limits.most:
        bound = "needs exactly" if exact else "may have at most"
        yield BrokenLimit("too_many", deck, f"{has} and {bound} {limits.most}.")
    for card_id, copies in counts.items():
        card = pool.get(card_id)
        if card is None:
            message = f"The {deck} deck has an unknown card, {card_id[:NAME_LIMIT]!r}."
            yield BrokenLimit("unknown_card", deck, message, card_id)
        elif DECK_OF[card.kind] != deck:
            message = f"{card.name} belongs in the {DECK_OF[card.kind]} deck, not the {deck} deck."
            yield BrokenLimit("wrong_deck", deck, message, card_id)
        elif copies > limits.copies:
            message = (
                f"The {deck} deck has {copies} copies of {card.name} "
                f"and may have at most {limits.copies}."
            )
            yield BrokenLimit("too_many_copies", deck, message, card_id)


def dump_deck(deck: Deck) -> str:
    return json.dumps(deck.to_json(), indent=1, ensure_ascii=False) + "\n"


def deck_from_json(data: Any) -> Deck:
    if not isinstance(data, Mapping) or data.get("game") != GAME:
        raise DeckFileError(f'This is not a Case Closed deck file: "game" must be "{GAME}".')
    if not _is_whole(data.get("format")) or data["format"] != FORMAT:
        raise DeckFileError(f'This version reads only deck files whose "format" is {FORMAT}.')
    name, decks = data.get("name"), data.get("decks")
    if not isinstance(name, str) or not _is_name(name):
        raise DeckFileError(f'The deck needs a "name": one line of up to {NAME_LIMIT} characters.')
    if not isinstance(decks, Mapping) or set(decks) != set(DECKS):
        raise DeckFileError('"decks" must hold "case", "draw" and "problem", and nothing else.')
    for deck, counts in decks.items():
        if not isinstance(counts, Mapping) or not all(map(_is_count, counts.items())):
            message = f'"{deck}" must give each card\'s id a whole number from 1 to {COUNT_LIMIT}.'
            raise DeckFileError(message)
    return Deck(name, *({card: int(n) for card, n in decks[deck].items()} for deck in DECKS))


def _is_name(name: str) -> bool:
    unfit = any(letter < " " or "\ud800" <= letter <= "\udfff" for letter in name)
    return bool(name.strip()) and len(name) <= NAME_LIMIT and not unfit


def _is_whole(value: Any) -> bool:
    """Some programs write 4 as 4.0."""
    return type(value) is int or (type(value) is float and value.is_integer())


def _is_count(entry: tuple[Any, Any]) -> bool:
    card, copies = entry
    is_id = isinstance(card, str) and _is_name(card)
    return is_id and _is_whole(copies) and 1 <= copies <= COUNT_LIMIT


def _ready_made() -> dict[str, Deck]:
    data = json.loads((files(__package__) / "decks.json").read_text("utf-8"))
    return {deck_id: deck_from_json(deck) for deck_id, deck in data.items()}


READY_MADE = _ready_made()
