"""The database: where it is, its tables, and its upgrades."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import sqlalchemy as sa
from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from platformdirs import user_data_path

_TABLES = sa.MetaData()
GAMES = sa.Table(
    "games",
    _TABLES,
    sa.Column("id", sa.String(32), primary_key=True),
    sa.Column("rules", sa.String(32), nullable=False),
    sa.Column("setup", sa.JSON, nullable=False),
    sa.Column("updated", sa.Double, nullable=False),  # seconds since 1970
)
ACTIONS = sa.Table(
    "actions",
    _TABLES,
    sa.Column("game", sa.ForeignKey("games.id"), primary_key=True),
    sa.Column("version", sa.Integer, primary_key=True),  # from 1; one action gets each number
    sa.Column("seat", sa.Integer),
    sa.Column("action", sa.JSON, nullable=False),
)
DRAFTS = sa.Table(
    "drafts",
    _TABLES,
    sa.Column("name", sa.String(200), primary_key=True),
    sa.Column("content", sa.JSON, nullable=False),
)


class StorageError(Exception):
    """The message is fit to show to players."""


def default_path() -> Path:
    home = os.environ.get("COMPANION_HOME") or user_data_path("crimebox-companion", False)
    return Path(home).expanduser() / "companion.sqlite3"


class Database:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._engine = sa.create_engine(sa.URL.create("sqlite", database=str(path)))
        sa.event.listen(self._engine, "connect", _leave_transactions_to_us)
        sa.event.listen(self._engine, "begin", _begin)
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            with self.transaction() as connection:
                config = Config(attributes={"connection": connection})
                config.set_main_option("script_location", f"{__package__}:migrations")
                command.upgrade(config, "head")
        except OSError as error:
            raise self._error(f"{error.strerror}. Set COMPANION_HOME to another folder") from error
        except CommandError as error:
            raise self._error("it was written by a newer companion; upgrade this one") from error

    @contextmanager
    def transaction(self) -> Iterator[sa.Connection]:
        try:
            with self._engine.begin() as connection:
                yield connection
        except sa.exc.DBAPIError as error:
            raise self._error(str(error.orig)) from error

    def _error(self, cause: str) -> StorageError:
        return StorageError(f"The games in {self._path} cannot be used: {cause}. It is unchanged.")


def _leave_transactions_to_us(connection: Any, _record: object) -> None:
    connection.isolation_level = None


def _begin(connection: sa.Connection) -> None:
    # A transaction that reads and then writes fails at once unless it takes the lock first.
    connection.exec_driver_sql("BEGIN IMMEDIATE")
