"""Runs tasks on the chat model: within the cap, the context and one deadline."""

import time
from collections.abc import Callable, Generator, Iterator
from contextlib import closing
from dataclasses import replace

import tenacity

from companion.game import Json
from companion.llm import replies, tasks
from companion.llm.dialect import Dialect
from companion.llm.errors import ChatError, LateError, PassingError, ServerError, UnsupportedError
from companion.llm.outage import Outage
from companion.llm.settings import ChatSettings
from companion.llm.tasks import Prompt, Values
from companion.llm.tokens import TokenCounter, estimate

TRIES = 3  # for each request
REPAIR = 130  # tokens kept free for the complaint
ENDLESS = 12  # characters for each token allowed, past which the server has ignored the limit
_THOUGHTS, _END_OF_THOUGHTS = "<think>", "</think>"
_STOP_THINKING = (
    "If the model thinks before it answers, set COMPANION_REASONING=none, or make room with "
    "COMPANION_THINKING_TOKENS. For llama.cpp, start the server with --reasoning off."
)


class Chat:
    """Every task and thread shares one, and with it what has been learnt about the server."""

    def __init__(self, settings: ChatSettings, sleep: Callable[[float], None] = time.sleep) -> None:
        self.settings = settings
        self._sleep = sleep
        self._dialect, self._outage = Dialect(), Outage()
        self._thinks_unmarked = False  # it has closed thoughts that nothing opened

    @property
    def fault(self) -> str:
        """What is wrong with the server, if it has not answered since."""
        return str(self._outage.fault or "")

    def deadline(self) -> float:
        """For work that takes several calls, to be passed to each."""
        return time.monotonic() + self.settings.timeout

    def room(self, task: str, values: Values) -> int:
        """How many more tokens, by `estimate`, the prompt could hold. Below 0 it is refused."""
        prompt = tasks.prompt(task, values)
        return self.settings.context - self._most(prompt) - REPAIR

    def ask(
        self,
        task: str,
        values: Values,
        counter: TokenCounter | None = None,
        deadline: float | None = None,
    ) -> Json:
        """The reply, which fits the task's schema. One that does not is asked for once more."""
        prompt, deadline = tasks.prompt(task, values), deadline or self.deadline()
        if (schema := prompt.schema) is None:
            raise ValueError(f"The task {task} has no schema: stream it.")

        def attempt(prompt: Prompt) -> Json:
            text = "".join(self._reply(prompt, counter, deadline, streamed=False))
            return replies.parse(text, schema, fenced=not self._dialect.enforces_schemas)

        try:
            return attempt(prompt)
        except replies.MisfitError as misfit:
            complaint = f"Your last reply was refused: {misfit}. Send only the JSON object."
        try:
            return attempt(replace(prompt, user=f"{prompt.user}\n\n{complaint}"))
        except replies.MisfitError:
            raise ChatError(
                "The chat model twice replied in the wrong form.",
                "Use a server that enforces JSON schemas, or a larger model.",
            ) from None

    def stream(
        self,
        task: str,
        values: Values,
        counter: TokenCounter | None = None,
        deadline: float | None = None,
    ) -> Iterator[str]:
        """The reply, bit by bit. After a ChatError, what came before it is not to be kept."""
        prompt = tasks.prompt(task, values)
        return self._reply(prompt, counter, deadline or self.deadline(), streamed=True)

    def _most(self, prompt: Prompt) -> int:
        return prompt.tokens + prompt.max_tokens + self.settings.thinking

    def _reply(
        self, prompt: Prompt, counter: TokenCounter | None, deadline: float, *, streamed: bool
    ) -> Iterator[str]:
        self._outage.check()
        self._admit(prompt, counter, deadline)
        try:
            first, rest = self._begin(prompt, counter, deadline, streamed=streamed)
            with closing(rest):
                if self._thinks_unmarked:  # only the end shows that the beginning was thoughts
                    first += "".join(rest)
                yield first
                yield from rest
        except ServerError as error:
            self._outage.failed(error, began=deadline - self.settings.timeout)
            raise
        self._outage.answered()

    def _begin(
        self, prompt: Prompt, counter: TokenCounter | None, deadline: float, *, streamed: bool
    ) -> tuple[str, Generator[str, None, None]]:
        """The first words, and the rest. It tries again only until those are out."""
        backoff = tenacity.wait_exponential(multiplier=0.5)

        def wait(state: tenacity.RetryCallState) -> float:
            error = state.outcome and state.outcome.exception()
            asked = error.wait if isinstance(error, PassingError) else None
            return backoff(state) if asked is None else asked

        def begin() -> tuple[str, Generator[str, None, None]]:
            dialect = self._dialect
            while True:
                rest = self._request(prompt, dialect, counter, deadline, streamed=streamed)
                try:
                    first = next(rest)
                except UnsupportedError as error:
                    if (plainer := dialect.without(error.feature)) is None:
                        raise
                    dialect = plainer
                else:
                    self._dialect = dialect
                    return first, rest

        return tenacity.Retrying(
            retry=tenacity.retry_if_exception_type(PassingError),
            wait=wait,
            stop=tenacity.stop_after_attempt(TRIES)
            | tenacity.stop_before_delay(deadline - time.monotonic()),
            sleep=self._sleep,
            reraise=True,
        )(begin)

    def _request(
        self,
        prompt: Prompt,
        dialect: Dialect,
        counter: TokenCounter | None,
        deadline: float,
        *,
        streamed: bool,
    ) -> Generator[str, None, None]:
        from companion.llm import wire  # noqa: PLC0415 - openai is slow to import

        request = dialect.body(self.settings, prompt, streamed=streamed)
        server = replace(self.settings, base_url=dialect.address(self.settings))
        text, finish, sent, reported, charged = "", "", 0, 0, False
        try:
            with closing(wire.exchange(server, request, deadline)) as pieces:
                for piece in pieces:
                    text, charged = (text + tasks.storable(piece.text)).lstrip(), True
                    finish = finish if finish == "refusal" else piece.finish or finish
                    reported = piece.tokens or reported
                    if text.startswith(_THOUGHTS) or _ends_thoughts(text):
                        self._thinks_unmarked = not text.startswith(_THOUGHTS)
                        raise ChatError("The chat model thought aloud.", _STOP_THINKING)
                    if len(text) > ENDLESS * prompt.max_tokens:
                        raise ChatError(
                            "The chat model's reply would not end.", "Check COMPANION_CAP_NAME."
                        )
                    if len(text) > sent and not _THOUGHTS.startswith(text):
                        fresh, sent = text[sent:], len(text)
                        yield fresh
        except LateError:
            charged = True  # the server may well have done the work
            raise
        finally:
            if counter is not None and charged:
                counter.add(reported or prompt.tokens + estimate(text))
        if finish in ("refusal", "content_filter"):
            raise ChatError("The chat model declined to answer.")
        if not sent:
            raise ChatError("The chat model's reply was empty.", _STOP_THINKING)
        if finish == "length" or (streamed and not finish):
            advice = _STOP_THINKING if finish else ""
            raise ChatError("The chat model's reply was cut short.", advice)

    def _admit(self, prompt: Prompt, counter: TokenCounter | None, deadline: float) -> None:
        cap, context = self.settings.game_cap, self.settings.context
        if deadline <= time.monotonic():
            raise LateError(self.settings.timeout)
        if counter is not None:
            counter.admit(self._most(prompt))
        if counter is not None and counter.used + self._most(prompt) > cap:
            raise ChatError(
                f"This game has reached its cap of {cap:,} tokens for the chat model.",
                "Raise COMPANION_GAME_TOKENS.",
            )
        if self._most(prompt) > context:  # Ollama would drop its beginning, and say nothing
            raise ChatError(
                f"There is too much text for the chat model's context of {context:,} tokens.",
                "Give the model a longer context, and set COMPANION_CONTEXT to match.",
            )


def _ends_thoughts(text: str) -> bool:
    """Some chat templates open the thoughts themselves. In JSON the tag can only be a quotation."""
    return _END_OF_THOUGHTS in text and not text.startswith('{"')
