"""Tells whoever is listening that something has changed, in every process of one database."""

import logging
import secrets
import threading
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from typing import Any

import sqlalchemy as sa
from cachetools import LRUCache

from companion.rooms.database import Database, StorageError

CHANNEL = "companion_changes"
RECONNECT = 1.0  # seconds
_REMEMBERED = 10_000  # topics

_LOG = logging.getLogger(__name__)


class Changes:
    """A topic is a game's id, a room's code or a visitor's keeper. Nothing else is told, so a
    listener reads what is new from the database."""

    def __init__(self, database: Database) -> None:
        self._database, self._sender = database, secrets.token_hex(4)
        self._is_shared = database.engine.dialect.name == "postgresql"
        self._lock = threading.Lock()
        self._listeners: dict[str, set[Callable[[], None]]] = {}
        self._last: LRUCache[str, int] = LRUCache(_REMEMBERED)
        self.count = 0  # of the changes that this process has heard of

    def tell(self, topic: str) -> None:
        """Call it once the change is committed."""
        self._hear([topic])
        if self._is_shared:
            # The change is stored, so it must not look refused. Other processes find it later.
            with suppress(StorageError), self._database.transaction() as connection:
                connection.execute(sa.select(sa.func.pg_notify(CHANNEL, f"{self._sender} {topic}")))

    def since(self, count: int, topics: Iterable[str]) -> bool:
        """Whether any of these has changed since `count` was read."""
        with self._lock:
            return any(self._last.get(topic, 0) > count for topic in topics)

    @contextmanager
    def listening(self, topics: frozenset[str], listener: Callable[[], None]) -> Iterator[None]:
        """The listener is called on the thread that made the change, and must not wait."""
        with self._lock:
            for topic in topics:
                self._listeners.setdefault(topic, set()).add(listener)
        try:
            yield
        finally:
            with self._lock:
                for topic in topics:
                    self._listeners[topic].discard(listener)
                    if not self._listeners[topic]:
                        del self._listeners[topic]

    @contextmanager
    def from_other_processes(self) -> Iterator[None]:
        """Hears what they tell, on PostgreSQL."""
        stopped = threading.Event()
        if self._is_shared:
            threading.Thread(
                target=self._relay, args=[stopped], name="changes", daemon=True
            ).start()
        try:
            yield
        finally:
            stopped.set()

    def _hear(self, topics: Iterable[str]) -> None:
        with self._lock:
            self.count += 1
            for topic in topics:
                self._last[topic] = self.count
                for listener in self._listeners.get(topic, ()):
                    listener()

    def _relay(self, stopped: threading.Event) -> None:
        import psycopg  # noqa: PLC0415 - it is installed only for PostgreSQL

        while not stopped.is_set():
            try:
                with self._database.reading() as connection:
                    driver: Any = connection.connection.driver_connection
                    connection.detach()  # so that it is closed, and not lent out still listening
                    connection.exec_driver_sql(f"LISTEN {CHANNEL}")
                    connection.commit()
                    self._hear(self._listeners)  # anything may have changed while nobody listened
                    try:
                        self._take_notices(driver, stopped)
                    finally:
                        connection.invalidate()
            except (StorageError, psycopg.Error) as error:
                _LOG.warning("Changes in other processes are not being heard: %s", error)
                stopped.wait(RECONNECT)

    def _take_notices(self, driver: Any, stopped: threading.Event) -> None:
        while not stopped.is_set():
            for notice in driver.notifies(timeout=RECONNECT):
                sender, _, topic = notice.payload.partition(" ")
                if sender != self._sender:
                    self._hear([topic])
