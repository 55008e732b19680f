"""Slow work, queued in the database, so that a restart or another process picks it up."""

import logging
import secrets
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass

import sqlalchemy as sa

from companion.rooms.database import Database, StorageError, put
from companion.rooms.tables import JOBS

MOVES = "moves"  # the arbiter's, computer players' and absent players'
LEASE = 5.0  # seconds for which a job stays with a process that has gone quiet
SWEEP = 1.0
RETRY = 30.0  # after a fault
MOST_AT_ONCE = 32

_LOG = logging.getLogger(__name__)


@dataclass(frozen=True)
class Job:
    game: str
    name: str
    ticket: str


Work = Callable[[str, str], float | None]  # (game id, job name) -> when to come back, if at all


class Jobs:
    def __init__(self, database: Database) -> None:
        self._database = database
        self.bell = threading.Event()

    def ask(self, connection: sa.Connection, game: str, name: str) -> None:
        """Queues a job within the caller's transaction. Ring once that is committed."""
        ticket = secrets.token_hex(8)
        put(connection, JOBS, {"game": game, "name": name, "due": time.time(), "ticket": ticket})

    def ring(self) -> None:
        self.bell.set()

    def pending(self) -> list[tuple[Job, float]]:
        with self._database.reading() as connection:
            rows = connection.execute(JOBS.select().order_by(JOBS.c.due))
            return [(Job(row.game, row.name, row.ticket), row.due) for row in rows]

    def claim(self, job: Job) -> bool:
        now = time.time()
        return self._change(job, JOBS.update().where(JOBS.c.due <= now).values(due=now + LEASE))

    def postpone(self, job: Job, due: float | None) -> None:
        """None ends the job. One that has been asked for again in the meantime stays as it is."""
        self._change(job, JOBS.delete() if due is None else JOBS.update().values(due=due))

    def _change(self, job: Job, statement: sa.Update | sa.Delete) -> bool:
        same = (JOBS.c.game == job.game, JOBS.c.name == job.name, JOBS.c.ticket == job.ticket)
        with self._database.transaction() as connection:
            return connection.execute(statement.where(*same)).rowcount == 1


class Worker:
    """Does due jobs, each on a thread of its own, until it is stopped or the process ends."""

    def __init__(self, jobs: Jobs, work: Work) -> None:
        self._jobs, self._work = jobs, work
        self._running: dict[tuple[str, str], Job] = {}
        self._lock = threading.Lock()  # so that a lease is not renewed after its job has ended
        self._stopped = False
        threading.Thread(target=self._watch, name="jobs", daemon=True).start()

    def stop(self) -> None:
        self._stopped = True

    def _watch(self) -> None:
        while not self._stopped:
            self._jobs.bell.clear()
            try:
                with self._lock:
                    pause = self._sweep()
            except StorageError as error:
                _LOG.warning("%s", error)
                pause = LEASE
            self._jobs.bell.wait(pause)

    def _sweep(self) -> float:
        pause = SWEEP
        for job, due in self._jobs.pending():
            left = due - time.time()
            if running := self._running.get((job.game, job.name)):
                if running == job and left < LEASE / 2:
                    self._jobs.postpone(job, time.time() + LEASE)
            elif left > 0:
                pause = min(pause, left)
            elif len(self._running) < MOST_AT_ONCE and self._jobs.claim(job):
                self._running[job.game, job.name] = job
                threading.Thread(target=self._do, args=[job], daemon=True).start()
        return pause

    def _do(self, job: Job) -> None:
        try:
            due = self._work(job.game, job.name)
        except Exception:  # noqa: BLE001 - one game's fault must not stop the others
            _LOG.exception("%s of game %s failed, and will be tried again", job.name, job.game)
            due = time.time() + RETRY
        with self._lock:
            del self._running[job.game, job.name]
            try:
                self._jobs.postpone(job, due)
            except StorageError as error:  # the lease runs out, and the job is done again
                _LOG.warning("%s", error)
        self._jobs.ring()
