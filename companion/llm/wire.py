"""One request, through the openai package. Nothing else imports that."""

import json
import os
import queue
import threading
import time
from collections.abc import Generator, Iterator
from dataclasses import dataclass
from typing import Any
from urllib.parse import urlsplit

import httpx2
import openai

from companion.game import Json
from companion.llm import faults
from companion.llm.errors import ChatError, LateError, ServerError
from companion.llm.settings import ChatSettings, header_lines

CONNECT = 5.0  # seconds
LARGEST_REPLY = 2_000_000  # bytes
_LOOPBACK = ("localhost", "127.0.0.1", "::1")


@dataclass(frozen=True)
class Piece:
    """A whole reply, or one chunk of a stream."""

    text: str = ""
    finish: str = ""  # the finish reason, or "refusal"
    tokens: int = 0  # prompt and reply together, if the server says


def exchange(
    settings: ChatSettings, request: Json, deadline: float
) -> Generator[Piece, None, None]:
    """The client's timeout is per read, so a thread does the reading and can be left behind."""
    arrived: queue.SimpleQueue[Piece | Exception | None] = queue.SimpleQueue()
    client = _client(settings, max(deadline - time.monotonic(), 0) + 1)

    def read() -> None:
        try:
            for piece in _pieces(client, settings, request):
                arrived.put(piece)
            arrived.put(None)
        except Exception as error:  # noqa: BLE001 - raised again in the caller's thread
            arrived.put(error)

    threading.Thread(target=read, name="chat-request", daemon=True).start()
    with client:  # closing it ends the thread
        while (seconds := deadline - time.monotonic()) > 0:
            try:
                item = arrived.get(timeout=seconds)
            except queue.Empty:
                break
            if item is None:
                return
            if not isinstance(item, Exception):
                yield item
            elif time.monotonic() < deadline:
                raise _fault(settings, item) from None  # the cause may quote the key
        raise LateError(settings.timeout)


def _client(settings: ChatSettings, seconds: float) -> openai.OpenAI:
    try:
        return openai.OpenAI(
            base_url=settings.base_url,
            api_key=settings.key or "none",
            max_retries=0,
            timeout=openai.Timeout(seconds, connect=CONNECT),
            default_headers=_headers(settings),
            http_client=openai.DefaultHttpxClient(
                follow_redirects=False,
                trust_env=urlsplit(settings.base_url).hostname not in _LOOPBACK,
            ),
        )
    except Exception:  # noqa: BLE001 - the message may quote a proxy's password
        raise ServerError(
            f"No connection to {settings.host} could be set up.",
            "Check OPENAI_BASE_URL, and any proxy or certificate variables.",
        ) from None


def _headers(settings: ChatSettings) -> dict[str, Any]:
    """The client would add what it finds in the environment, whichever server it is for."""
    ambient = [name for name, _ in header_lines(os.environ.get("OPENAI_CUSTOM_HEADERS", ""))]
    if not settings.is_openai:
        ambient += ["OpenAI-Organization", "OpenAI-Project"]
    key = {"Authorization": f"Bearer {settings.key or 'none'}"}
    return dict.fromkeys(ambient, openai.omit) | key | dict(settings.headers)


def _pieces(client: openai.OpenAI, settings: ChatSettings, request: Json) -> Iterator[Piece]:
    with client.chat.completions.with_streaming_response.create(**request) as response:
        if request.get("stream") and "event-stream" in response.headers.get("content-type", ""):
            chunks: Any = response.parse()
            for chunk in chunks:
                yield _piece(settings, chunk.to_dict(warnings=False), "delta")
            return
        body = bytearray()
        for part in response.iter_bytes():
            body += part
            if len(body) > LARGEST_REPLY:
                raise ChatError("The chat model's reply would not end.")
        yield _piece(settings, json.loads(body), "message")


def _piece(settings: ChatSettings, data: Json, field: str) -> Piece:
    if data.get("error"):
        raise faults.refusal(settings, 200, data["error"], {})
    if field == "message" and "choices" not in data:
        raise faults.no_chat_server(settings)
    choice = (data.get("choices") or [{}])[0]
    message, tokens = choice.get(field) or {}, (data.get("usage") or {}).get("total_tokens")
    if isinstance(text := message.get("content") or "", list):  # parts, of which some are thoughts
        text = "".join(part["text"] for part in text if part.get("type", "text") == "text")
    if not isinstance(text, str):
        raise faults.no_chat_server(settings)
    finish = "refusal" if message.get("refusal") else str(choice.get("finish_reason") or "")
    return Piece(text, finish, tokens if isinstance(tokens, int) and 0 < tokens < 10**7 else 0)


def _fault(settings: ChatSettings, error: Exception) -> Exception:
    """Anything that is not the server's doing, such as a miss in a cassette, stays as it is."""
    match error:
        case openai.APIStatusError():
            return faults.refusal(settings, error.status_code, error.body, error.response.headers)
        case openai.APIConnectionError() | httpx2.RequestError():
            return faults.unreachable(settings)
        case openai.APIError():
            return faults.refusal(settings, 200, error.body, {})
        case ValueError() | TypeError() | AttributeError() | LookupError() | RecursionError():
            return faults.no_chat_server(settings)
        case _:
            return error
