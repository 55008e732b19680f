"""The database, SQLite or PostgreSQL: where it is, its upgrades, and its faults in plain words."""

import logging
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
# PostgreSQL's own words quote parts of the address, so players are given these.
_SERVER_FAULTS = {
    "connection refused": "its server refused the connection",
    "password": "its server did not accept the user and password",
    "resolve": "its server's name was not found",
    "lock timeout": "another connection has held a lock for too long",
    "timeout": "its server did not answer in time",
    "does not exist": "its server has no such database or user",
    "no space": "its disk is full",
    "": "its server reported a fault, which `companion doctor` and the app's log name",
}
# Seconds. A transaction that has stalled is ended before those that wait for it give up.
STALL_LIMIT, LOCK_LIMIT = 15.0, 20.0

_LOG = logging.getLogger(__name__)


class StorageError(Exception):
    """The message is fit to show to players. `detail` is for whoever runs the app."""

    def __init__(self, message: str, detail: str = "") -> None:
        super().__init__(message)
        self.detail = detail


class DamagedGameError(StorageError):
    """One game cannot be opened. The others can."""


def configured_url() -> str:
    return settings().database_url or sqlite_url(settings().home / "companion.sqlite3")


def sqlite_url(path: Path) -> str:
    return sa.URL.create("sqlite", database=str(path)).render_as_string()


class Database:
    def __init__(self, address: str) -> None:
        url = _parsed(address)
        self._password = url.password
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
            said = str(error.orig).strip().partition("\n")[0]
            raise (self._error(said) if self._is_sqlite else self._server_error(said)) from None
        except sa.exc.TimeoutError as error:
            raise self._error("it is too busy") from error

    @contextmanager
    def transaction(self) -> Iterator[sa.Connection]:
        with self.reading() as connection, connection.begin():
            if self._is_sqlite:  # reading and then writing fails unless the lock is taken first
                connection.exec_driver_sql("BEGIN IMMEDIATE")
            else:  # for this transaction alone, which a connection pooler allows
                limits = {"lock": LOCK_LIMIT, "idle_in_transaction_session": STALL_LIMIT}
                calls = (
                    sa.func.set_config(f"{name}_timeout", f"{s}s", True)
                    for name, s in limits.items()
                )
                connection.execute(sa.select(*calls))
            yield connection

    def _server_error(self, said: str) -> StorageError:
        detail = f"{self.location}: {said}"
        if self._password:
            detail = detail.replace(self._password, "***")
        _LOG.warning("%s", detail)
        cause = next(text for sign, text in _SERVER_FAULTS.items() if sign in said.lower())
        return self._error(cause, detail)

    def _error(self, cause: str, detail: str = "") -> StorageError:
        advice = next((text for sign, text in _ADVICE.items() if sign in cause.lower()), "")
        place = self.location if self._is_sqlite else "the PostgreSQL database"
        problem = f"The games in {place} cannot be used: {cause.rstrip('.')}."
        return StorageError(f"{problem} Nothing in it has been changed. {advice}".strip(), detail)


def put(connection: sa.Connection, table: sa.Table, row: Json, change: Json | None = None) -> None:
    """Inserts a row. One that has its key already is replaced, or else given the `change`."""
    insert: Any = sqlite.insert if connection.dialect.name == "sqlite" else postgresql.insert
    statement = insert(table).values(row)
    connection.execute(
        statement.on_conflict_do_update(index_elements=table.primary_key, set_=change or row)
    )


def _parsed(address: str) -> sa.URL:
    try:
        url = sa.make_url(address)
    except (sa.exc.ArgumentError, ValueError):
        url = sa.URL.create("")
    if url.get_backend_name() in ("postgres", "postgresql"):
        if "@" in f"{url.host}{url.database}":  # the tail of a password, taken for the host
            raise StorageError(f"In {SETTING}, write each @ of the password as %40.")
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
    engine = sa.create_engine(url, connect_args={"timeout": LOCK_LIMIT}, pool_size=20)
    sa.event.listen(engine, "connect", configure)
    return engine


def _postgresql(url: sa.URL) -> sa.Engine:
    options = {
        "connect_timeout": 5,
        "tcp_user_timeout": int(1000 * LOCK_LIMIT),  # for a server that vanishes in mid-sentence
        "client_encoding": "utf8",  # or an SQL_ASCII database gives bytes for text
    }
    return sa.create_engine(url, connect_args=options, pool_pre_ping=True)
