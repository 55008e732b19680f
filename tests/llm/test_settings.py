import pytest

from companion.llm import ChatError, Settings
from tests.chat_support import KEY

LOCAL = {"COMPANION_MODEL": "small", "OPENAI_BASE_URL": "http://localhost:11434/v1/"}


def test_a_key_alone_sets_no_model(monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    assert Settings.load() is None
    assert Settings.load({"COMPANION_MODEL": " ", "COMPANION_TIMEOUT": "bad"}) is None


def test_the_environment_comes_before_the_secrets(monkeypatch):
    monkeypatch.setenv("COMPANION_MODEL", "large")
    settings = Settings.load({**LOCAL, "COMPANION_GAME_TOKENS": 5000, "OPENAI_API_KEY": KEY})
    assert (settings.model, settings.host, settings.game_cap) == ("large", "localhost:11434", 5000)
    assert KEY not in repr(settings)
    monkeypatch.setenv("COMPANION_MODEL", "")
    assert Settings.load(LOCAL) is None


def test_each_provider_has_its_name_for_the_cap():
    hosted = {"COMPANION_MODEL": "large", "OPENAI_API_KEY": KEY}
    assert Settings.load(hosted).cap_name == "max_completion_tokens"
    assert Settings.load(LOCAL).cap_name == "max_tokens"
    assert Settings.load({**hosted, "COMPANION_CAP_NAME": "max_tokens"}).cap_name == "max_tokens"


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
def test_a_bad_setting_is_named_and_not_quoted(name, value):
    with pytest.raises(ChatError, match=name) as raised:
        Settings.load({**LOCAL, name: value})
    assert KEY not in str(raised.value)
