"""Tries a chat model, unaided, on a few model-labelled stories, and remembers how it did."""

import hashlib
import json
import threading
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from importlib.resources import files
from pathlib import Path

from companion.bundle import ROOT
from companion.games.crimebox.arbiter.chat import second_opinion
from companion.games.crimebox.arbiter.chat.trust import UnreliableError
from companion.games.crimebox.rules.cards import Board, Case
from companion.games.crimebox.rules.ruling_request import RulingRequest
from companion.llm import Chat, ChatError, TokenCounter
from companion.settings import settings

WEAK = 2  # mistakes, at which the trial ends
MOST_STARTS = 3  # in one process, of a trial that faults keep cutting short
_SAMPLES = files(__package__).joinpath("samples.json")


@dataclass(frozen=True)
class Sample:
    name: str
    case: Case
    culprit: str
    flaws: frozenset[str]  # the cards or topics at which the story's one flaw may be raised

    def mistake(self, chat: Chat, counter: TokenCounter | None) -> str:
        """What the model gets wrong, if anything. Raises ChatError if it gives no reading."""
        try:
            ruling = second_opinion.rule_on(RulingRequest(self.case), chat, None, counter)
        except UnreliableError as error:
            return str(error)
        raised = {objection.about for objection in ruling.objections}
        if self.flaws and not self.flaws & raised:
            return "It missed the flaw."
        if raised - self.flaws:
            return "It objected to what is sound."
        is_right = ruling.culprit == self.culprit or "culprit" in self.flaws
        return "" if is_right else "It named the wrong culprit."


def samples() -> list[Sample]:
    return [
        Sample(
            edit["name"],
            Case(Board.from_json(told["cards"]), told["story"].replace(edit["old"], edit["new"])),
            told["culprit"],
            frozenset(edit["flaws"]),
        )
        for told in json.loads(_SAMPLES.read_text("utf-8"))
        for edit in told["edits"]
    ]


class ModelTrial:
    """A result holds for one model at one address, until the stories or the rules change."""

    def __init__(self, chat: Chat, folder: Path | None = None) -> None:
        self._chat, chosen = chat, chat.settings
        rules = (ROOT / "prompts/parts/reading-rules.txt").read_bytes()
        subject = f"{chosen.model} {chosen.base_url} {chosen.reasoning}".encode()
        name = hashlib.sha256(subject + rules + _SAMPLES.read_bytes()).hexdigest()[:16]
        self._file = (folder or settings().home / "chat-trials") / f"{name}.json"
        self._unsaved: bool | None = None
        self._starts, self._running = 0, threading.Lock()

    @property
    def passed(self) -> bool | None:
        """None if it has not been tried. The file is read anew, since `doctor` may write it."""
        with suppress(OSError, ValueError, LookupError, TypeError):
            return json.loads(self._file.read_bytes())["passed"] is True
        return self._unsaved

    def run(self, counter: TokenCounter | None = None) -> Iterator[tuple[Sample, str]]:
        """Each story with its mistake, if any. After a ChatError, nothing is remembered."""
        mistakes = 0
        for sample in samples():
            mistake = sample.mistake(self._chat, counter)
            yield sample, mistake
            if mistake and (mistakes := mistakes + 1) == WEAK:
                break
        self._unsaved = mistakes < WEAK
        with suppress(OSError):
            self._file.parent.mkdir(parents=True, exist_ok=True)
            result = {"model": self._chat.settings.model, "passed": self._unsaved}
            self._file.write_text(json.dumps(result), "utf-8")

    def start(self) -> None:
        """Runs it in the background, unless it has a result or is running."""
        is_due = self.passed is None and self._starts < MOST_STARTS
        if is_due and self._running.acquire(blocking=False):
            self._starts += 1
            threading.Thread(target=self._run_quietly, name="model-trial", daemon=True).start()

    def _run_quietly(self) -> None:
        try:
            with suppress(ChatError):  # rulings will meet the same fault, and name it
                list(self.run())
        finally:
            self._running.release()
