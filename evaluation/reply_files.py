"""A chat server on loopback that saves each prompt to a file, and answers from a reply file."""

import hashlib
import json
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path

from companion.game import Json

PROMPT, REPLY = ".prompt.txt", ".reply.json"


class ReplyFiles(HTTPServer):
    """The reply to NAME.prompt.txt is NAME.reply.json. A name is the task and the prompt's hash."""

    def __init__(self, folder: Path) -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        self.folder, self.url = folder, f"http://127.0.0.1:{self.server_port}/v1"
        self.unanswered: list[Path] = []  # a prompt for each request that had no reply

    def reply_to(self, request: Json) -> str | None:
        prompt = "\n\n".join(message["content"] for message in request["messages"]) + "\n"
        task = request.get("response_format", {}).get("json_schema", {}).get("name", "text")
        name = f"{task}-{hashlib.sha256(prompt.encode()).hexdigest()[:10]}"
        (asked := self.folder / f"{name}{PROMPT}").write_text(prompt, "utf-8")
        if (reply := self.folder / f"{name}{REPLY}").exists():
            return reply.read_text("utf-8-sig")
        self.unanswered.append(asked)
        return None


class _Handler(BaseHTTPRequestHandler):
    server: ReplyFiles

    def do_POST(self) -> None:
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        reply = self.server.reply_to(request)
        answer = {"choices": [{"message": {"content": reply}, "finish_reason": "stop"}]}
        body = json.dumps({"error": "No reply yet."} if reply is None else answer).encode()
        self.send_response(HTTPStatus.BAD_REQUEST if reply is None else HTTPStatus.OK)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_: object) -> None:
        pass


@contextmanager
def serving_replies(folder: Path) -> Iterator[ReplyFiles]:
    folder.mkdir(parents=True, exist_ok=True)
    with ReplyFiles(folder) as server:
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()
