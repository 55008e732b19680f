from pathlib import Path

import pytest

from companion.llm.settings import ChatVariables
from companion.settings import Settings

NAMES = [
    *(field.alias for group in (Settings, ChatVariables) for field in group.model_fields.values()),
    "OPENAI_API_KEY",
    "OPENAI_CUSTOM_HEADERS",
]


@pytest.fixture(autouse=True)
def no_model(home, monkeypatch, tmp_path):
    """The secrets files are the test's own, and no variable hides them."""
    for name in set(NAMES) - {"COMPANION_HOME", "COMPANION_CACHE"}:
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setattr(Path, "home", lambda: tmp_path / "user")
    monkeypatch.setattr("companion.settings.ROOT", tmp_path / "app")
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def export(monkeypatch):
    def setting(**variables):
        for name, value in variables.items():
            monkeypatch.setenv(name, value)

    return setting
