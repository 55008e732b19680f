"""The database, SQLite or PostgreSQL: where it is, its upgrades, and its faults in plain words."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import sqlalchemy as sa
from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from sqlalchemy.dialects import postgresql, sqlite

from companion.game import Json
from companion.settings import settings

SETTING = "COMPANION_DATABASE_URL"
_UPGRADE_LOCK = 0xC0_4B0C  # any number, so long as every process uses the same
_ADVICE = {
    "full": "Free some disk space, then try again.",
    "no space": "Free some disk space, then try again.",
    "malformed": "Restore a backup, or move the file away to start afresh.",
    "not a database": "Restore a backup, or move the file away to start afresh.",
}


class StorageError(Exception):
    """The message is fit to show to players."""


class DamagedGameError(StorageError):
    """One game cannot be opened. The others can."""


def configured_url() -> str:
    return settings().database_url or sqlite_url(settings().home / "companion.sqlite3")


def sqlite_url(path: Path) -> str:
    return sa.URL.create("sqlite", database=str(path)).render_as_string()


class Database:
    def __init__(self, address: str) -> None:
        url = _parsed(address)
        self._is_sqlite = url.get_backend_name() == "sqlite"
        server = f"the PostgreSQL database {url.database} on {url.host or 'this machine'}"
        self.location = str(url.database) if self._is_sqlite else server
        try:
            self.engine = _sqlite(url) if self._is_sqlite else _postgresql(url)
            self._upgrade()
        except OSError as error:
            raise self._error(f"{error.strerror}. Set COMPANION_HOME to another folder") from error
        except ImportError as error:
            cause = 'its driver is missing; in the checkout, run pip install ".[postgres]"'
            raise self._error(cause) from error
        except CommandError as error:
            raise self._error("it was written by a newer companion; upgrade this one") from error

    @classmethod
    def open(cls) -> "Database":
        return cls(configured_url())

    def close(self) -> None:
        """Afterwards a copy of an SQLite database's one file holds everything."""
        self.empty_journal()
        self.engine.dispose()

    def empty_journal(self) -> None:
        """Moves SQLite's -wal file into the database, so that nothing deleted lingers there."""
        if self._is_sqlite:
            with self.reading() as connection:
                connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")

    def _upgrade(self) -> None:
        if self._is_sqlite:
            with self.reading() as connection:
                if connection.exec_driver_sql("PRAGMA quick_check(1)").scalar() != "ok":
                    raise self._error("the file is malformed")
                connection.exec_driver_sql("PRAGMA journal_mode=WAL")
        with self.transaction() as connection:
            if not self._is_sqlite:  # several processes may start together
                connection.execute(sa.select(sa.func.pg_advisory_xact_lock(_UPGRADE_LOCK)))
            config = Config(attributes={"connection": connection})
            config.set_main_option("script_location", f"{__package__}:migrations")
            command.upgrade(config, "head")

    @contextmanager
    def reading(self) -> Iterator[sa.Connection]:
        """Takes no lock, so each statement sees the latest commit."""
        try:
            with self.engine.connect() as connection:
                yield connection
        except sa.exc.DBAPIError as error:
            raise self._error(str(error.orig).strip().partition("\n")[0]) from error
        except sa.exc.TimeoutError as error:
            raise self._error("it is too busy") from error

    @contextmanager
    def transaction(self) -> Iterator[sa.Connection]:
        with self.reading() as connection, connection.begin():
            if self._is_sqlite:  # reading and then writing fails unless the lock is taken first
                connection.exec_driver_sql("BEGIN IMMEDIATE")
            yield connection

    def _error(self, cause: str) -> StorageError:
        advice = next((text for sign, text in _ADVICE.items() if sign in cause.lower()), "")
        problem = f"The games in {self.location} cannot be used: {cause.rstrip('.')}."
        return StorageError(f"{problem} Nothing in it has been changed. {advice}".strip())


def put(connection: sa.Connection, table: sa.Table, row: Json) -> None:
    """Inserts a row, or replaces the one with its key."""
    insert: Any = sqlite.insert if connection.dialect.name == "sqlite" else postgresql.insert
    statement = insert(table).values(row)
    connection.execute(statement.on_conflict_do_update(index_elements=table.primary_key, set_=row))


def _parsed(address: str) -> sa.URL:
    try:
        url = sa.make_url(address)
    except (sa.exc.ArgumentError, ValueError):
        url = sa.URL.create("")
    if url.get_backend_name() in ("postgres", "postgresql"):
        return url.set(drivername="postgresql+psycopg")
    if url.drivername != "sqlite" or url.database in (None, "", ":memory:"):
        example = "postgresql://user:password@host/name or sqlite:///file"
        raise StorageError(f"{SETTING} must look like {example}.")
    return url


def _sqlite(url: sa.URL) -> sa.Engine:
    def configure(connection: Any, _record: object) -> None:
        connection.isolation_level = None  # we begin transactions ourselves
        connection.execute("PRAGMA synchronous=FULL")
        connection.execute("PRAGMA secure_delete=ON")

    Path(str(url.database)).parent.mkdir(parents=True, exist_ok=True)
    engine = sa.create_engine(url, connect_args={"timeout": 20}, pool_size=20)
    sa.event.listen(engine, "connect", configure)
    return engine


def _postgresql(url: sa.URL) -> sa.Engine:
    return sa.create_engine(url, connect_args={"connect_timeout": 5}, pool_pre_ping=True)
