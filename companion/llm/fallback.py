"""Ask the model, check its work, and fall back: the one way in which every task uses it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, TypeVar

from companion.llm.chat import Chat
from companion.llm.errors import ChatError

Work = TypeVar("Work")


class UnfitError(ChatError):
    """A check refuses the model's work. `complaints` are for the model, at its next try."""

    def __init__(self, message: str, *complaints: str) -> None:
        super().__init__(message)
        self.complaints = complaints


@dataclass(frozen=True)
class Attempt:
    deadline: float  # one for all the tries
    complaints: tuple[str, ...] = ()  # about the try before


@dataclass(frozen=True)
class Outcome(Generic[Work]):
    work: Work
    by: str = ""  # the chat model that did it, if one did
    notice: str = ""  # why the chat model did not


def ask_or_fall_back(
    chat: Chat, ask: Callable[[Attempt], Work], offline: Work, then: str = "", tries: int = 1
) -> Outcome[Work]:
    """`ask` does the task and checks it. After a fault, the notice is its cause and `then`."""
    attempt, cause = Attempt(chat.deadline()), ""
    for _ in range(tries):
        try:
            return Outcome(ask(attempt), by=chat.settings.model)
        except UnfitError as error:
            attempt, cause = Attempt(attempt.deadline, error.complaints), str(error)
        except ChatError as error:
            cause = str(error)
            break
    return Outcome(offline, notice=f"{cause} {then}".strip())
