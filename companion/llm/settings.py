"""Which chat model to use, and within what limits. Only whoever runs the server can set these."""

import re
from dataclasses import dataclass, field
from typing import Literal
from urllib.parse import urlsplit

from pydantic import Field

from companion.llm.errors import ChatError
from companion.settings import Count, SettingsError, Variables, settings, sources

OPENAI = "https://api.openai.com/v1"
SMALLEST_CONTEXT = 4096
_GAME_CAP, _TIMEOUT = 300_000, 180
_OPENAI_CONTEXT, _OPENAI_THINKING = 32_000, 8000


class ChatVariables(Variables):
    """As given. None stands for a default that depends on the provider."""

    base_url: str = Field(OPENAI, alias="OPENAI_BASE_URL")
    game_cap: Count = Field(
        _GAME_CAP, alias="COMPANION_GAME_TOKENS", ge=1, description="a whole number, at least 1"
    )
    timeout: Count = Field(
        _TIMEOUT,
        alias="COMPANION_TIMEOUT",
        ge=1,
        le=3600,
        description="a whole number from 1 to 3,600",
    )
    context: Count | None = Field(
        None,
        alias="COMPANION_CONTEXT",
        ge=SMALLEST_CONTEXT,
        description=f"a whole number, at least {SMALLEST_CONTEXT:,}",
    )
    cap_name: Literal["max_tokens", "max_completion_tokens"] | None = Field(
        None, alias="COMPANION_CAP_NAME", description="max_tokens or max_completion_tokens"
    )
    thinking: Count | None = Field(
        None, alias="COMPANION_THINKING_TOKENS", ge=0, description="a whole number"
    )
    reasoning: str = Field(
        "",
        alias="COMPANION_REASONING",
        pattern="^[a-z]{0,10}$",
        description="one word, such as none or low",
    )


@dataclass(frozen=True)
class ChatSettings:
    model: str
    base_url: str
    key: str = field(default="", repr=False)
    headers: tuple[tuple[str, str], ...] = field(default=(), repr=False)
    game_cap: int = _GAME_CAP  # tokens
    timeout: float = _TIMEOUT  # seconds for a task, its retries and its repair together
    context: int = SMALLEST_CONTEXT  # tokens of prompt and reply that the server can hold
    cap_name: str = "max_tokens"  # what the server calls the limit on a reply
    thinking: int = 0  # tokens that a reply may use on top of its task's own limit
    reasoning: str = ""  # sent as reasoning_effort

    @property
    def host(self) -> str:
        return urlsplit(self.base_url).netloc

    @property
    def is_openai(self) -> bool:
        return _is_openai(self.base_url)

    @classmethod
    def load(cls) -> "ChatSettings | None":
        """None unless COMPANION_MODEL is set. A bad setting raises ChatError: games go on."""
        if not (model := settings().model):
            return None
        if not model.isprintable() or model.startswith("sk-"):
            raise ChatError("COMPANION_MODEL must be the name of a model.")
        try:
            given = ChatVariables.load()
        except SettingsError as error:
            raise ChatError(str(error)) from None
        base_url = _address(given.base_url)
        key, openai = _meant_for(base_url, "OPENAI_API_KEY"), _is_openai(base_url)
        if openai and not key:
            raise ChatError(
                "COMPANION_MODEL is set, but neither OPENAI_API_KEY, for OpenAI, nor "
                "OPENAI_BASE_URL, for another server. A key is used only with the address that is "
                "set in the same place."
            )
        if not re.fullmatch(r"[!-~]*", key):
            raise ChatError("OPENAI_API_KEY holds a space or a character that no key has.")
        context = given.context or (_OPENAI_CONTEXT if openai else SMALLEST_CONTEXT)
        return cls(
            model,
            base_url,
            key,
            headers=header_lines(_meant_for(base_url, "OPENAI_CUSTOM_HEADERS")),
            game_cap=given.game_cap,
            timeout=given.timeout,
            context=context,
            cap_name=given.cap_name or ("max_completion_tokens" if openai else "max_tokens"),
            thinking=_thinking(given.thinking, context - SMALLEST_CONTEXT, openai=openai),
            reasoning=given.reasoning,
        )


def header_lines(text: str) -> tuple[tuple[str, str], ...]:
    """OPENAI_CUSTOM_HEADERS holds a line of `Name: value` for each."""
    lines = (line.partition(":") for line in text.split("\n"))
    return tuple((name.strip(), value.strip()) for name, colon, value in lines if colon)


def _meant_for(address: str, name: str) -> str:
    """A secret is for the address in its own source, or for OpenAI if that gives none."""
    for source in sources():
        own = str(source.get("OPENAI_BASE_URL", "")).strip().rstrip("/") or OPENAI
        if name in source:
            secret = str(source[name]).strip()
            if own == address or not secret:
                return secret
    return ""


def _thinking(tokens: int | None, spare: int, *, openai: bool) -> int:
    if tokens is None:
        return min(_OPENAI_THINKING, spare) if openai else 0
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
