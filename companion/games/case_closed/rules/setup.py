"""The setup: the text of every card in the game, and every shuffle that it can need."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any

from companion.game import Refused
from companion.games.case_closed.rules.cards import DECKS, Card, DeckName
from companion.games.case_closed.rules.decks import (
    READY_MADE,
    Deck,
    DeckFileError,
    broken_limits,
    deck_from_json,
)
from companion.games.case_closed.rules.pool import POOL
from companion.games.case_closed.rules.state import Piece, Pile, Player

SHUFFLES: dict[DeckName, int] = {"case": 8, "draw": 1, "problem": 8}
IDS_A_SEAT = 1000


@dataclass(frozen=True)
class Shuffled:
    cards: tuple[str, ...]  # in a random order of their own, which gives each copy its id
    shuffles: tuple[tuple[int, ...], ...]  # places in `cards`: the deal, then the reshuffles


@dataclass(frozen=True)
class Brought:
    name: str
    decks: dict[DeckName, Shuffled]


@dataclass(frozen=True)
class Setup:
    players: tuple[str, ...]
    cards: tuple[Card, ...]
    seats: tuple[Brought, ...]


def shuffle(players: tuple[str, ...], picks: Any, random: Random) -> Setup:
    picks = [None] * len(players) if picks is None else picks
    if not isinstance(picks, list | tuple) or len(picks) != len(players):
        raise Refused("bad_picks", "There must be one choice of deck for each player.")
    decks = [_picked(name, seat, picks[seat]) for seat, name in enumerate(players)]
    used = sorted({card for deck in decks for name in DECKS for card in deck[name]})
    seats = (
        Brought(deck.name, {name: _shuffled(deck[name], SHUFFLES[name], random) for name in DECKS})
        for deck in decks
    )
    return Setup(players, tuple(POOL[card] for card in used), tuple(seats))


def _picked(player: str, seat: int, pick: Any) -> Deck:
    if pick is None:
        return list(READY_MADE.values())[seat % len(READY_MADE)]
    if isinstance(pick, str):
        if pick not in READY_MADE:
            message = f"{player} chose no known deck. There are: {', '.join(READY_MADE)}."
            raise Refused("unknown_deck", message)
        return READY_MADE[pick]
    try:
        deck = deck_from_json(pick)
    except DeckFileError as error:
        raise Refused("bad_deck_file", f"{player}'s deck cannot be read. {error}") from error
    _check(player, deck, POOL)
    return deck


def _check(player: str, deck: Deck, pool: Mapping[str, Card]) -> None:
    if broken := broken_limits(deck, pool):
        limits = " ".join(limit.message for limit in broken)
        raise Refused("illegal_deck", f"{player}'s deck is not legal. {limits}")


def _shuffled(counts: Mapping[str, int], times: int, random: Random) -> Shuffled:
    cards = sorted(Counter(counts).elements())
    random.shuffle(cards)
    shuffles = (tuple(random.sample(range(len(cards)), len(cards))) for _ in range(times))
    return Shuffled(tuple(cards), tuple(shuffles))


def seated(setup: Setup) -> tuple[Player, ...]:
    """The players with their decks before them. Raises for a setup that makes no legal game."""
    pool = {card.id: card for card in setup.cards}
    if len(pool) < len(setup.cards):
        raise ValueError("the setup defines a card twice")
    if len(setup.seats) != len(setup.players):
        raise ValueError("the setup needs one set of decks for each player")
    return tuple(_player(setup.players, seat, b, pool) for seat, b in enumerate(setup.seats))


def _player(names: Sequence[str], seat: int, brought: Brought, pool: dict[str, Card]) -> Player:
    if set(brought.decks) != set(DECKS):
        raise ValueError(f"{names[seat]} needs a case deck, a draw deck and a problem deck")
    deck = Deck(brought.name, *(Counter(brought.decks[name].cards) for name in DECKS))
    _check(names[seat], deck, pool)
    piles, first = {}, (seat + 1) * IDS_A_SEAT
    for name in DECKS:
        cards, shuffles = brought.decks[name].cards, brought.decks[name].shuffles
        places = list(range(len(cards)))
        if len(shuffles) != SHUFFLES[name] or any(sorted(order) != places for order in shuffles):
            raise ValueError(f"the shuffles of {names[seat]}'s {name} deck do not match its cards")
        dealt = tuple(Piece(first + place, seat, pool[cards[place]]) for place in shuffles[0])
        later = tuple(tuple(first + place for place in order) for order in shuffles[1:])
        piles[name] = Pile(dealt, (), later)
        first += len(cards)
    return Player(brought.name, piles)
