from pathlib import Path

import pytest

from companion.llm.settings import NAMES


@pytest.fixture(autouse=True)
def no_model(monkeypatch, tmp_path):
    """No test reaches the user's own model."""
    for name in NAMES:
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setattr(Path, "home", lambda: tmp_path)
    monkeypatch.setattr("companion.llm.settings.ROOT", tmp_path)
    monkeypatch.chdir(tmp_path)
