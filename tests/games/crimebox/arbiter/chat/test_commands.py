import json
import re

import pytest

from companion.cli import main
from companion.cli.check import check
from companion.cli.doctor import doctor
from evaluation.__main__ import main as evaluate
from tests.chat_support import KEY, chat_server, fault
from tests.games.crimebox.arbiter.chat.models import knows_the_samples, model
from tests.support import CASE_FILE


@pytest.fixture
def configure(monkeypatch):
    def setting(server):
        for name, value in server.environment.items():
            monkeypatch.setenv(name, value)

    return setting


@pytest.fixture
def words(monkeypatch):
    """Word matching in place of the reading model, which is slow to load."""
    monkeypatch.setenv("COMPANION_READER", "words")
    monkeypatch.setattr(
        "companion.games.crimebox.arbiter.arbiter.Arbiter.__init__.__kwdefaults__",
        {"beside_chat": "words"},
    )


def printed(capsys):
    return " ".join(" ".join(capsys.readouterr()).split())


def test_doctor_with_no_chat_model(local, capsys, monkeypatch, home):
    monkeypatch.setitem(doctor.__globals__, "open_arbiter", lambda reader: local)
    assert doctor() == 0
    text = printed(capsys)
    assert f"ok Database {home}" in text
    assert "ok Reading model" in text
    assert "Nothing is sent anywhere" in text


@pytest.mark.parametrize(
    ("script", "code", "said"),
    [
        (knows_the_samples, 0, "ok Chat reader 12 of 12 right"),
        (model({"": "told"}), 0, "too weak to read stories: 0 of 2 right"),
        (model(killer="Tobias"), 0, "too weak to read stories: 1 of 3 right"),
        (fault(401, KEY), 1, "refused the key. Check OPENAI_API_KEY."),
        (fault(400, param="max_tokens"), 1, "Set COMPANION_CAP_NAME"),
        ("Good evening.", 1, "FAIL Chat reader The chat model twice replied in the wrong form."),
    ],
)
def test_doctor_tries_the_model_and_says_what_to_fix(words, configure, capsys, script, code, said):
    with chat_server(script) as server:
        configure(server)
        assert doctor() == code
    text = printed(capsys)
    assert said in text
    assert KEY not in text


def test_doctor_reports_every_fault_at_once(capsys, monkeypatch, home):
    def broken(**_):
        raise OSError("the disk is full")

    home.write_text("a file, where the folder should be")
    monkeypatch.setattr("companion.games.crimebox.arbiter.model.weights.load_network", broken)
    monkeypatch.setenv("COMPANION_MODEL", "small")
    monkeypatch.setenv("OPENAI_BASE_URL", "nowhere")
    assert doctor() == 1
    text = printed(capsys)
    assert "FAIL Database" in text
    assert "FAIL Reading model It could not be loaded: the disk is full" in text
    assert "FAIL Chat model OPENAI_BASE_URL must be" in text


def test_check_uses_the_model_in_the_secrets_and_says_so(words, capsys, tmp_path):
    secrets = tmp_path / ".streamlit/secrets.toml"
    secrets.parent.mkdir()
    with chat_server(model()) as server:
        secrets.write_text("".join(f'{k} = "{v}"\n' for k, v in server.environment.items()))
        assert check(str(CASE_FILE), "words", as_json=True) == 0
        assert (server.requests, capsys.readouterr().err) == ([], "")
        assert check(str(CASE_FILE), "chat", as_json=True) == 0
    out, errors = capsys.readouterr()
    assert json.loads(out)["reader"] == "chat"
    assert "Stories go to scripted at 127.0.0.1" in errors
    assert "Trying the chat model" in errors
    assert re.search(r"used \d00 tokens", errors)
    secrets.write_text(f"OPENAI_API_KEY = {KEY}")
    assert main(["check", str(CASE_FILE)]) == 2
    assert printed(capsys) == f"companion: {secrets} cannot be read as TOML."


def test_the_chat_reader_needs_a_model(capsys):
    assert check(str(CASE_FILE), "chat", as_json=True) == 2
    assert "COMPANION_MODEL" in printed(capsys)
    with pytest.raises(SystemExit, match="COMPANION_MODEL"):
        evaluate(["--reader", "chat", "--split", "dev"])


def test_an_evaluation_says_how_many_stories_the_model_really_read(words, configure, capsys):
    with chat_server(fault(402)) as server:
        configure(server)
        evaluate(["--reader", "chat", "--split", "dev", "--limit", "2"])
    text = printed(capsys)
    assert text.count("scripted read 0 of them, for 0 tokens 2 fell back. The account") == 4
    assert len(server.requests) == 9  # the trial's first, and one for each story
