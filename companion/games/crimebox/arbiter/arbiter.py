"""Chooses the reader. `local` stands in for `chat`, and `words` for `local`. Each says so."""

from dataclasses import replace
from typing import Self, get_args

from companion.games.crimebox.arbiter import judge
from companion.games.crimebox.arbiter.chat import examiner, second_opinion
from companion.games.crimebox.arbiter.chat.model_trial import ModelTrial
from companion.games.crimebox.arbiter.claims import TooMuchToRead
from companion.games.crimebox.arbiter.loading import ReaderLoader, Readiness
from companion.games.crimebox.rules.cards import Case
from companion.games.crimebox.rules.ruling import Ruling
from companion.games.crimebox.rules.ruling_request import RulingRequest
from companion.llm import Chat, TokenCounter, ask_or_fall_back
from companion.settings import ReaderName, settings

READERS = get_args(ReaderName)
NO_MODEL = "COMPANION_MODEL names no chat model."
_WITHOUT = "The arbiter did without it."
_STAND_IN = "Read by word matching, which misses paraphrases, because the reading model"


class Arbiter:
    """Rules for everybody, by the chosen reader or the best that can stand in for it."""

    def __init__(
        self, reader: str | None = None, chat: Chat | None = None, *, beside_chat: str = "local"
    ) -> None:
        """`chat` cross-examines whichever reader is chosen. `readiness` is the offline reader's."""
        reader = reader or settings().reader or ("chat" if chat else "local")
        self.chat, self.reader = chat, reader
        self.trial = ModelTrial(chat) if chat and reader == "chat" else None
        self._keeps_trying = False
        offline = beside_chat if reader == "chat" else reader
        self._loader = ReaderLoader(with_model=offline != "words")

    @property
    def readiness(self) -> Readiness:
        return self._loader.readiness

    def retry(self) -> None:
        self._loader.retry()

    def wait(self, seconds: float | None) -> bool:
        return self._loader.wait(seconds)

    def try_chat_model(self) -> Self:
        """In the background, if it is untried. If its server is down, once that answers."""
        self._keeps_trying = True
        if self.trial:
            self.trial.start()
        return self

    def rule(self, case: Case) -> Ruling:
        return self.rule_on(RulingRequest(case))

    def glance(self, request: RulingRequest) -> Ruling:
        """By the offline reader alone, which costs no tokens."""
        reader = self._loader.current()[1]
        try:
            return judge.rule_on(request, reader)
        except TooMuchToRead as cause:
            return judge.refusal(request, reader.name, cause)

    def rule_on(self, request: RulingRequest, counter: TokenCounter | None = None) -> Ruling:
        readiness, reader = self._loader.current()
        try:
            opinion = judge.opinion(request, reader)
        except TooMuchToRead as cause:
            return judge.refusal(request, reader.name, cause)
        ruling = judge.ruling(request, reader.name, opinion)
        if not ruling.notice and readiness.stage != "ready":
            why = f"could not be loaded: {readiness.cause}" if readiness.cause else "is on its way."
            ruling = replace(ruling, notice=f"{_STAND_IN} {why}")
        if self.reader != "chat" or ruling.notice == judge.EMPTY:
            return ruling
        if (chat := self.chat) is None:
            return ruling.noting(f"{NO_MODEL} {_WITHOUT}")
        proven = bool(self.trial and self.trial.passed)
        outcome = ask_or_fall_back(
            chat,
            lambda _: second_opinion.rule_on(request, chat, opinion, counter, proven=proven),
            ruling,
            _WITHOUT,
        )
        if outcome.by and self._keeps_trying:
            self.try_chat_model()
        return outcome.work.noting(outcome.notice)

    def press(
        self, request: RulingRequest, ruling: Ruling, counter: TokenCounter | None = None
    ) -> tuple[tuple[str, str], ...]:
        """The cross-examiner's questions, by card or topic. Raises ChatError."""
        return examiner.press(self.chat, request, ruling, counter) if self.chat else ()
