import pytest

from companion.llm.settings import NAMES


@pytest.fixture(autouse=True)
def no_model(monkeypatch):
    """No test reaches the user's own model."""
    for name in NAMES:
        monkeypatch.delenv(name, raising=False)
