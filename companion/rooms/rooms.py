"""Keeps rooms, and lets in whoever knows a code."""

import secrets
import time
from collections.abc import Callable
from dataclasses import replace
from typing import Any

import sqlalchemy as sa

from companion.game import Json, Refused, from_json, to_json
from companion.rooms.catalogue import RULES
from companion.rooms.database import put
from companion.rooms.jobs import MOVES
from companion.rooms.room import Room, new_code, tidy_code
from companion.rooms.store import Store
from companion.rooms.tables import GAMES, MEMBERS, ROOMS
from companion.rooms.visitor import Guard, Visitor

OPEN_FOR = 12 * 3600  # seconds of quiet after which a code lets no newcomer in
KEPT_FOR = 30 * 24 * 3600  # a lobby in which nothing happens


class Rooms:
    def __init__(self, store: Store, guard: Guard) -> None:
        self._store, self._database, self._guard = store, store.database, guard

    def open(self, visitor: Visitor | None, *, phones: bool) -> Room:
        """With no visitor, the room waits for a host."""
        host = ""
        if visitor:
            self._guard.spend(visitor, "new rooms and games")
            host = visitor.device if phones else visitor.keeper
        with self._database.transaction() as connection:
            forgotten = ROOMS.c.game.is_(None) & (ROOMS.c.updated < time.time() - KEPT_FOR)
            connection.execute(ROOMS.delete().where(forgotten))
            while _read(connection, ROOMS.c.code == (code := new_code())):
                pass
            room = Room(code, host, phones)
            connection.execute(ROOMS.insert(), _row(room))
        return room

    def enter(self, visitor: Visitor, code: str) -> Room:
        """A stranger cannot tell a closed room from none, and gets only a few guesses."""
        query = _with_game(ROOMS.c.content, ROOMS.c.updated, GAMES.c.updated)
        with self._database.reading() as connection:
            row = connection.execute(query.where(ROOMS.c.code == tidy_code(code))).first()
        room = from_json(Room, row[0]) if row else None
        if room and (room.is_hosted_by(visitor) or room.seats_of(visitor)):
            return room
        self._guard.check(visitor, "wrong room codes")
        if row and room and room.phones and time.time() - max(row[1], row[2] or 0) < OPEN_FOR:
            return room
        self._guard.spend(visitor, "wrong room codes")
        raise Refused("no_such_room", "No open room has that code. Check it with the host.")

    def of_game(self, game_id: str) -> Room | None:
        with self._database.reading() as connection:
            return _read(connection, ROOMS.c.game == game_id)

    def versions(self, code: str) -> tuple[int, int | None] | None:
        """The room's and its game's: all that a page has to poll."""
        query = _with_game(ROOMS.c.version, GAMES.c.version).where(ROOMS.c.code == code)
        with self._database.reading() as connection:
            row = connection.execute(query).first()
        return (row[0], row[1]) if row else None

    def change(self, code: str, change: Callable[[Room], Room]) -> Room:
        return self._change(code, lambda _, room: change(room))

    def start(self, visitor: Visitor, seen: Room) -> Room:
        """Deals a game to the room's players. After a game, this is the rematch."""

        def deal(connection: sa.Connection, room: Room) -> Room:
            if room.game != seen.game:
                raise Refused("stale", "The game has been started already.")
            room = room.in_the_lobby(visitor)
            if not any(place.is_person for place in room.places):
                raise Refused("no_player", "Add at least one person.")
            rules, names = RULES[room.rules], [place.name for place in room.places]
            options = {**room.options, "picks": [place.pick for place in room.places]}
            setup = rules.set_up(names, secrets.randbits(128), options)
            self._guard.spend(visitor, "new rooms and games")
            return replace(room, game=self._store.insert(connection, rules, setup, ()).id)

        return self._change(seen.code, deal)

    def forget_game(self, game_id: str) -> None:
        """Erases a game. A room that was still on it goes back to its lobby."""
        with self._database.transaction() as connection:
            if room := _read(connection, ROOMS.c.game == game_id, lock=True):
                lobby = room.in_the_lobby(Visitor(room.host))
                put(connection, ROOMS, _row(replace(lobby, version=room.version + 1)))
            self._store.erase(connection, game_id)

    def _change(self, code: str, change: Callable[[sa.Connection, Room], Room]) -> Room:
        with self._database.transaction() as connection:
            if (room := _read(connection, ROOMS.c.code == code, lock=True)) is None:
                raise Refused("no_such_room", "This room has been closed.")
            room = replace(change(connection, room), version=room.version + 1)
            put(connection, ROOMS, _row(room))
            if room.game:
                for device in {room.host, *(p.device for p in room.places if p.is_person)}:
                    put(connection, MEMBERS, {"game": room.game, "device": device})
                self._store.jobs.ask(connection, room.game, MOVES)
        self._store.jobs.ring()
        return room


def _with_game(*columns: sa.Column[Any]) -> sa.Select[*tuple[Any, ...]]:
    return sa.select(*columns).select_from(ROOMS.outerjoin(GAMES, ROOMS.c.game == GAMES.c.id))


def _read(
    connection: sa.Connection, which: sa.ColumnElement[bool], *, lock: bool = False
) -> Room | None:
    query = sa.select(ROOMS.c.content).where(which)
    content = connection.scalar(query.with_for_update() if lock else query)
    return from_json(Room, content) if content else None


def _row(room: Room) -> Json:
    row = {"code": room.code, "game": room.game, "version": room.version}
    return {**row, "updated": time.time(), "content": to_json(room)}
