"""Loads the offline reader in the background, and again whenever its files are damaged or gone."""

import threading
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from companion.games.crimebox.arbiter.claims import Reader
from companion.games.crimebox.arbiter.model.files import ModelError, stamp
from companion.games.crimebox.arbiter.words import WordsReader

_REINSTALL = "Install the app again, with the versions in constraints.txt."


@dataclass(frozen=True)
class Readiness:
    stage: Literal["downloading", "loading", "ready", "failed"]
    done: int = 0  # bytes
    total: int = 0
    cause: str = ""
    fix: str = ""
    repairs: tuple[str, ...] = ()  # what was found damaged on the way


class ReaderLoader:
    def __init__(self, *, with_model: bool) -> None:
        self._reader: Reader = WordsReader()
        self._stamps: dict[Path, tuple[int, ...]] = {}
        self._change = threading.Condition()
        self.readiness = Readiness("ready")
        if with_model:
            self._start()

    def retry(self) -> None:
        with self._change:
            if self.readiness.stage == "failed":
                self._start()

    def wait(self, seconds: float | None) -> bool:
        """Waits up to this long for the reader to be ready or to fail, and says whether it has."""
        with self._change:
            over = ("ready", "failed")
            return self._change.wait_for(lambda: self.readiness.stage in over, seconds)

    def current(self) -> tuple[Readiness, Reader]:
        """The best reader that there is. Loading is worth the wait, and a download is not."""
        with self._change:
            if any(stamp(file) != loaded for file, loaded in self._stamps.items()):
                self._start()
            self._change.wait_for(lambda: self.readiness.stage != "loading")
            return self.readiness, self._reader

    def _start(self) -> None:
        self._reader, self._stamps, self.readiness = WordsReader(), {}, Readiness("loading")
        threading.Thread(target=self._load, name="load-reader", daemon=True).start()

    def _set(self, readiness: Readiness) -> None:
        with self._change:
            self.readiness = readiness
            self._change.notify_all()

    def _progress(self, done: int, total: int) -> None:
        self._set(Readiness("downloading", done, total) if done < total else Readiness("loading"))

    def _load(self) -> None:
        repairs: list[str] = []
        try:
            # Imported here, so that a broken onnxruntime is one more cause to report.
            from companion.games.crimebox.arbiter.local import LocalReader  # noqa: PLC0415
            from companion.games.crimebox.arbiter.model import weights  # noqa: PLC0415

            network = weights.load_network(progress=self._progress, on_repair=repairs.append)
            reader, stamps = LocalReader(network), {f: stamp(f) for f in weights.files_in_use()}
        except Exception as error:  # noqa: BLE001 - whatever the cause, play goes on with words
            cause = next(iter(str(error).strip().splitlines()), type(error).__name__)
            fix = error.fix if isinstance(error, ModelError) else _REINSTALL
            self._set(Readiness("failed", cause=cause[:300], fix=fix))
        else:
            with self._change:
                self._reader, self._stamps = reader, stamps
                self._set(Readiness("ready", repairs=tuple(repairs)))
