"""What a visitor keeps apart from their games: a name, decks, and what a game's pages store."""

import time
from collections.abc import Callable
from typing import Any, ClassVar, Generic, Self, TypeVar

import sqlalchemy as sa

from companion.game import Json, from_json, to_json
from companion.rooms.database import Database, put
from companion.rooms.names import new_name
from companion.rooms.store import Store
from companion.rooms.tables import DECKS, PROFILES

USUAL_NAME = "Sherlock"


class Profile:
    def __init__(self, database: Database, device: str) -> None:
        self._database, self._device = database, device

    def name(self) -> str:
        """What they are called when they play alone."""
        query = sa.select(PROFILES.c.name).where(PROFILES.c.device == self._device)
        with self._database.reading() as connection:
            return str(connection.scalar(query) or USUAL_NAME)

    def rename(self, name: str) -> None:
        name = new_name(name.strip() or USUAL_NAME)
        with self._database.transaction() as connection:
            put(connection, PROFILES, {"device": self._device, "name": name})


class SavedDecks:
    """One visitor's decks for one game. Each is stored as the object of that game's deck file."""

    def __init__(self, store: Store, device: str, game: str) -> None:
        self._database, self._changes = store.database, store.changes
        self._shelf = {"device": device, "game": game}
        self._theirs = (DECKS.c.device == device) & (DECKS.c.game == game)

    def pick(self, deck_id: str) -> Json:
        """What a seat holds in a lobby, so that the deck is dealt as it is when the game starts."""
        return {"saved_deck": {**self._shelf, "id": deck_id}}

    def files(self) -> dict[str, Json]:
        """By their ids, the oldest first."""
        query = DECKS.select().where(self._theirs).order_by(DECKS.c.added, DECKS.c.id)
        with self._database.reading() as connection:
            return {row.id: row.content for row in connection.execute(query)}

    def save(self, deck_id: str, file: Json) -> None:
        change = DECKS.update().where(self._theirs, DECKS.c.id == deck_id).values(content=file)
        with self._database.transaction() as connection:
            if not connection.execute(change).rowcount:
                row = {**self._shelf, "id": deck_id, "added": time.time(), "content": file}
                put(connection, DECKS, row)
        self._changes.tell(self._shelf["device"])

    def change(self, deck_id: str, change: Callable[[Json | None], Json]) -> None:
        """From what is stored, or from None, with no other change in between."""
        query = DECKS.select().where(self._theirs, DECKS.c.id == deck_id).with_for_update()
        with self._database.transaction() as connection:
            old = connection.execute(query).first()
            row = {"id": deck_id, "added": old.added if old else time.time(), **self._shelf}
            put(connection, DECKS, {**row, "content": change(old.content if old else None)})
        self._changes.tell(self._shelf["device"])

    def delete(self, deck_id: str) -> None:
        with self._database.transaction() as connection:
            connection.execute(DECKS.delete().where(self._theirs, DECKS.c.id == deck_id))
        self._changes.tell(self._shelf["device"])


class Storable:
    """A dataclass that can be `Kept`. Its `stored_as` and its JSON are stored formats."""

    stored_as: ClassVar[str]

    def to_json(self) -> Json:
        return to_json(self)

    @classmethod
    def from_json(cls, data: Json) -> Self:
        return from_json(cls, data)


Value = TypeVar("Value", bound=Storable)


class Kept(Generic[Value]):
    """An owner's one value of a type. It moves with a keeper's record, or goes with a game."""

    def __init__(self, store: Store, owner: str, kind: type[Value], about: str = "") -> None:
        """`owner` is a keeper or a game's id. `about` tells several values of one type apart."""
        self._store, self._kind = store, kind
        self._name = ":".join(filter(None, (owner, kind.stored_as, about)))

    def get(self) -> Value | None:
        return self.versioned()[0]

    def version(self) -> int:
        """The number of times that it has been saved."""
        return self._store.versioned_draft(self._name)[1]

    def versioned(self) -> tuple[Value | None, int]:
        data, version = self._store.versioned_draft(self._name)
        return None if data is None else self._kind.from_json(data), version

    def save(self, value: Value) -> None:
        self._store.save_draft(self._name, value.to_json())

    def replace(self, value: Value, version: int) -> bool:
        """Saves it only if it is still at this version, and says whether it was."""
        return self._store.replace_draft(self._name, value.to_json(), version)


def is_saved_deck(pick: Any) -> bool:
    return isinstance(pick, dict) and "saved_deck" in pick


def saved_deck(connection: sa.Connection, pick: Json) -> Json | None:
    """The file behind a `SavedDecks.pick`, unless it has been deleted."""
    found: Json | None = connection.scalar(
        sa.select(DECKS.c.content).filter_by(**pick["saved_deck"])
    )
    return found
