"""Keeps games and drafts. An action is committed before anybody is shown it."""

import json
import re
import secrets
import threading
import time
from collections.abc import Collection, Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

import sqlalchemy as sa
from cachetools import LRUCache

from companion.entry import Registry
from companion.game import Action, AnyRules, Json, Refused, Rules, Seat, State, View
from companion.rooms.changes import Changes
from companion.rooms.database import DamagedGameError, Database, put
from companion.rooms.jobs import MOVES, Jobs
from companion.rooms.log import FAILURE, TAKE_BACK, Game
from companion.rooms.tables import ACTIONS, DRAFTS, GAMES, MEMBERS, OF_A_GAME

AnyGame = Game[Any, Any, Any]
DRAFT_LIMIT = 4_000_000  # characters of JSON
_ID = "[0-9a-f]{16}"
STALE = "The game had already moved on. Here it is now."

# Every redraw asks these, and building a query costs more than answering it.
_GAME = GAMES.select().where(GAMES.c.id == sa.bindparam("game"))
_PROGRESS = _GAME.with_only_columns(GAMES.c.version, GAMES.c.updated)
_DRAFT = DRAFTS.select().where(DRAFTS.c.name == sa.bindparam("name"))
_DRAFTS_BETWEEN = DRAFTS.select().where(
    DRAFTS.c.name.between(sa.bindparam("first"), sa.bindparam("last"))
)


class Store:
    def __init__(self, database: Database, games: Registry) -> None:
        self.database, self.games, self.jobs = database, games, Jobs(database)
        self.changes = Changes(database)
        self._replayed: LRUCache[str, AnyGame] = LRUCache(256)
        self._lock = threading.Lock()

    def create(
        self,
        rules: Rules[State, Action, View],
        setup: Json,
        members: Iterable[str] = (),
        log: Sequence[tuple[Seat, Action]] = (),
        dates: tuple[float, float] | None = None,
    ) -> Game[State, Action, View]:
        """`dates` are those of the first and the last move, if the game was played elsewhere."""
        game = begun(rules, setup, log)  # before the lock is taken, since a log can be long
        if dates:
            game = replace(game, created=dates[0], updated=dates[1])
        with self.database.transaction() as connection:
            self.insert(connection, game, members)
        self.jobs.ring()
        return game

    def insert(self, connection: sa.Connection, game: AnyGame, members: Iterable[str]) -> None:
        """Stores a game that has just been `begun`, within the caller's transaction."""
        row = {"id": game.id, "rules": game.rules.name, "setup": game.setup, "tokens": 0}
        times = {"created": game.created, "updated": game.updated}
        connection.execute(GAMES.insert(), {**row, **times, "version": game.version})
        rows = [
            _row(game.id, e.version, e.seat, game.rules.encode(e.action), tapped=False)
            for e in game.entries
        ]
        if rows:
            connection.execute(ACTIONS.insert(), rows)
        for device in set(members):
            put(connection, MEMBERS, {"game": game.id, "device": device})
        self.jobs.ask(connection, game.id, MOVES)

    def load(self, game_id: str) -> AnyGame | None:
        if not is_game_id(game_id):
            return None
        with self.database.reading() as connection:
            return self._latest(connection, game_id)

    def version(self, game_id: str) -> int | None:
        with self.database.reading() as connection:
            version: int | None = connection.scalar(_PROGRESS, {"game": game_id})
        return version

    def act(
        self,
        game: Game[State, Action, View],
        seat: Seat,
        action: Action,
        *,
        tapped: bool = True,
        failure: str = "",
    ) -> Game[State, Action, View]:
        """Stores the action, unless the rules refuse it or the game has moved on since `game`."""
        data = game.rules.encode(action) | ({FAILURE: failure} if failure else {})
        return self._append(game, seat, data, action, tapped=tapped)

    def take_back(self, game: Game[State, Action, View]) -> Game[State, Action, View]:
        return self._append(game, None, TAKE_BACK, None, tapped=False)

    def _append(
        self, seen: AnyGame, seat: Seat, data: Json, action: Any, *, tapped: bool
    ) -> AnyGame:
        with self.database.transaction() as connection:
            this_game = GAMES.update().where(GAMES.c.id == seen.id)
            connection.execute(this_game, {"updated": time.time()})  # which also locks the row
            if (game := self._latest(connection, seen.id)) is None:
                raise Refused("deleted", "This game has been deleted.")
            if seen.version < (game.version if action is None else game.moment(seat, action)):
                raise Refused("stale", STALE)
            game = game.after(seat, data, tapped=tapped)
            connection.execute(
                ACTIONS.insert(), _row(game.id, game.version, seat, data, tapped=tapped)
            )
            connection.execute(this_game, {"version": game.version})
            self.jobs.ask(connection, game.id, MOVES)
        self._remember(game)
        self.changes.tell(game.id)
        self.jobs.ring()
        return game

    def _latest(self, connection: sa.Connection, game_id: str) -> AnyGame | None:
        """Replays only what this process has not seen yet."""
        with self._lock:
            game = self._replayed.get(game_id)
        try:
            row = connection.execute(_PROGRESS if game else _GAME, {"game": game_id}).first()
            if row is None:
                return None
            is_new = game is None
            if game is None:
                rules = self.games.rules[row.rules]
                game = Game(game_id, rules, row.setup, rules.start(row.setup), row.created, 0)
            if game.version < row.version:
                newer = (ACTIONS.c.game == game_id) & (ACTIONS.c.version > game.version)
                for entry in connection.execute(ACTIONS.select().where(newer).order_by("version")):
                    game = game.after(entry.seat, entry.action, tapped=entry.tapped)
            if game.version < row.version:
                raise LookupError("some of its moves are missing")
            if is_new:
                self.games.entry(game.rules).check_stored(game.view(None))
        except Exception as error:
            if isinstance(error, sa.exc.DBAPIError) and "decode" not in str(error.orig):
                raise  # the database's fault, and not this game's
            cause = "it is damaged, or was stored by a newer companion. It has not been changed"
            raise DamagedGameError(f"Game {game_id} cannot be opened: {cause}.") from error
        return self._remember(replace(game, updated=row.updated))

    def _remember(self, game: AnyGame) -> AnyGame:
        with self._lock:
            self._replayed[game.id] = game
        return game

    def played_by(self, devices: Collection[str], rules: Iterable[AnyRules]) -> list[str]:
        """The ids of their games under any of these rules, the latest first."""
        theirs = sa.select(MEMBERS.c.game).where(MEMBERS.c.device.in_(devices))
        wanted = GAMES.c.id.in_(theirs) & GAMES.c.rules.in_([each.name for each in rules])
        query = sa.select(GAMES.c.id).where(wanted).order_by(GAMES.c.updated.desc())
        with self.database.reading() as connection:
            return list(connection.scalars(query))

    def dealt_as(self, devices: Collection[str], rules: AnyRules, setup: Json) -> list[str]:
        """The ids of their games that began with this very setup."""
        theirs = sa.select(MEMBERS.c.game).where(MEMBERS.c.device.in_(devices))
        query = sa.select(GAMES.c.id, sa.cast(GAMES.c.setup, sa.Text))  # a damaged one is no JSON
        found = []
        with self.database.reading() as connection:
            for game_id, text in connection.execute(
                query.where(GAMES.c.id.in_(theirs), GAMES.c.rules == rules.name)
            ):
                with suppress(ValueError):
                    if json.loads(text) == setup:
                        found.append(game_id)
        return found

    def damaged(self) -> list[str]:
        """The ids of the games that cannot be opened. Every game is replayed to find them."""
        found = []
        with self.database.reading() as connection:
            for game_id in connection.scalars(sa.select(GAMES.c.id).order_by(GAMES.c.id)).all():
                try:
                    self._latest(connection, game_id)
                except DamagedGameError:
                    found.append(game_id)
        return found

    def was_played_by(self, devices: Collection[str], game_id: str) -> bool:
        query = MEMBERS.select().where(MEMBERS.c.game == game_id, MEMBERS.c.device.in_(devices))
        with self.database.reading() as connection:
            return connection.execute(query).first() is not None

    def erase(self, connection: sa.Connection, game_id: str) -> None:
        lock_game(connection, game_id)
        for table in OF_A_GAME:
            connection.execute(table.delete().where(table.c.game == game_id))
        connection.execute(DRAFTS.delete().where(DRAFTS.c.name.startswith(f"{game_id}:")))
        connection.execute(GAMES.delete().where(GAMES.c.id == game_id))

    def draft(self, name: str) -> Any:
        """What was last saved under this name, or None."""
        return self.versioned_draft(name)[0]

    def versioned_draft(self, name: str) -> tuple[Any, int]:
        """With the number of times that it has been saved."""
        with self.database.reading() as connection:
            return _versioned_draft(connection, name)

    def drafts_of(self, game_id: str) -> Json:
        """By their names."""
        near = {"first": game_id, "last": f"{game_id}zz"}  # a range, so that the index is used
        with self.database.reading() as connection:
            rows = connection.execute(_DRAFTS_BETWEEN, near)
            return {row.name: row.content for row in rows if row.name.startswith(f"{game_id}:")}

    def save_draft(self, name: str, content: Any) -> None:
        """A name that begins with a game's id and a colon goes when the game does."""
        self._write_draft(name, content, None)

    def replace_draft(self, name: str, content: Any, version: int) -> bool:
        """Saves a draft only if it is still at this version, and says whether it was."""
        return self._write_draft(name, content, version)

    def _write_draft(self, name: str, content: Any, expected: int | None) -> bool:
        if len(json.dumps(content)) > DRAFT_LIMIT:
            raise Refused("too_large", "That is too much text to keep. Shorten it.")
        owner = name.partition(":")[0]
        with self.database.transaction() as connection:
            if re.fullmatch(_ID, owner) and not lock_game(connection, owner):
                if expected is None:
                    return False
                raise Refused("deleted", "This game has been deleted.")
            stored = sa.select(DRAFTS.c.version).where(DRAFTS.c.name == name).with_for_update()
            version = connection.scalar(stored) or 0
            if expected not in (None, version):
                return False
            put(connection, DRAFTS, {"name": name, "content": content, "version": version + 1})
        self.changes.tell(owner)
        return True


def _versioned_draft(connection: sa.Connection, name: str) -> tuple[Any, int]:
    row = connection.execute(_DRAFT, {"name": name}).first()
    return (row.content, row.version) if row else (None, 0)


def is_game_id(text: str) -> bool:
    return re.fullmatch(_ID, text) is not None


def begun(
    rules: Rules[State, Action, View], setup: Json, log: Sequence[tuple[Seat, Action]] = ()
) -> Game[State, Action, View]:
    now = time.time()
    game = Game(secrets.token_hex(8), rules, setup, rules.start(setup), now, now)
    for seat, action in log:
        game = game.after(seat, rules.encode(action), tapped=False)
    return game


def lock_game(connection: sa.Connection, game_id: str) -> bool:
    """Whether the game is there. Whatever writes to a game takes this lock before any other."""
    query = sa.select(GAMES.c.id).where(GAMES.c.id == game_id).with_for_update(key_share=True)
    return connection.scalar(query) is not None


def _row(game_id: str, version: int, seat: Seat, data: Json, *, tapped: bool) -> Json:
    return {"game": game_id, "version": version, "seat": seat, "tapped": tapped, "action": data}
