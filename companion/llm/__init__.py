"""The optional chat model. A task is a file in prompts/: see `tasks`."""

from companion.llm.chat import Chat
from companion.llm.errors import ChatError
from companion.llm.settings import ChatSettings
from companion.llm.tokens import MemoryTokenCounter, TokenCounter, estimate

__all__ = [
    "Chat",
    "ChatError",
    "ChatSettings",
    "MemoryTokenCounter",
    "TokenCounter",
    "estimate",
]
