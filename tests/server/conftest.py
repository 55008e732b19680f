import os
from pathlib import Path

import pytest

from tests.support import ROOT


@pytest.fixture(autouse=True)
def attempts(tmp_path, monkeypatch):
    """Every Python that these tests start has no network, and may not try to reach it."""
    (file := tmp_path / "attempts").touch()
    folders = (Path(__file__).with_name("offline"), ROOT)
    monkeypatch.setenv("PYTHONPATH", os.pathsep.join(map(str, folders)))
    monkeypatch.setenv("ATTEMPTS", str(file))
    monkeypatch.setenv("no_proxy", "*")  # a proxy on loopback would hide an attempt
    monkeypatch.setenv("COMPANION_READER", "words")
    yield file
    assert file.read_text() == ""
