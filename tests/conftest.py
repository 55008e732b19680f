import pytest

from companion.arbiter.desk import Desk
from companion.rooms.database import Database
from companion.rooms.store import Store
from tests.support import skip_outside_ci


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the user's own games."""
    monkeypatch.setenv("COMPANION_HOME", str(tmp_path / "home"))
    monkeypatch.delenv("COMPANION_READER", raising=False)
    return tmp_path / "home"


@pytest.fixture
def store(home):
    return Store(Database(home / "companion.sqlite3"))


@pytest.fixture(scope="session")
def local():
    """A desk with the real model, which is fetched if it is not in the cache."""
    desk = Desk("local")
    desk.wait(None)
    if desk.readiness.cause:
        skip_outside_ci(f"the reading model is not available: {desk.readiness.cause}")
    return desk
