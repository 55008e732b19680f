"""Chooses the reader. `words` stands in, and says so, while `local` is on its way or broken."""

import os
import threading
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Literal

from companion.arbiter.claims import Reader
from companion.arbiter.judge import rule
from companion.arbiter.words import WordsReader
from companion.crimebox.cards import Case
from companion.crimebox.ruling import Ruling, Span

READERS = ("local", "words")
_STAND_IN = "Read by word matching, which misses paraphrases, because the reading model"


@dataclass(frozen=True)
class Readiness:
    stage: Literal["downloading", "loading", "ready", "failed"]
    done: int = 0  # bytes
    total: int = 0
    cause: str = ""


class Desk:
    """Loads the chosen reader once, in the background, and rules for everybody."""

    def __init__(self, reader: str | None = None) -> None:
        reader = reader or os.environ.get("COMPANION_READER") or READERS[0]
        self._chosen = reader
        self._reader: Reader = WordsReader()
        self._change = threading.Condition()
        self.readiness = Readiness("ready" if reader == "words" else "failed")
        self.retry()

    def retry(self) -> None:
        with self._change:
            if self.readiness.stage == "failed":
                self.readiness = Readiness("loading")
                threading.Thread(target=self._load, name="load-reader", daemon=True).start()

    def wait(self, seconds: float | None) -> bool:
        """Waits up to this long for the reader to be ready or to fail, and says whether it has."""
        with self._change:
            over = ("ready", "failed")
            return self._change.wait_for(lambda: self.readiness.stage in over, seconds)

    def rule(self, case: Case, pointed: Mapping[str, Span] | None = None) -> Ruling:
        with self._change:  # loading takes seconds and is worth the wait; a download is not
            self._change.wait_for(lambda: self.readiness.stage != "loading")
            readiness, reader = self.readiness, self._reader
        ruling = rule(case, reader, pointed)
        if readiness.stage == "ready" or ruling.notice:
            return ruling
        why = f"could not be loaded: {readiness.cause}" if readiness.cause else "is on its way."
        return replace(ruling, notice=f"{_STAND_IN} {why}")

    def _set(self, readiness: Readiness) -> None:
        with self._change:
            self.readiness = readiness
            self._change.notify_all()

    def _load(self) -> None:
        if self._chosen not in READERS:
            cause = f"there is no reader called {self._chosen!r}; use {' or '.join(READERS)}."
            self._set(Readiness("failed", cause=cause))
            return
        try:
            # Imported here, so that a broken onnxruntime is one more cause to report.
            from companion.arbiter.local import LocalReader  # noqa: PLC0415
            from companion.arbiter.model import weights  # noqa: PLC0415

            if not weights.is_fetched():
                self._set(Readiness("downloading"))
                weights.fetch(lambda done, total: self._set(Readiness("downloading", done, total)))
                self._set(Readiness("loading"))
            self._reader = LocalReader(weights.load_network())
        except Exception as error:  # noqa: BLE001 - whatever the cause, play goes on with words
            cause = next(iter(str(error).strip().splitlines()), type(error).__name__)
            self._set(Readiness("failed", cause=cause[:300]))
        else:
            self._set(Readiness("ready"))
