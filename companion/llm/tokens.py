"""Counts the tokens that a game uses."""

import re
import threading
from typing import Protocol

_PIECE = re.compile(r"[A-Za-z]{1,4}|\s{2,8}|[^ ]")


class TokenCounter(Protocol):
    @property
    def used(self) -> int: ...

    def admit(self, tokens: int) -> None:
        """Raises if that many more may not be spent, for any reason but the game's own cap."""

    def add(self, tokens: int) -> None: ...


class MemoryTokenCounter:
    def __init__(self, used: int = 0) -> None:
        self.used = used
        self._lock = threading.Lock()

    def admit(self, tokens: int) -> None:
        """A command is run by whoever pays, so it has no daily cap."""

    def add(self, tokens: int) -> None:
        with self._lock:
            self.used += tokens


def estimate(text: str) -> int:
    """Tokens, for no tokenizer in particular. It errs high, so that a prompt fits its context."""
    return sum(
        1 if piece.isascii() else max(len(piece.encode(errors="replace")) - 1, 1)
        for piece in _PIECE.findall(text)
    )
