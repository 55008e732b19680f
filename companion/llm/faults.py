"""Turns a server's refusal into a ChatError that names the cause."""

import re
import time
from collections.abc import Mapping
from contextlib import suppress
from email.utils import parsedate_to_datetime
from typing import Any

from companion.llm.dialect import ADDRESS, OPTIONAL
from companion.llm.errors import ChatError, PassingError, ServerError, UnsupportedError
from companion.llm.settings import ChatSettings

_NO_CREDIT = {"insufficient_quota", "credit_balance_exhausted", "billing_hard_limit_reached"}
_TOO_LONG = {"exceed_context_size_error", "context_length_exceeded"}
_ADDRESS = "Check OPENAI_BASE_URL."
_NO_KEY = "No key was sent: set OPENAI_API_KEY in the same place as OPENAI_BASE_URL."
_FORBIDDEN = "The account may not be allowed this model or this region, or a proxy is in the way."
_FORM = re.compile(r"json[_ ](?:schema|object|mode)|response format|structured outputs?")
_KEY_PIECE = 4  # characters


def unreachable(settings: ChatSettings) -> ChatError:
    return PassingError(
        f"The chat model's server, {settings.host}, could not be reached or stopped answering.",
        f"Start the server. {_ADDRESS}",
    )


def no_chat_server(settings: ChatSettings) -> ChatError:
    return UnsupportedError(
        f"{settings.host} did not answer as a chat server does.", _ADDRESS, ADDRESS
    )


def refusal(
    settings: ChatSettings, status: int, body: Any, headers: Mapping[str, str]
) -> ChatError:
    """`body` is the reply's error object. An error within a reply has the status 200."""
    error = body if isinstance(body, dict) else {"message": body}
    names, host = {str(error.get("type")), str(error.get("code"))}, settings.host
    words, server = str(error).lower(), f"The chat model's server, {host},"
    said = _keyless(str(error.get("message") or error.get("detail") or ""), settings)
    fix = f"The server said: {said}" if said else ""
    if status == 402 or names & _NO_CREDIT:
        return ServerError(f"The account at {host} has no credit left.", "Top up the account.")
    if status == 401 and settings.key:
        return ServerError(f"{server} refused the key.", "Check OPENAI_API_KEY.")
    if status == 401:
        return ServerError(f"{server} wants a key.", _NO_KEY)
    if status == 403:
        advice = _FORBIDDEN if settings.key else f"{_FORBIDDEN} {_NO_KEY}"
        return ServerError(f"{server} forbade the request (403).", f"{advice} {fix}".strip())
    if status == 413 or names & _TOO_LONG:
        return ChatError(
            "The prompt is longer than the chat model's context.",
            f"Give the model a context of {settings.context:,} tokens, or lower COMPANION_CONTEXT.",
        )
    if status == 404 and re.search(r"model|deployment", words):
        return ServerError(
            f"{host} has no chat model called {settings.model}.", "Check COMPANION_MODEL."
        )
    if status in (404, 405) or 300 <= status < 400 or (status == 200 and "endpoint" in words):
        return no_chat_server(settings)
    if status in (200, 400, 422, 500, 501) and (feature := _named_feature(error)):
        return UnsupportedError(f"{server} does not take {feature}.", fix, feature)
    if status == 429:
        return PassingError(f"{host} is getting too many requests.", fix, _retry_after(headers))
    if status in (408, 409) or status >= 500:
        return PassingError(f"{server} failed with error {status}.", fix, _retry_after(headers))
    if status == 200:
        return ServerError(f"{server} sent an error for a reply.", fix)
    if error.get("param") == settings.cap_name:
        fix = f"Set COMPANION_CAP_NAME: the server does not take {settings.cap_name}."
    return ServerError(f"{server} refused the request ({status}).", fix)


def _named_feature(error: Mapping[str, Any]) -> str:
    words = _FORM.sub("response_format", f"{error.get('param')} {error}".lower())
    named = re.search(rf"\b({'|'.join(OPTIONAL)})\b", words)
    return named[1] if named else ""


def _keyless(message: str, settings: ChatSettings) -> str:
    """Servers echo keys, whole or in part, so every word with a piece of the key goes."""
    keys = [key for key in (settings.key, *dict(settings.headers).values()) if key]
    pieces = {
        key[start : start + _KEY_PIECE]
        for key in keys
        for start in range(max(len(key) - _KEY_PIECE, 0) + 1)
    }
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
