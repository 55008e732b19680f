"""Fills a database with rooms in play: python evaluation/seating.py URL ROOMS

It prints each room's code, tokens and whose turn it is. The `companion` that it imports may be an
earlier release's, so that the database is one that release can serve.
"""

import json
import sys
from functools import partial
from importlib import import_module
from importlib.util import find_spec

from companion.rooms.database import Database
from companion.rooms.room import Room
from companion.rooms.rooms import Rooms
from companion.rooms.store import Store
from companion.rooms.visitor import Guard, Visitor, new_token

PLAYERS = 6
STARTS = (15, 0, 5, 10)  # cards played so far, room by room. After 15 the case can be solved


def seated(rooms: Rooms, game: str, players: int) -> tuple[Room, list[str]]:
    """A started room, with the host's token and then each player's."""
    tokens = [new_token() for _ in range(players + 1)]
    host, *guests = (Visitor.bearing(token, token) for token in tokens)
    room = rooms.open(host, phones=True)
    room = rooms.change(room.code, lambda now: now.playing(host, game, {}))
    for n, guest in enumerate(guests, 1):
        room = rooms.change(room.code, partial(Room.joined_by, visitor=guest, name=f"Player {n}"))
    return rooms.start(host, room), tokens


def in_play(store: Store, cards: int) -> dict[str, object]:
    room, tokens = seated(Rooms(store, Guard()), "investigation", PLAYERS)
    game = store.load(room.game or "")
    for _ in range(2 * cards):  # a draw, and then a card
        if game:
            seat = game.waiting_for[0]
            game = store.act(game, seat, game.legal_actions(seat)[0])
    return {"code": room.code, "tokens": tokens, "cards": cards}


def main(url: str, count: str) -> None:
    registry = "companion.registry"  # release 0.1 has none
    games = [import_module(registry).GAMES] if find_spec(registry) else []
    store = Store(Database(url), *games)
    print(json.dumps([in_play(store, STARTS[n % len(STARTS)]) for n in range(int(count))]))


if __name__ == "__main__":
    main(*sys.argv[1:])
