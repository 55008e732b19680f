"""The optional chat model. A task is a file in prompts/: see `tasks`."""

from companion.llm.chat import Chat
from companion.llm.errors import ChatError
from companion.llm.settings import Settings, saved_secrets
from companion.llm.tokens import MemoryTokenCounter, TokenCounter, estimate

__all__ = [
    "Chat",
    "ChatError",
    "MemoryTokenCounter",
    "Settings",
    "TokenCounter",
    "estimate",
    "saved_secrets",
]
