"""A first look at words that are still being typed. It is no move, and stays out of the log."""

from dataclasses import dataclass
from typing import Any

from companion.computer.referee import Referee
from companion.game import Json
from companion.rooms.database import put
from companion.rooms.store import AnyGame, Store, lock_game
from companion.rooms.tables import PREVIEWS

PREVIEW = "preview"  # the job


@dataclass(frozen=True)
class Preview:
    asked: str = ""  # the words that are to be read
    read: str = ""  # those that `result` is of
    result: Json | None = None

    @property
    def is_due(self) -> bool:
        return self.asked != self.read


class Previews:
    def __init__(self, store: Store) -> None:
        self._store, self._database = store, store.database

    def latest(self, game_id: str) -> Preview:
        with self._database.reading() as connection:
            row = connection.execute(PREVIEWS.select().where(PREVIEWS.c.game == game_id)).first()
        return Preview(row.asked, row.read, row.result) if row else Preview()

    def ask(self, game_id: str, text: str) -> None:
        with self._database.transaction() as connection:
            if lock_game(connection, game_id):
                if not connection.execute(_change(game_id, asked=text)).rowcount:
                    row = {"game": game_id, "asked": text, "read": "", "result": None}
                    put(connection, PREVIEWS, row)
                self._store.jobs.ask(connection, game_id, PREVIEW)
        self._store.jobs.ring()

    def read(self, game: AnyGame, referee: Referee) -> None:
        """The background job."""
        if (preview := self.latest(game.id)).is_due:
            text = preview.asked
            self._keep(game.id, text, referee.preview(game.state, text) if text else None)

    def give_up(self, game: AnyGame) -> None:
        """The words get no preview. Asking for a ruling on them says what is wrong."""
        self._keep(game.id, self.latest(game.id).asked, None)

    def _keep(self, game_id: str, text: str, result: Json | None) -> None:
        with self._database.transaction() as connection:
            connection.execute(_change(game_id, read=text, result=result))
        self._store.changes.tell(game_id)


def _change(game_id: str, **values: Any) -> Any:
    return PREVIEWS.update().where(PREVIEWS.c.game == game_id).values(values)
