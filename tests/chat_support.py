"""A scripted chat server on loopback, and the cassettes of a real one.

    with chat_server({"vote": "guilty"}, fault(500), Reply("Once upon", finish=None)) as server:
        server.chat().ask("vote", values)
        assert server.requests[0].task == "vote"

For a cassette, import `recorded_chat` and `vcr_config` into the test's module, mark the test with
`@pytest.mark.vcr` and use `recorded_chat`. See docs/chat-model.md for how to record.
"""

import json
import os
import re
import socket
import threading
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import cycle
from pathlib import Path

import pytest

from companion.llm import Chat, ChatSettings

KEY = "sk-scripted-Zq7Xw9Vt3Rk5"
CASSETTES = Path(__file__).parents[1] / "cassettes"
RECORDED_MODEL = "smollm2-1.7b-instruct"


@dataclass(frozen=True)
class Reply:
    """In a script, a str stands for Reply(text), a dict for that JSON, and a function of the
    Request for whatever it returns."""

    text: str | None = ""
    finish: str | None = "stop"  # None: a stream just ends
    tokens: int | None = 100  # None: no usage is reported
    message: dict = field(default_factory=dict)  # more fields, such as refusal
    status: int = 200
    headers: dict = field(default_factory=dict)
    raw: str | None = None  # the whole body, in place of a completion
    endless: bool = False  # repeats the text until the client leaves
    stall: int | None = None  # hangs after this many words, until release() or kill()
    drop: int | None = None  # hangs up after this many words
    error: dict | None = None  # ends a stream with this error event


def fault(status, message="It went wrong.", headers=None, **error):
    body = json.dumps({"error": {"message": message, **error}})
    return Reply(status=status, raw=body, headers=headers or {})


@dataclass(frozen=True)
class Request:
    body: dict
    headers: dict
    path: str

    @property
    def prompt(self):
        return "\n".join(message["content"] for message in self.body["messages"])

    @property
    def task(self):
        """The name of a structured task. None for a streamed one."""
        return self.body.get("response_format", {}).get("json_schema", {}).get("name")

    @property
    def schema(self):
        return self.body["response_format"]["json_schema"]["schema"]


class ChatServer(ThreadingHTTPServer):
    """Gives the replies of `script` in order, and then the last one again and again."""

    def __init__(self, script):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.script, self.requests, self.waits = list(script), [], []
        self.url = f"http://127.0.0.1:{self.server_port}/v1"
        self.stalled, self.released = threading.Event(), threading.Event()
        self.lock, self.connections, self.dead = threading.Lock(), [], False

    @property
    def environment(self):
        return {"COMPANION_MODEL": "scripted", "OPENAI_BASE_URL": self.url, "OPENAI_API_KEY": KEY}

    def chat(self, **settings):
        """A Chat that notes its pauses between tries in `waits`, and does not take them."""
        settings = {"key": KEY, "timeout": 30, **settings}
        return Chat(ChatSettings("scripted", self.url, **settings), sleep=self.waits.append)

    def release(self):
        self.released.set()

    def kill(self):
        """Cuts every connection and refuses new ones."""
        self.dead = True
        self.shutdown()
        self.server_close()
        for connection in self.connections:
            with suppress(OSError):
                connection.shutdown(socket.SHUT_RDWR)
        self.release()

    def reply_to(self, request):
        with self.lock:
            self.requests.append(request)
            reply = self.script.pop(0) if len(self.script) > 1 else self.script[0]
        reply = reply(request) if callable(reply) else reply
        reply = json.dumps(reply) if isinstance(reply, dict | list) else reply
        return Reply(reply) if isinstance(reply, str) else reply


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_POST(self):
        self.close_connection = True
        self.server.connections.append(self.connection)
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        heard = {name.lower(): value for name, value in self.headers.items()}
        reply = self.server.reply_to(Request(body, heard, self.path))
        streamed = body.get("stream") and reply.raw is None
        headers = {"Content-Type": "text/event-stream" if streamed else "application/json"}
        with suppress(OSError):
            self.send_response(reply.status)
            for name, value in {**headers, "Transfer-Encoding": "chunked", **reply.headers}.items():
                self.send_header(name, value)
            self.end_headers()
            for n, part in enumerate(_events(reply) if streamed else _whole(reply)):
                if n == reply.stall:
                    self.server.stalled.set()
                    self.server.released.wait()
                if n == reply.drop or self.server.dead:
                    return
                if data := part.encode():
                    self.wfile.write(b"%x\r\n%s\r\n" % (len(data), data))
                if reply.endless:
                    self.server.released.wait(0.002)
            self.wfile.write(b"0\r\n\r\n")

    def log_message(self, *arguments):
        pass


def _usage(reply):
    return {"usage": {"total_tokens": reply.tokens}} if reply.tokens else {}


def _whole(reply):
    if reply.endless:
        return cycle(" ")
    message = {"role": "assistant", "content": reply.text, **reply.message}
    choices = [{"index": 0, "message": message, "finish_reason": reply.finish}]
    body = json.dumps({"choices": choices, **_usage(reply)}) if reply.raw is None else reply.raw
    return re.findall(r"\s*\S+", body)


def _events(reply):
    def event(delta, finish=None):
        choice = {"index": 0, "delta": delta, "finish_reason": finish}
        return f"data: {json.dumps({'choices': [choice]})}\n\n"

    words = re.findall(r"\s*\S+\s*", reply.text or "") or [""]
    for word in cycle(words) if reply.endless else words:
        yield event({"content": word, **reply.message})
    if reply.error:
        yield f"data: {json.dumps({'error': reply.error})}\n\n"
    elif reply.finish:
        yield event({}, reply.finish)
        yield f"data: {json.dumps({'choices': [], **_usage(reply)})}\n\ndata: [DONE]\n\n"


@contextmanager
def chat_server(*script):
    server = ChatServer(script)
    threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
    try:
        yield server
    finally:
        server.kill()


def _bare(response):
    kept = ("content-type", "retry-after")
    headers = {k: v for k, v in response["headers"].items() if k.lower() in kept}
    return {**response, "headers": headers}


VCR_CONFIG = {
    "match_on": ["method", "path", "body"],
    "filter_headers": ["authorization", "cookie", "openai-organization", "openai-project"],
    "before_record_response": _bare,
    "decode_compressed_response": True,
    "cassette_library_dir": str(CASSETTES),
}


@pytest.fixture
def vcr_config():
    """A cassette is cassettes/<the test's name>.yaml."""
    return VCR_CONFIG


@pytest.fixture
def recorded_chat(vcr, record_mode, monkeypatch):
    """A Chat with the recorded model. On replay the network is blocked, and the test fails unless
    the whole cassette was played, whatever the code under test has caught."""
    assert vcr is not None, "mark the test with @pytest.mark.vcr"
    replaying, misses = record_mode == "none", []
    if replaying:
        can_play = vcr.can_play_response_for

        def watch(request):
            return can_play(request) or misses.append(request)

        monkeypatch.setattr(vcr, "can_play_response_for", watch)
        monkeypatch.setattr(socket.socket, "connect", _blocked)
    address = os.environ.get("COMPANION_RECORD_URL", "http://127.0.0.1:8089/v1")
    yield Chat(ChatSettings(RECORDED_MODEL, address, timeout=3600))
    if replaying:
        assert not misses, "a request is not in the cassette: record it again"
        assert vcr.all_played, "the cassette holds a request that was not made: record it again"


def _blocked(*arguments):
    raise RuntimeError("the network is blocked while a cassette plays")
