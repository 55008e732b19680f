"""The optional chat model. A task is a file in prompts/: see `tasks`."""

from companion.llm.chat import Chat
from companion.llm.errors import ChatError
from companion.llm.fallback import Attempt, Outcome, UnfitError, ask_or_fall_back
from companion.llm.settings import ChatSettings
from companion.llm.tokens import MemoryTokenCounter, TokenCounter, estimate

__all__ = [
    "Attempt",
    "Chat",
    "ChatError",
    "ChatSettings",
    "MemoryTokenCounter",
    "Outcome",
    "TokenCounter",
    "UnfitError",
    "ask_or_fall_back",
    "estimate",
]
