"""Keeps each game as its setup and its actions. A state is always replayed, never stored."""

import secrets
import time
from dataclasses import dataclass, replace
from typing import Any, Generic, TypeVar

import sqlalchemy as sa

from companion.game import Action, Json, Refused, Rules, Seat, State
from companion.rooms.database import ACTIONS, DRAFTS, GAMES, Database

View = TypeVar("View")


@dataclass(frozen=True)
class Game(Generic[State, Action, View]):
    """A stored game as it stood after `version` actions."""

    id: str
    rules: Rules[State, Action, View]
    state: State
    version: int
    updated: float

    def view(self, seat: Seat) -> View:
        return self.rules.view(self.state, seat)

    def legal_actions(self, seat: Seat) -> list[Action]:
        return list(self.rules.legal_actions(self.state, seat))


class Store:
    def __init__(self, database: Database) -> None:
        self._database = database

    def create(self, rules: Rules[State, Action, View], setup: Json) -> Game[State, Action, View]:
        game = Game(secrets.token_hex(8), rules, rules.start(setup), 0, time.time())
        row = {"id": game.id, "rules": rules.name, "setup": setup, "updated": game.updated}
        with self._database.transaction() as connection:
            connection.execute(GAMES.insert(), row)
        return game

    def load(
        self, rules: Rules[State, Action, View], game_id: str
    ) -> Game[State, Action, View] | None:
        wanted = GAMES.select().where(GAMES.c.id == game_id, GAMES.c.rules == rules.name)
        history = ACTIONS.select().where(ACTIONS.c.game == game_id).order_by(ACTIONS.c.version)
        with self._database.transaction() as connection:
            row, log = connection.execute(wanted).first(), connection.execute(history).all()
        if row is None:
            return None
        state = rules.start(row.setup)
        for entry in log:
            state = rules.apply(state, entry.seat, rules.decode(entry.action))
        return Game(game_id, rules, state, len(log), row.updated)

    def recent(
        self, rules: Rules[State, Action, View], count: int
    ) -> list[Game[State, Action, View]]:
        query = sa.select(GAMES.c.id).where(GAMES.c.rules == rules.name)
        with self._database.transaction() as connection:
            ids = connection.scalars(query.order_by(GAMES.c.updated.desc()).limit(count)).all()
        return [game for game_id in ids if (game := self.load(rules, game_id))]

    def act(
        self, game: Game[State, Action, View], seat: Seat, action: Action
    ) -> Game[State, Action, View]:
        """Stores the action, unless the rules refuse it or the game has moved on since `game`."""
        state = game.rules.apply(game.state, seat, action)
        after = replace(game, state=state, version=game.version + 1, updated=time.time())
        entry = {"game": game.id, "version": after.version, "seat": seat}
        with self._database.transaction() as connection:
            try:
                connection.execute(ACTIONS.insert(), {**entry, "action": game.rules.encode(action)})
            except sa.exc.IntegrityError as error:
                raise Refused("stale", "The game had already moved on. Here it is now.") from error
            connection.execute(
                GAMES.update().where(GAMES.c.id == game.id), {"updated": after.updated}
            )
        return after

    def draft(self, name: str) -> Any:
        """What was last saved under this name, or None."""
        with self._database.transaction() as connection:
            return connection.scalar(sa.select(DRAFTS.c.content).where(DRAFTS.c.name == name))

    def save_draft(self, name: str, content: Any) -> None:
        with self._database.transaction() as connection:
            connection.execute(DRAFTS.delete().where(DRAFTS.c.name == name))
            connection.execute(DRAFTS.insert(), {"name": name, "content": content})
