"""Fetching the model from a stand-in for the hub on loopback, and keeping its files whole."""

import json
import os
import subprocess
import threading
from dataclasses import replace
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from random import Random

import pytest
import xxhash
from huggingface_hub import constants

from companion.cli.doctor import doctor
from companion.games.crimebox.arbiter.arbiter import Arbiter
from companion.games.crimebox.arbiter.model import download, graph, weights
from companion.games.crimebox.arbiter.model.files import ModelError
from companion.games.crimebox.arbiter.words import WordsReader
from evaluation.serving import COMPANION
from tests.support import CASE, CASE_FILE

CONTENT = Random(0).randbytes(400_000)
FILE = download.BaseFile("tokenizer.json", len(CONTENT), xxhash.xxh3_128_hexdigest(CONTENT))
DAMAGE = {
    "cut short": lambda data: data[: len(data) // 2],
    "zeroed in part": lambda data: data[:4] + bytes(4) + data[8:],
    "emptied": lambda _: b"",
}


class Hub(BaseHTTPRequestHandler):
    """Serves `content` under every name, and hangs up after `most` bytes."""

    def do_GET(self):
        hub = self.server
        hub.requests.append((self.path, dict(self.headers)))
        asked = self.headers.get("Range", "") if hub.resumes else ""
        rest = hub.content[int(asked.strip("bytes=-") or 0) :]
        self.send_response(206 if asked and hub.status == 200 else hub.status)
        self.send_header("Content-Length", str(len(rest)))
        self.end_headers()
        self.wfile.write(rest[: hub.most])

    def log_message(self, *arguments):
        pass


@pytest.fixture
def hub(tmp_path, monkeypatch):
    with ThreadingHTTPServer(("127.0.0.1", 0), Hub) as hub:
        hub.status, hub.content, hub.most, hub.resumes, hub.requests = 200, CONTENT, None, True, []
        hub.url = f"http://127.0.0.1:{hub.server_port}"
        template = hub.url + "/{repo_id}/resolve/{revision}/{filename}"
        monkeypatch.setattr(constants, "HUGGINGFACE_CO_URL_TEMPLATE", template)
        monkeypatch.setattr(constants, "HF_HUB_CACHE", str(tmp_path / "hub"))
        monkeypatch.setattr(constants, "HF_HUB_OFFLINE", False)
        monkeypatch.setattr(download, "TOKENIZER", FILE)
        monkeypatch.setenv("COMPANION_CACHE", str(tmp_path / "cache"))
        monkeypatch.setenv("NO_PROXY", "127.0.0.1")
        threading.Thread(target=hub.serve_forever, args=(0.01,), daemon=True).start()
        yield hub
        hub.shutdown()


def stored(folder):
    return [file.name for file in folder.rglob("*") if file.is_file() and file.suffix != ".lock"]


def test_a_command_asks_for_the_pinned_revision_with_no_token_and_falls_back_visibly(hub, tmp_path):
    hub.status = 403
    (tmp_path / "token").write_text("hf_stored")
    settings = {"HF_ENDPOINT": hub.url, "HF_HOME": str(tmp_path), "HF_TOKEN": "hf_exported"}
    settings |= {"HF_HUB_CACHE": str(tmp_path / "hub"), "HF_HUB_OFFLINE": "0"}
    command = [*COMPANION, "check", str(CASE_FILE), "--json"]
    done = subprocess.run(command, env=os.environ | settings, capture_output=True, check=True)
    ruling, [(path, headers)] = json.loads(done.stdout), hub.requests
    assert download.REVISION in path
    assert "hf_" not in str(headers)
    assert ruling["reader"] == "words"
    assert "refused the download (403)" in ruling["notice"]
    assert b"matching words" in done.stderr
    assert b"Traceback" not in done.stderr


@pytest.mark.parametrize("resumes", [True, False])
def test_an_interrupted_download_goes_on_and_leaves_one_file(hub, tmp_path, resumes):
    def interrupt(done, total):
        if done:
            raise KeyboardInterrupt

    hub.most, hub.resumes = 1000, resumes
    (litter := tmp_path / "hub" / FILE.path.parents[2].name / "blobs").mkdir(parents=True)
    (litter / "c03c.1a2b.incomplete").write_text("left by an earlier release")
    for _ in range(3):
        with pytest.raises(KeyboardInterrupt):
            download.fetched(FILE, interrupt)
        assert len(stored(tmp_path / "hub")) == 1
    hub.most = None
    assert download.fetched(FILE).read_bytes() == CONTENT
    assert hub.requests[-1][1]["Range"] == ("bytes=3000-" if resumes else "bytes=1000-")
    assert stored(tmp_path / "hub") == [FILE.name]
    download.fetched(FILE)
    assert len(hub.requests) == 4


def test_a_broken_connection_is_taken_up_again_and_a_bad_beginning_is_thrown_away(hub):
    hub.content, hub.most = bytes(len(CONTENT)), 1000
    with pytest.raises(ModelError, match="stopped sending"):
        download.fetched(FILE)
    hub.content, hub.most = CONTENT, len(CONTENT) // 2
    assert download.fetched(FILE).read_bytes() == CONTENT


def test_a_wrong_download_is_not_kept(hub, tmp_path):
    hub.content = b"<html>Sign in to the hotel's network</html>"
    with pytest.raises(ModelError, match="sent a wrong"):
        download.fetched(FILE)
    assert stored(tmp_path / "hub") == []


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_file_is_named_by_the_doctor_and_fetched_again(hub, damage, capsys):
    download.fetched(FILE).write_bytes(DAMAGE[damage](CONTENT))
    hub.status, repairs = 503, []
    assert doctor() == 1
    assert "its file tokenizer.json is damaged" in " ".join(capsys.readouterr().out.split())
    hub.status = 200
    assert download.fetched(FILE, on_repair=repairs.append).read_bytes() == CONTENT
    assert "was damaged" in repairs[0]


def test_a_folder_that_cannot_be_written_is_not_blamed_on_the_connection(hub, tmp_path):
    (tmp_path / "hub").write_text("a file, where the folder should be")
    with pytest.raises(ModelError, match="cannot be read or written") as raised:
        download.fetched(FILE)
    assert "HF_HOME" in raised.value.fix


@pytest.fixture
def compilations(hub, monkeypatch):
    """A small stand-in for the whole model, which reads by word matching."""
    done = []

    def compile_to(path, base, adapter):
        done.append(path)
        path.write_bytes(b"a small graph")
        path.with_suffix(".weights").write_bytes(CONTENT)

    class Reader(WordsReader):
        name = "local"

        def __init__(self, network):
            super().__init__()

    monkeypatch.setattr(graph, "compile_to", compile_to)
    monkeypatch.setattr(download, "CHECKPOINT", replace(FILE, name="model.safetensors"))
    monkeypatch.setattr(weights, "tokenizer", lambda *_: None)
    monkeypatch.setattr(weights, "Network", lambda *_: None)
    monkeypatch.setattr("companion.games.crimebox.arbiter.local.LocalReader", Reader)
    return done


@pytest.mark.parametrize("damage", DAMAGE)
@pytest.mark.parametrize("suffix", [".onnx", ".weights"])
def test_a_damaged_compiled_model_is_compiled_again(compilations, suffix, damage):
    file, repairs = weights.compiled(weights.ADAPTER).with_suffix(suffix), []
    whole = weights.compiled(weights.ADAPTER).with_suffix(suffix).read_bytes()
    file.write_bytes(DAMAGE[damage](whole))
    weights.compiled(weights.ADAPTER, repairs.append)
    assert (file.read_bytes(), len(compilations), len(repairs)) == (whole, 2, 1)
    assert not compilations[0].parent.exists()


@pytest.mark.parametrize("which", [0, 1], ids=["checkpoint", "compiled"])
@pytest.mark.parametrize("spoil", [os.remove, lambda file: os.truncate(file, 9)])
def test_files_spoilt_while_the_app_runs_are_mended(compilations, which, spoil):
    arbiter = Arbiter("local")
    assert arbiter.wait(60)
    spoil(file := weights.files_in_use()[which])
    meanwhile = arbiter.rule(CASE)
    assert meanwhile.reader == "local" or "on its way" in meanwhile.notice
    assert arbiter.wait(60)
    assert (arbiter.rule(CASE).reader, file.read_bytes()) == ("local", CONTENT)


def test_words_stands_in_during_a_download_and_a_failed_one_can_be_retried(monkeypatch):
    halfway, cut = threading.Event(), threading.Event()

    def load_network(progress, on_repair):
        progress(50, 100)
        halfway.set()
        cut.wait(60)
        raise OSError("the line went dead")

    monkeypatch.setattr(weights, "load_network", load_network)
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
