"""The setup: choosing and shuffling decks, and checking a setup that comes from a file."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any

from companion.game import Refused
from companion.games.the_case.rules.cards import DECK_SIZE, DECKS, Card, Colour

MOST_POINTS = 20
LONGEST_TEXT = 300


@dataclass(frozen=True)
class Setup:
    players: tuple[str, ...]
    first: int
    decks: tuple[tuple[Card, ...], ...]  # top first. Nothing is shuffled later


def deal(players: tuple[str, ...], seed: int, options: Mapping[str, Any]) -> Setup:
    first = options.get("first", 0)
    if type(first) is not int or not 0 <= first < len(players):
        raise Refused("bad_first", "Choose one of the players to go first.")
    random = Random(seed)
    colours = _colours(options.get("picks") or [None] * len(players), len(players), random)
    decks = tuple(tuple(random.sample(DECKS[colour], DECK_SIZE)) for colour in colours)
    return Setup(players, first, decks)


def _colours(picks: Sequence[Any], players: int, random: Random) -> list[Colour]:
    if len(picks) != players or any(pick not in (None, *DECKS) for pick in picks):
        raise Refused("bad_deck", f"Each player picks one of these decks: {', '.join(DECKS)}.")
    if shared := [colour for colour in DECKS if picks.count(colour) > 1]:
        raise Refused("same_deck", f"Only one player can have the {shared[0]} deck.")
    spare = [colour for colour in DECKS if colour not in picks]
    random.shuffle(spare)
    return [pick or spare.pop() for pick in picks]


def check(setup: Setup) -> None:
    if len(setup.decks) != len(setup.players):
        raise ValueError("the setup needs one deck for each player")
    if not 0 <= setup.first < len(setup.players):
        raise ValueError("the first player is not one of the players")
    for deck in setup.decks:
        if sorted(card.position for card in deck) != list(range(1, DECK_SIZE + 1)):
            raise ValueError(f"a deck needs each position from 1 to {DECK_SIZE} once")
        if len({card.colour for card in deck}) > 1:
            raise ValueError("a deck has cards of more than one colour")
        for card in deck:
            if fault := _fault(card):
                raise ValueError(f"{card.colour} card {card.position} {fault}")
    if len({deck[0].colour for deck in setup.decks}) < len(setup.decks):
        raise ValueError("two decks have the same colour")


def _fault(card: Card) -> str:
    if not card.title.strip() or max(len(card.title), len(card.text)) > LONGEST_TEXT:
        return f"needs a title, and no text of over {LONGEST_TEXT} characters"
    if not all(0 <= number <= MOST_POINTS for number in (card.points, card.amount, card.planted)):
        return f"has a number outside 0 to {MOST_POINTS}"
    if bool(card.effect) == bool(card.points) or (card.planted and not card.effect):
        return "must be either evidence with points or an effect without"
    if card.effect in ("arrange", "red_tape") and not card.amount:
        return "must move at least one card"
    return ""
