"""The tokens that one game has spent on a chat model."""

import sqlalchemy as sa

from companion.rooms.database import Database
from companion.rooms.tables import GAMES


class GameTokenCounter:
    def __init__(self, database: Database, game_id: str) -> None:
        self._database, self._this_game = database, GAMES.c.id == game_id

    @property
    def used(self) -> int:
        with self._database.reading() as connection:
            return int(connection.scalar(sa.select(GAMES.c.tokens).where(self._this_game)) or 0)

    def add(self, tokens: int) -> None:
        with self._database.transaction() as connection:
            spent = GAMES.update().where(self._this_game).values(tokens=GAMES.c.tokens + tokens)
            connection.execute(spent)
