"""Slow work, queued in the database, so that a restart or another process picks it up."""

import logging
import secrets
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass, replace

import sqlalchemy as sa

from companion.rooms.database import DamagedGameError, Database, StorageError, put
from companion.rooms.tables import JOBS

MOVES = "moves"  # the referee's, computer players' and absent players'
LEASE = 5.0  # seconds for which a job stays with a process that has gone quiet
SWEEP = 1.0
RETRY = 1.0  # after a fault
MOST_TRIES = 3

_PENDING = JOBS.select().order_by(JOBS.c.due)
_LOG = logging.getLogger(__name__)


class GameDeletedError(Exception):
    """Stops the work on a game that is no longer there."""


@dataclass(frozen=True)
class Job:
    game: str
    name: str
    ticket: str
    failures: int = 0


Work = Callable[[str, str], float | None]  # (game id, job name) -> when to come back, if at all
GiveUp = Callable[[str, str, str], None]  # (game id, job name, the cause, fit to show to players)


class Jobs:
    def __init__(self, database: Database) -> None:
        self._database = database
        self.bell = threading.Event()

    def ask(self, connection: sa.Connection, game: str, name: str) -> None:
        """Queues a job within the caller's transaction. Ring once that is committed."""
        row = {"game": game, "name": name, "due": time.time(), "ticket": secrets.token_hex(8)}
        put(connection, JOBS, {**row, "failures": 0})

    def ring(self) -> None:
        self.bell.set()

    def pending(self) -> list[tuple[Job, float]]:
        with self._database.reading() as connection:
            rows = connection.execute(_PENDING)
            return [(Job(row.game, row.name, row.ticket, row.failures), row.due) for row in rows]

    def claim(self, job: Job) -> bool:
        now = time.time()
        return self._change(job, JOBS.update().where(JOBS.c.due <= now).values(due=now + LEASE))

    def postpone(self, job: Job, due: float | None) -> None:
        """None ends the job. One that has been asked for again in the meantime stays as it is."""
        self._change(
            job,
            JOBS.delete() if due is None else JOBS.update().values(due=due, failures=job.failures),
        )

    def _change(self, job: Job, statement: sa.Update | sa.Delete) -> bool:
        same = (JOBS.c.game == job.game, JOBS.c.name == job.name, JOBS.c.ticket == job.ticket)
        with self._database.transaction() as connection:
            return connection.execute(statement.where(*same)).rowcount == 1


class Worker:
    """Does due jobs until it is stopped. Each has its own thread, so none waits for another."""

    def __init__(self, jobs: Jobs, work: Work, give_up: GiveUp) -> None:
        self._jobs, self._work, self._give_up = jobs, work, give_up
        self._running: dict[tuple[str, str], Job] = {}
        self._lock = threading.Lock()  # so that a lease is not renewed after its job has ended
        self._stopped = False
        self._watcher = threading.Thread(target=self._watch, name="jobs", daemon=True)
        self._watcher.start()

    def stop(self) -> None:
        """A job that is cut short is still queued, and is done after a restart."""
        self._stopped = True
        self._jobs.ring()
        self._watcher.join(LEASE)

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
            elif self._jobs.claim(job):
                self._running[job.game, job.name] = job
                threading.Thread(target=self._do, args=[job], daemon=True).start()
        return pause

    def _try(self, job: Job) -> tuple[Job, float | None]:
        """The job as it is to be stored, and when it is due again, if ever."""
        try:
            return job, self._work(job.game, job.name)
        except (GameDeletedError, DamagedGameError):
            return job, None
        except StorageError:
            raise
        except Exception as error:  # noqa: BLE001 - one game's fault must not stop the others
            _LOG.exception("%s of game %s failed", job.name, job.game)
            if job.failures + 1 < MOST_TRIES:
                return replace(job, failures=job.failures + 1), time.time() + RETRY
            # Only its kind is named: its message may quote a secret, or a path on the server.
            self._give_up(job.game, job.name, type(error).__name__)
            return job, None

    def _do(self, job: Job) -> None:
        try:
            job, due = self._try(job)
        except StorageError as error:  # no fault of the job's, so it is not counted
            _LOG.warning("%s", error)
            due = time.time() + LEASE
        except Exception:  # noqa: BLE001 - the next move in that game asks for the job again
            _LOG.exception("%s of game %s is given up", job.name, job.game)
            due = None
        with self._lock:
            del self._running[job.game, job.name]
            try:
                self._jobs.postpone(job, due)
            except StorageError as error:  # the lease runs out, and the job is done again
                _LOG.warning("%s", error)
        self._jobs.ring()
