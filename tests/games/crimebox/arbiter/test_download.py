"""Fetching the model, from a stand-in for the hub on loopback."""

import json
import os
import subprocess
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from companion.games.crimebox.arbiter.arbiter import Arbiter
from companion.games.crimebox.arbiter.model import weights
from evaluation.serving import COMPANION
from tests.support import CASE, CASE_FILE


class Hub(BaseHTTPRequestHandler):
    """Serves nonsense under every name, or refuses everything."""

    def do_HEAD(self):
        self.server.paths.append(self.path)
        self.send_response(self.server.status)
        self.send_header("X-Repo-Commit", weights.REVISION)
        self.send_header("ETag", f'"{len(self.path):040x}"')
        self.send_header("Content-Length", "3000000")
        self.end_headers()

    def do_GET(self):
        self.do_HEAD()
        time.sleep(1)  # long enough for the bar to be drawn
        self.wfile.write(bytes(3_000_000))

    def log_message(self, *arguments):
        pass


def check_against_hub(status, tmp_path):
    with ThreadingHTTPServer(("127.0.0.1", 0), Hub) as hub:
        hub.status, hub.paths = status, []
        threading.Thread(target=hub.serve_forever, daemon=True).start()
        settings = {
            "HF_ENDPOINT": f"http://127.0.0.1:{hub.server_port}",
            "HF_HUB_CACHE": str(tmp_path),
            "HF_HUB_OFFLINE": "0",
            "NO_PROXY": "127.0.0.1",
        }
        command = [*COMPANION, "check", str(CASE_FILE), "--json"]
        done = subprocess.run(command, env=os.environ | settings, capture_output=True, check=True)
        hub.shutdown()
    return json.loads(done.stdout), done.stderr.decode(errors="replace"), hub.paths


def test_a_refused_download_falls_back_visibly(tmp_path):
    ruling, errors, _ = check_against_hub(403, tmp_path)
    assert ruling["reader"] == "words"
    assert "could not be loaded" in ruling["notice"]
    assert "matching words" in errors
    assert "Traceback" not in errors


def test_the_pinned_revision_is_fetched_with_a_bar_and_a_damaged_file_falls_back(tmp_path):
    ruling, errors, paths = check_against_hub(200, tmp_path)
    files = [path for path in paths if "/resolve/" in path]
    assert files
    assert all(weights.REVISION in path for path in files)
    assert "Fetching the reading model" in errors
    assert ruling["reader"] == "words"


@pytest.fixture
def slow_download(monkeypatch):
    halfway, cut = threading.Event(), threading.Event()

    def fetch(progress):
        progress(50, 100)
        halfway.set()
        cut.wait()
        raise OSError("the line went dead")

    monkeypatch.setattr(weights, "is_fetched", lambda: False)
    monkeypatch.setattr(weights, "fetch", fetch)
    yield halfway, cut
    cut.set()


def test_words_stands_in_during_a_download_and_a_failed_one_can_be_retried(slow_download):
    halfway, cut = slow_download
    arbiter = Arbiter("local")
    halfway.wait()
    ruling = arbiter.rule(CASE)
    assert (ruling.reader, arbiter.readiness.done) == ("words", 50)
    assert "on its way" in ruling.notice
    cut.set()
    arbiter.wait(None)
    assert "the line went dead" in arbiter.rule(CASE).notice
    halfway.clear()
    arbiter.retry()
    assert halfway.wait(30)
    arbiter.wait(None)
