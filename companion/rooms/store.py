"""Keeps games and drafts. An action is committed before anybody is shown it."""

import re
import secrets
import threading
import time
from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from typing import Any

import sqlalchemy as sa
from cachetools import LRUCache

from companion.game import Action, AnyRules, Json, Refused, Rules, Seat, State, View
from companion.rooms.catalogue import RULES
from companion.rooms.database import Database, StorageError, put
from companion.rooms.jobs import MOVES, Jobs
from companion.rooms.log import TAKE_BACK, Game
from companion.rooms.tables import ACTIONS, DRAFTS, GAMES, JOBS, MEMBERS

AnyGame = Game[Any, Any, Any]
_ID = "[0-9a-f]{16}"
STALE = "The game had already moved on. Here it is now."


class Store:
    def __init__(self, database: Database) -> None:
        self.database, self.jobs = database, Jobs(database)
        self._replayed: LRUCache[str, AnyGame] = LRUCache(256)
        self._lock = threading.Lock()

    def create(
        self,
        rules: Rules[State, Action, View],
        setup: Json,
        members: Iterable[str] = (),
        log: Sequence[tuple[Seat, Action]] = (),
    ) -> Game[State, Action, View]:
        with self.database.transaction() as connection:
            game = self.insert(connection, rules, setup, members, log)
        self.jobs.ring()
        return game

    def insert(
        self,
        connection: sa.Connection,
        rules: Rules[State, Action, View],
        setup: Json,
        members: Iterable[str],
        log: Sequence[tuple[Seat, Action]] = (),
    ) -> Game[State, Action, View]:
        """`create`, within the caller's transaction."""
        now, rows = time.time(), []
        game = Game(secrets.token_hex(8), rules, setup, rules.start(setup), now, now)
        for seat, action in log:
            game = game.after(seat, data := rules.encode(action), tapped=False)
            rows.append(_row(game, seat, data, tapped=False))
        row = {"id": game.id, "rules": rules.name, "setup": setup, "version": game.version}
        connection.execute(GAMES.insert(), {**row, "created": now, "updated": now, "tokens": 0})
        if rows:
            connection.execute(ACTIONS.insert(), rows)
        for device in set(members):
            put(connection, MEMBERS, {"game": game.id, "device": device})
        self.jobs.ask(connection, game.id, MOVES)
        return game

    def load(self, game_id: str) -> AnyGame | None:
        if not re.fullmatch(_ID, game_id):
            return None
        with self.database.reading() as connection:
            return self._latest(connection, game_id)

    def version(self, game_id: str) -> int | None:
        query = sa.select(GAMES.c.version).where(GAMES.c.id == game_id)
        with self.database.reading() as connection:
            version: int | None = connection.scalar(query)
        return version

    def act(
        self, game: Game[State, Action, View], seat: Seat, action: Action, *, tapped: bool = True
    ) -> Game[State, Action, View]:
        """Stores the action, unless the rules refuse it or the game has moved on since `game`."""
        return self._append(game, seat, game.rules.encode(action), action, tapped=tapped)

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
            connection.execute(ACTIONS.insert(), _row(game, seat, data, tapped=tapped))
            connection.execute(this_game, {"version": game.version})
            self.jobs.ask(connection, game.id, MOVES)
        self._remember(game)
        self.jobs.ring()
        return game

    def _latest(self, connection: sa.Connection, game_id: str) -> AnyGame | None:
        """Replays only what this process has not seen yet."""
        with self._lock:
            game = self._replayed.get(game_id)
        columns = [GAMES.c.version, GAMES.c.updated] if game else list(GAMES.c)
        row = connection.execute(sa.select(*columns).where(GAMES.c.id == game_id)).first()
        if row is None:
            return None
        try:
            if game is None:
                rules = RULES[row.rules]
                game = Game(game_id, rules, row.setup, rules.start(row.setup), row.created, 0)
            if game.version < row.version:
                newer = (ACTIONS.c.game == game_id) & (ACTIONS.c.version > game.version)
                for entry in connection.execute(ACTIONS.select().where(newer).order_by("version")):
                    game = game.after(entry.seat, entry.action, tapped=entry.tapped)
        except (LookupError, TypeError, ValueError, Refused) as error:
            cause = "it is damaged, or was stored by a newer companion. It has not been changed"
            raise StorageError(f"Game {game_id} cannot be opened: {cause}.") from error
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

    def was_played_by(self, devices: Collection[str], game_id: str) -> bool:
        query = MEMBERS.select().where(MEMBERS.c.game == game_id, MEMBERS.c.device.in_(devices))
        with self.database.reading() as connection:
            return connection.execute(query).first() is not None

    def erase(self, connection: sa.Connection, game_id: str) -> None:
        for table in (ACTIONS, MEMBERS, JOBS):
            connection.execute(table.delete().where(table.c.game == game_id))
        connection.execute(DRAFTS.delete().where(DRAFTS.c.name.startswith(f"{game_id}:")))
        connection.execute(GAMES.delete().where(GAMES.c.id == game_id))

    def draft(self, name: str) -> Any:
        """What was last saved under this name, or None."""
        with self.database.reading() as connection:
            return connection.scalar(sa.select(DRAFTS.c.content).where(DRAFTS.c.name == name))

    def drafts(self, names: Sequence[str]) -> Json:
        with self.database.reading() as connection:
            rows = connection.execute(DRAFTS.select().where(DRAFTS.c.name.in_(names)))
            return {row.name: row.content for row in rows}

    def ask_for(self, game_id: str, job: str, first_draft: Json | None = None) -> None:
        """Queues a job. With `first_draft`, the job is to fill the draft of its own name, and is
        queued only if that is still empty."""
        name = f"{game_id}:{job}"
        with self.database.transaction() as connection:
            this_game = sa.select(GAMES.c.id).where(GAMES.c.id == game_id).with_for_update()
            if not connection.scalar(this_game):
                return
            if first_draft is not None:
                if connection.scalar(sa.select(DRAFTS.c.content).where(DRAFTS.c.name == name)):
                    return
                put(connection, DRAFTS, {"name": name, "content": first_draft})
            self.jobs.ask(connection, game_id, job)
        self.jobs.ring()

    def save_draft(self, name: str, content: Any) -> None:
        """A name that begins with a game's id and a colon goes when the game does."""
        owner = sa.select(GAMES.c.id).where(GAMES.c.id == name.partition(":")[0])
        with self.database.transaction() as connection:
            if not re.match(f"{_ID}:", name) or connection.scalar(owner):
                put(connection, DRAFTS, {"name": name, "content": content})


def _row(game: AnyGame, seat: Seat, data: Json, *, tapped: bool) -> Json:
    return {
        "game": game.id,
        "version": game.version,
        "seat": seat,
        "tapped": tapped,
        "action": data,
    }
