"""Chooses the reader. `local` stands in for `chat`, and `words` for `local`. Each says so."""

import threading
from dataclasses import dataclass, replace
from typing import Literal

from companion.games.crimebox.arbiter import judge
from companion.games.crimebox.arbiter.chat import examiner, second_opinion
from companion.games.crimebox.arbiter.claims import Reader, TooMuchToRead
from companion.games.crimebox.arbiter.words import WordsReader
from companion.games.crimebox.rules.cards import Case
from companion.games.crimebox.rules.ruling import Ruling
from companion.games.crimebox.rules.ruling_request import RulingRequest
from companion.llm import Chat, ChatError, TokenCounter
from companion.settings import settings

READERS = ("local", "words", "chat")
NO_MODEL = "COMPANION_MODEL names no chat model."
_STAND_IN = "Read by word matching, which misses paraphrases, because the reading model"


@dataclass(frozen=True)
class Readiness:
    stage: Literal["downloading", "loading", "ready", "failed"]
    done: int = 0  # bytes
    total: int = 0
    cause: str = ""


class Arbiter:
    """Loads the chosen reader once, in the background, and rules for everybody."""

    def __init__(
        self, reader: str | None = None, chat: Chat | None = None, *, beside_chat: str = "local"
    ) -> None:
        """`chat` cross-examines whichever reader is chosen. `readiness` is the offline reader's."""
        reader = reader or settings().reader or ("chat" if chat else "local")
        self.chat, self.reader = chat, reader
        self._chosen = beside_chat if reader == "chat" else reader
        self._reader: Reader = WordsReader()
        self._change = threading.Condition()
        self.readiness = Readiness("ready" if self._chosen == "words" else "failed")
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

    def rule(self, case: Case) -> Ruling:
        return self.rule_on(RulingRequest(case))

    def glance(self, request: RulingRequest) -> Ruling:
        """By the offline reader alone, which costs no tokens."""
        return _by(self._offline()[1], request)[1]

    def _offline(self) -> tuple[Readiness, Reader]:
        with self._change:  # loading takes seconds and is worth the wait; a download is not
            self._change.wait_for(lambda: self.readiness.stage != "loading")
            return self.readiness, self._reader

    def rule_on(self, request: RulingRequest, counter: TokenCounter | None = None) -> Ruling:
        readiness, reader = self._offline()
        opinion, ruling = _by(reader, request)
        notices = []
        if self.reader == "chat" and ruling.notice != judge.EMPTY:
            try:
                if self.chat is None:
                    raise ChatError(NO_MODEL)
                return second_opinion.rule_on(request, self.chat, opinion, counter)
            except ChatError as error:
                notices.append(f"{error} The arbiter did without it.")
        if ruling.notice:
            notices.append(ruling.notice)
        elif readiness.stage != "ready":
            why = f"could not be loaded: {readiness.cause}" if readiness.cause else "is on its way."
            notices.append(f"{_STAND_IN} {why}")
        return replace(ruling, notice=" ".join(notices))

    def press(
        self, request: RulingRequest, ruling: Ruling, counter: TokenCounter | None = None
    ) -> tuple[tuple[str, str], ...]:
        """The cross-examiner's questions, by card or topic. Raises ChatError."""
        return examiner.press(self.chat, request, ruling, counter) if self.chat else ()

    def _set(self, readiness: Readiness) -> None:
        with self._change:
            self.readiness = readiness
            self._change.notify_all()

    def _load(self) -> None:
        if self._chosen not in READERS:
            cause = f"there is no reader called {self._chosen!r}; use {', '.join(READERS)}."
            self._set(Readiness("failed", cause=cause))
            return
        try:
            # Imported here, so that a broken onnxruntime is one more cause to report.
            from companion.games.crimebox.arbiter.local import LocalReader  # noqa: PLC0415
            from companion.games.crimebox.arbiter.model import weights  # noqa: PLC0415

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


def _by(reader: Reader, request: RulingRequest) -> tuple[judge.Opinion | None, Ruling]:
    try:
        opinion = judge.opinion(request, reader)
    except TooMuchToRead as error:
        opinion, ruling = _by(WordsReader(), request)
        notice = f"Read by word matching, which misses paraphrases, because {error}. Shorten it."
        return opinion, replace(ruling, notice=notice)
    return opinion, judge.ruling(request, reader.name, opinion)
