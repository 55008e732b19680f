import pytest

from companion.games.crimebox.arbiter.arbiter import Arbiter
from companion.registry import GAMES
from companion.rooms.database import Database
from companion.rooms.store import Store
from companion.settings import Settings
from tests.support import ROOT, skip_outside_ci


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the user's own games, or reaches their chat model."""
    monkeypatch.setenv("COMPANION_HOME", str(tmp_path / "home"))
    for name in ("READER", "DATABASE_URL", "URL", "PACE", "MODEL", "DAILY_TOKENS"):
        monkeypatch.setenv(f"COMPANION_{name}", "")  # which also hides the user's own secrets
    monkeypatch.setattr("companion.settings._resolved", Settings.load)  # a test may set any
    return tmp_path / "home"


@pytest.fixture
def store(home):
    return Store(Database.open(), GAMES)


@pytest.fixture(scope="session")
def local():
    """An arbiter with the real model, which is fetched if it is not in the cache."""
    arbiter = Arbiter("local")
    arbiter.wait(None)
    if arbiter.readiness.cause:
        skip_outside_ci(f"the reading model is not available: {arbiter.readiness.cause}")
    return arbiter


@pytest.fixture(scope="module")
def vcr_cassette_dir():
    """Where `make record` removes a cassette before it records it again."""
    return str(ROOT / "cassettes")
