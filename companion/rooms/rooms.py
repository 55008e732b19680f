"""Keeps rooms, and lets in whoever knows a code."""

import secrets
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import Any

import sqlalchemy as sa

from companion.game import Json, Refused, from_json, to_json
from companion.rooms.belongings import is_saved_deck, saved_deck
from companion.rooms.database import DamagedGameError, put
from companion.rooms.jobs import MOVES
from companion.rooms.room import Place, Room, new_code, tidy_code
from companion.rooms.store import Store, begun
from companion.rooms.tables import GAMES, MEMBERS, ROOMS
from companion.rooms.visitor import Guard, Visitor

OPEN_FOR = 12 * 3600  # seconds of quiet after which a code lets no newcomer in
HOST_AWAY = 180  # seconds after which a player may take over
KEPT_FOR = 30 * 24 * 3600  # a lobby in which nothing happens

# Every redraw asks these, and building a query costs more than answering it.
_WITH_GAME = (
    sa.select()
    .select_from(ROOMS.outerjoin(GAMES, ROOMS.c.game == GAMES.c.id))
    .where(ROOMS.c.code == sa.bindparam("code"))
)
_CONTENT = _WITH_GAME.add_columns(ROOMS.c.content, ROOMS.c.updated, GAMES.c.updated)
_VERSIONS = _WITH_GAME.add_columns(ROOMS.c.version, GAMES.c.version, ROOMS.c.host_seen)


class Rooms:
    def __init__(self, store: Store, guard: Guard) -> None:
        self._store, self._database, self._guard = store, store.database, guard

    def open(
        self, visitor: Visitor | None, *, phones: bool, page: str = "", options: Json | None = None
    ) -> Room:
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
            usual = self._store.games.table_games[0].name
            room = Room(code, host, phones, usual, options or {}, page=page)
            connection.execute(ROOMS.insert(), {**_row(room), "host_seen": time.time()})
        return room

    def enter(self, visitor: Visitor, code: str, *, known: bool = False) -> Room:
        """A stranger cannot tell a closed room from none, and gets only a few guesses.

        A code is `known` if it has let this visitor in already, and is then no guess.
        """
        with self._database.reading() as connection:
            row = connection.execute(_CONTENT, {"code": tidy_code(code)}).first()
        room = from_json(Room, row[0]) if row else None
        if room and (room.is_hosted_by(visitor) or room.seats_of(visitor)):
            return room
        if not known:
            self._guard.check(visitor, "wrong room codes")
        if row and room and room.phones and time.time() - max(row[1], row[2] or 0) < OPEN_FOR:
            return room
        self._guard.spend(visitor, "wrong room codes")
        raise Refused("no_such_room", "No open room has that code. Check it with the host.")

    def of_game(self, game_id: str) -> Room | None:
        with self._database.reading() as connection:
            return _read(connection, ROOMS.c.game == game_id)

    def versions(self, room: Room, visitor: Visitor) -> tuple[int, int | None] | None:
        """The room's and its game's: all that a page has to watch. The host's page asks every few
        seconds, which shows that they are still there."""
        with self._database.reading() as connection:
            row = connection.execute(_VERSIONS, {"code": room.code}).first()
        if (
            row
            and room.phones
            and room.is_hosted_by(visitor)
            and time.time() - (row[2] or 0) > HOST_AWAY / 6
        ):
            with self._database.transaction() as connection:
                _see_host(connection, room.code)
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
            rules, names = (
                self._store.games.rules[room.rules],
                [place.name for place in room.places],
            )
            options = {
                **room.options,
                "picks": [_brought(connection, place) for place in room.places],
                "people": [seat for seat, place in enumerate(room.places) if place.is_person],
            }
            setup = rules.set_up(names, secrets.randbits(128), options)
            self._guard.spend(visitor, "new rooms and games")
            self._store.insert(connection, game := begun(rules, setup), ())
            return replace(room, game=game.id)

        return self._change(seen.code, deal)

    def take_over(self, visitor: Visitor, code: str) -> Room:
        """Makes a player the host, in place of one who has gone."""

        def take(connection: sa.Connection, room: Room) -> Room:
            if not room.seats_of(visitor):
                raise Refused("not_seated", "Only a player can take over.")
            seen = connection.scalar(sa.select(ROOMS.c.host_seen).where(ROOMS.c.code == code))
            if time.time() - (seen or 0) < HOST_AWAY:
                raise Refused("has_host", "The host was here a moment ago. Ask them, or wait.")
            return replace(room, host=visitor.device)

        return self._change(code, take)

    def for_the_night(self) -> Room:
        """The room of `companion play --lan`: the last one if it was cut off, or else a new one."""
        last = ROOMS.c.launched == sa.select(sa.func.max(ROOMS.c.launched)).scalar_subquery()
        with self._database.reading() as connection:
            room = _read(connection, last & (ROOMS.c.updated > time.time() - OPEN_FOR))
        game = None
        with suppress(DamagedGameError):
            game = self._store.load(room.game) if room and room.game else None
        if room is None or game is None or game.outcome:
            room = self.open(None, phones=True)
            launch = ROOMS.update().where(ROOMS.c.code == room.code).values(launched=time.time())
            with self._database.transaction() as connection:
                connection.execute(launch)
        return room

    def forget_game(self, game_id: str) -> None:
        """Erases a game. A room that was still on it goes back to its lobby."""
        with self._database.transaction() as connection:
            if room := _read(connection, ROOMS.c.game == game_id, lock=True):
                lobby = room.in_the_lobby(Visitor(room.host))
                put(connection, ROOMS, _row(replace(lobby, version=room.version + 1)))
            self._store.erase(connection, game_id)
        self._store.changes.tell(game_id)
        self._database.empty_journal()

    def _change(self, code: str, change: Callable[[sa.Connection, Room], Room]) -> Room:
        with self._database.transaction() as connection:
            if (room := _read(connection, ROOMS.c.code == code, lock=True)) is None:
                raise Refused("no_such_room", "This room has been closed.")
            host, room = room.host, replace(change(connection, room), version=room.version + 1)
            if room.host != host:
                _see_host(connection, code)
            if self._store.games.rules.get(room.rules) not in self._store.games.table_games:
                raise Refused("no_such_game", "There is no such game.")
            put(connection, ROOMS, _row(room))
            if room.game:
                for device in {room.host, *(p.device for p in room.places if p.is_person)}:
                    put(connection, MEMBERS, {"game": room.game, "device": device})
                self._store.jobs.ask(connection, room.game, MOVES)
        self._store.changes.tell(room.code)
        self._store.jobs.ring()
        return room


def _see_host(connection: sa.Connection, code: str) -> None:
    now = time.time()
    connection.execute(
        ROOMS.update().where(ROOMS.c.code == code).values(updated=now, host_seen=now)
    )


def _read(
    connection: sa.Connection, which: sa.ColumnElement[bool], *, lock: bool = False
) -> Room | None:
    query = sa.select(ROOMS.c.content).where(which)
    content = connection.scalar(query.with_for_update() if lock else query)
    return from_json(Room, content) if content else None


def _row(room: Room) -> Json:
    row = {"code": room.code, "game": room.game, "version": room.version}
    return {**row, "updated": time.time(), "content": to_json(room)}


def _brought(connection: sa.Connection, place: Place) -> Any:
    if not is_saved_deck(place.pick):
        return place.pick
    if (deck := saved_deck(connection, place.pick)) is None:
        raise Refused("deck_deleted", f"{place.name}'s deck has been deleted. Pick another.")
    return deck
