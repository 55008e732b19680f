"""Turns a server's refusal into a ChatError that names the cause."""

import time
from collections.abc import Mapping
from contextlib import suppress
from email.utils import parsedate_to_datetime
from typing import Any

from companion.llm.errors import ChatError, PassingError
from companion.llm.settings import ChatSettings

_NO_CREDIT = {"insufficient_quota", "credit_balance_exhausted", "billing_hard_limit_reached"}
_TOO_LONG = {"exceed_context_size_error", "context_length_exceeded"}
_ADDRESS = "Check OPENAI_BASE_URL, which usually ends in /v1."
_KEY_PIECE = 4  # characters


def unreachable(settings: ChatSettings) -> ChatError:
    return PassingError(
        f"The chat model's server, {settings.host}, could not be reached or stopped answering.",
        f"Start the server. {_ADDRESS}",
    )


def no_chat_server(settings: ChatSettings) -> ChatError:
    return ChatError(f"{settings.host} did not answer as a chat server does.", _ADDRESS)


def refusal(
    settings: ChatSettings, status: int, body: Any, headers: Mapping[str, str]
) -> ChatError:
    """`body` is the reply's error object. An error within a reply has the status 200."""
    error = body if isinstance(body, dict) else {"message": body}
    names, host = {str(error.get("type")), str(error.get("code"))}, settings.host
    if status == 402 or names & _NO_CREDIT:
        return ChatError(f"The account at {host} has no credit left.", "Top up the account.")
    if status in (401, 403):
        cause = "refused the key" if settings.key else "wants a key"
        return ChatError(f"The chat model's server, {host}, {cause}.", "Check OPENAI_API_KEY.")
    if status == 413 or names & _TOO_LONG:
        return ChatError(
            "The prompt is longer than the chat model's context.",
            f"Give the model a context of {settings.context:,} tokens, or lower COMPANION_CONTEXT.",
        )
    if status == 404:
        return ChatError(
            f"{host} has no chat model called {settings.model}.",
            f"Check COMPANION_MODEL. {_ADDRESS}",
        )
    if 300 <= status < 400:
        return no_chat_server(settings)
    said = _keyless(str(error.get("message") or ""), settings.key)
    fix = f"The server said: {said}" if said else ""
    if status == 429:
        return PassingError(f"{host} is getting too many requests.", fix, _retry_after(headers))
    if status in (408, 409) or status >= 500:
        message = f"The chat model's server, {host}, failed with error {status}."
        return PassingError(message, fix, _retry_after(headers))
    if status == 200:
        return ChatError(f"The chat model's server, {host}, sent an error for a reply.", fix)
    if error.get("param") == settings.cap_name:
        fix = f"Set COMPANION_CAP_NAME: the server does not take {settings.cap_name}."
    return ChatError(f"The chat model's server, {host}, refused the request ({status}).", fix)


def _keyless(message: str, key: str) -> str:
    """Servers echo keys, whole or in part, so every word with a piece of the key goes."""
    starts = range(max(len(key) - _KEY_PIECE, 0) + 1)
    pieces = {key[start : start + _KEY_PIECE] for start in starts if key}
    words = message[:1000].split()
    return " ".join("\u2026" if any(p in word for p in pieces) else word for word in words)[:300]


def _retry_after(headers: Mapping[str, str]) -> float | None:
    for name, unit in (("retry-after-ms", 0.001), ("retry-after", 1)):
        with suppress(ValueError):
            if (seconds := float(headers.get(name, "")) * unit) >= 0:
                return seconds
    with suppress(ValueError):
        date = parsedate_to_datetime(headers.get("retry-after", ""))
        return max(date.timestamp() - time.time(), 0)
    return None
