import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from companion.cli import main
from companion.llm import Chat, ChatError, ChatSettings
from companion.settings import SettingsError, settings
from tests.chat_support import KEY, chat_server
from tests.llm.conftest import NAMES
from tests.support import CASE_FILE, ROOT

LOCAL = {"COMPANION_MODEL": "small", "OPENAI_BASE_URL": "http://localhost:11434/v1/"}


def save(folder=".", encoding="utf-8", **secrets):
    file = Path(folder, ".streamlit/secrets.toml")
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text("".join(f"{k} = {json.dumps(v)}\r\n" for k, v in secrets.items()), encoding)


def test_a_key_alone_sets_no_model(export):
    export(OPENAI_API_KEY=KEY)
    save(COMPANION_MODEL=" ", COMPANION_TIMEOUT="bad")
    assert ChatSettings.load() is None


def test_the_environment_comes_before_the_secrets(export):
    export(COMPANION_MODEL="large")
    save(**LOCAL, COMPANION_GAME_TOKENS=5000, OPENAI_API_KEY=KEY)
    chat = ChatSettings.load()
    assert (chat.model, chat.host, chat.game_cap) == ("large", "localhost:11434", 5000)
    assert KEY not in repr(chat)
    export(COMPANION_MODEL="")
    assert ChatSettings.load() is None


def test_the_nearest_secrets_file_comes_first_however_it_was_saved():
    save("user", COMPANION_PACE=3, COMPANION_DAILY_TOKENS="20,000", OTHER_APP=[1])
    save(encoding="utf-8-sig", COMPANION_PACE=0.5, COMPANION_URL=" https://example.org/ ")
    given = settings()
    assert (given.pace, given.daily_tokens, given.url) == (0.5, 20_000, "https://example.org")


def test_a_command_takes_its_reader_from_the_secrets(capsys):
    save(COMPANION_READER="words")
    assert main(["check", str(CASE_FILE), "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["reader"] == "words"


def test_streamlit_does_not_copy_the_secrets_over_the_environment():
    save(**LOCAL, COMPANION_READER="words")
    code = f"""
from streamlit.web import bootstrap, cli
def run(*arguments, **options):
    from streamlit import secrets
    from companion.settings import settings
    secrets.load_if_toml_exists()
    print(repr(settings().model), settings().reader)
bootstrap.run = bootstrap.run_asgi_app = run
cli.main(["run", {str(ROOT / "streamlit_app.py")!r}])
"""
    environment = os.environ | {"COMPANION_MODEL": "", "PYTHONPATH": str(ROOT)}
    done = subprocess.run([sys.executable, "-c", code], env=environment, capture_output=True)  # noqa: PLW1510
    assert done.stdout.split() == [b"''", b"words"], done.stderr


@pytest.mark.parametrize(
    ("address", "secret", "sent"),
    [
        ("file", "environment", False),
        ("environment", "file", False),
        ("file", "other file", False),
        ("file", "file", True),
        ("environment", "environment", True),
    ],
)
def test_a_key_and_headers_go_only_to_the_address_set_beside_them(export, address, secret, sent):
    places = {"environment": {"COMPANION_MODEL": "small"}, "file": {}, "other file": {}}
    headers = "X-Gateway: opened\nX-Team: ours"
    places[secret] |= {"OPENAI_API_KEY": KEY, "OPENAI_CUSTOM_HEADERS": headers}
    with chat_server("Hello.") as server:
        places[address]["OPENAI_BASE_URL"] = server.url
        export(**places["environment"])
        save(**places["file"])
        save("user", **places["other file"])
        assert "".join(Chat(ChatSettings.load()).stream("greeting", {})) == "Hello."
    heard = str(server.requests[0].headers)
    assert [KEY in heard, "opened" in heard, "ours" in heard] == [sent] * 3


def test_an_exported_authorization_does_not_replace_the_key_of_a_file(export):
    export(OPENAI_API_KEY="exported", OPENAI_CUSTOM_HEADERS="authorization: Bearer exported")
    with chat_server("Hello.") as server:
        save(**server.environment)
        "".join(Chat(ChatSettings.load()).stream("greeting", {}))
    assert server.requests[0].headers["authorization"] == f"Bearer {KEY}"


def test_another_servers_key_does_not_go_to_openai(export):
    save(**LOCAL, OPENAI_API_KEY=KEY)
    export(OPENAI_BASE_URL="")
    with pytest.raises(ChatError, match="same place"):
        ChatSettings.load()


def test_each_provider_has_its_name_for_the_cap(export):
    save(COMPANION_MODEL="large")
    export(OPENAI_API_KEY=KEY)
    assert ChatSettings.load().cap_name == "max_completion_tokens"
    export(**LOCAL)
    assert ChatSettings.load().cap_name == "max_tokens"
    export(COMPANION_CAP_NAME="max_completion_tokens")
    assert ChatSettings.load().cap_name == "max_completion_tokens"


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("OPENAI_BASE_URL", ""),
        ("OPENAI_BASE_URL", KEY),
        ("OPENAI_BASE_URL", "localhost:11434"),
        ("OPENAI_BASE_URL", "http://localhost:port/v1"),
        ("OPENAI_BASE_URL", f"http://me:{KEY}@localhost/v1"),
        ("OPENAI_BASE_URL", f"http://localhost/v1?key={KEY}"),
        ("OPENAI_API_KEY", f"“{KEY}”"),
        ("COMPANION_MODEL", KEY),
        ("COMPANION_GAME_TOKENS", "lots"),
        ("COMPANION_TIMEOUT", "0"),
        ("COMPANION_CONTEXT", "2048"),
        ("COMPANION_THINKING_TOKENS", "2000"),
        ("COMPANION_CAP_NAME", "limit"),
        ("COMPANION_REASONING", KEY),
    ],
)
def test_a_bad_chat_setting_is_named_and_not_quoted(export, name, value):
    export(**LOCAL | {name: value})
    with pytest.raises(ChatError, match=name) as raised:
        ChatSettings.load()
    assert KEY not in str(raised.value)


@pytest.mark.parametrize("name", ["READER", "PACE", "URL", "DAILY_TOKENS"])
def test_any_other_bad_setting_stops_the_app_and_fails_the_doctor(export, capsys, name):
    export(**{f"COMPANION_{name}": KEY})
    with pytest.raises(SettingsError, match=f"COMPANION_{name} must be"):
        settings()
    assert (main(["play", "--no-browser"]), main(["doctor"])) == (2, 1)
    out, errors = capsys.readouterr()
    assert name in out
    assert name in errors
    assert KEY not in out + errors


def test_the_manual_lists_every_setting():
    manual = "".join(
        (ROOT / f"docs/{n}.md").read_text("utf-8") for n in ("reference", "chat-model")
    )
    assert [name for name in NAMES if f"| `{name}` |" not in manual] == []
