"""The tokens spent on a chat model: by one game, and by the whole server in a day."""

from datetime import UTC, datetime

import sqlalchemy as sa

from companion.llm import ChatError
from companion.rooms.database import Database, put
from companion.rooms.jobs import GameDeletedError
from companion.rooms.tables import GAMES, TOKEN_USE
from companion.settings import settings


class GameTokenCounter:
    def __init__(self, database: Database, game_id: str) -> None:
        self._database, self._this_game = database, GAMES.c.id == game_id

    @property
    def used(self) -> int:
        with self._database.reading() as connection:
            return int(connection.scalar(sa.select(GAMES.c.tokens).where(self._this_game)) or 0)

    def admit(self, tokens: int) -> None:
        """Requests that are under way have not been counted yet, so they can overstep the cap."""
        cap, today = settings().daily_tokens, TOKEN_USE.c.day == _today()
        with self._database.reading() as connection:
            if connection.scalar(sa.select(GAMES.c.id).where(self._this_game)) is None:
                raise GameDeletedError
            spent = connection.scalar(sa.select(TOKEN_USE.c.tokens).where(today)) or 0
        if spent + tokens > cap:
            raise ChatError(
                f"This server has reached today's cap of {cap:,} tokens for the chat model.",
                "Wait until midnight UTC, or raise COMPANION_DAILY_TOKENS.",
            )

    def add(self, tokens: int) -> None:
        with self._database.transaction() as connection:
            spent = GAMES.update().where(self._this_game).values(tokens=GAMES.c.tokens + tokens)
            connection.execute(spent)
            more = {"tokens": TOKEN_USE.c.tokens + tokens}
            put(connection, TOKEN_USE, {"day": _today(), "tokens": tokens}, more)


def _today() -> str:
    return datetime.now(UTC).date().isoformat()
