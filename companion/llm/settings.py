"""Which chat model to use, and within what limits. Only whoever runs the server can set these."""

import os
import re
import tomllib
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from companion.bundle import ROOT
from companion.llm.errors import ChatError

OPENAI = "https://api.openai.com/v1"
CAP_NAMES = ("max_tokens", "max_completion_tokens")
SMALLEST_CONTEXT = 4096
NAMES = (
    "COMPANION_MODEL",
    "OPENAI_BASE_URL",
    "OPENAI_API_KEY",
    "COMPANION_GAME_TOKENS",
    "COMPANION_TIMEOUT",
    "COMPANION_CONTEXT",
    "COMPANION_CAP_NAME",
    "COMPANION_THINKING_TOKENS",
    "COMPANION_REASONING",
)


@dataclass(frozen=True)
class Settings:
    model: str
    base_url: str
    key: str = field(default="", repr=False)
    game_cap: int = 300_000  # tokens
    timeout: float = 180  # seconds for a task, its retries and its repair together
    context: int = SMALLEST_CONTEXT  # tokens of prompt and reply that the server can hold
    cap_name: str = CAP_NAMES[0]  # what the server calls the limit on a reply
    thinking: int = 0  # tokens that a reply may use on top of its task's own limit
    reasoning: str = ""  # sent as reasoning_effort

    @property
    def host(self) -> str:
        return urlsplit(self.base_url).netloc

    @property
    def is_openai(self) -> bool:
        return _is_openai(self.base_url)

    @classmethod
    def load(cls, secrets: Mapping[str, Any] | None = None) -> "Settings | None":
        """None unless COMPANION_MODEL is set. A bad setting raises ChatError, and is not quoted:
        it may be a key in the wrong place."""
        given = {
            name: str(os.environ.get(name, (secrets or {}).get(name, ""))).strip() for name in NAMES
        }
        if not (model := given["COMPANION_MODEL"]):
            return None
        base_url, key = _address(given["OPENAI_BASE_URL"] or OPENAI), given["OPENAI_API_KEY"]
        openai = _is_openai(base_url)
        if openai and not key:
            raise ChatError(
                "COMPANION_MODEL is set, but neither OPENAI_API_KEY, for OpenAI, nor "
                "OPENAI_BASE_URL, for another server."
            )
        if not re.fullmatch(r"[!-~]*", key):
            raise ChatError("OPENAI_API_KEY holds a space or a character that no key has.")
        if not model.isprintable() or model.startswith("sk-"):
            raise ChatError("COMPANION_MODEL must be the name of a model.")
        cap_name = given["COMPANION_CAP_NAME"] or CAP_NAMES[openai]
        if cap_name not in CAP_NAMES:
            raise ChatError(f"COMPANION_CAP_NAME must be {' or '.join(CAP_NAMES)}.")
        if not re.fullmatch(r"[a-z]{0,10}", given["COMPANION_REASONING"]):
            raise ChatError("COMPANION_REASONING must be one word, such as none or low.")

        def number(name: str, default: float, least: int, most: int = 10**9) -> int:
            text = re.sub("[,_]", "", given[name]) or str(default)
            if not (re.fullmatch(r"[0-9]{1,10}", text) and least <= int(text) <= most):
                raise ChatError(f"{name} must be a whole number from {least:,} to {most:,}.")
            return int(text)

        context = number("COMPANION_CONTEXT", 32_000 if openai else cls.context, SMALLEST_CONTEXT)
        spare = context - SMALLEST_CONTEXT
        return cls(
            model,
            base_url,
            key,
            game_cap=number("COMPANION_GAME_TOKENS", cls.game_cap, 1),
            timeout=number("COMPANION_TIMEOUT", cls.timeout, 1, 3600),
            context=context,
            cap_name=cap_name,
            thinking=_thinking(
                number("COMPANION_THINKING_TOKENS", min(8000, spare) * openai, 0), spare
            ),
            reasoning=given["COMPANION_REASONING"],
        )


def saved_secrets() -> dict[str, Any]:
    """Streamlit's secrets, from the files that the app reads, for commands that run without it."""
    secrets: dict[str, Any] = {}
    for folder in (Path.home(), Path.cwd(), ROOT):
        file = folder / ".streamlit" / "secrets.toml"
        try:
            secrets |= tomllib.loads(file.read_text("utf-8")) if file.is_file() else {}
        except (OSError, ValueError):
            raise ChatError(f"{file} cannot be read as TOML.") from None
    return secrets


def _thinking(tokens: int, spare: int) -> int:
    if tokens > spare:
        raise ChatError(
            f"COMPANION_THINKING_TOKENS leaves no room for a story: COMPANION_CONTEXT must be "
            f"at least {SMALLEST_CONTEXT:,} more."
        )
    return tokens


def _is_openai(address: str) -> bool:
    return (urlsplit(address).hostname or "").endswith((".openai.com", ".openai.azure.com"))


def _address(text: str) -> str:
    try:
        parts = urlsplit(text)
        sound = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        sound = False
    if not sound or not re.fullmatch(r"[!-~]+", text):
        raise ChatError("OPENAI_BASE_URL must be an address such as http://localhost:11434/v1.")
    if "@" in parts.netloc or parts.query or parts.fragment:
        raise ChatError(
            "OPENAI_BASE_URL must hold no password and no query. A key goes in OPENAI_API_KEY."
        )
    return text.rstrip("/")
