import os
import secrets
import shutil
import subprocess
import tempfile
from pathlib import Path

import psycopg
import pytest

from companion.registry import GAMES
from companion.rooms.database import Database, configured_url
from companion.rooms.store import Store
from evaluation.serving import free_port
from tests.rooms.party import open_app
from tests.support import skip_outside_ci


@pytest.fixture(scope="session")
def postgres_server():
    """A PostgreSQL of our own, on loopback."""
    debian = max(Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=None)
    if not (initdb := debian or shutil.which("initdb")):
        skip_outside_ci("no PostgreSQL server is installed")
    user = "nobody" if hasattr(os, "geteuid") and os.geteuid() == 0 else None  # it refuses root
    folder, port = tempfile.mkdtemp(), free_port()
    if user:
        shutil.chown(folder, user)

    def run(program, *arguments):
        command = [Path(initdb).with_name(program), "-D", f"{folder}/data", *arguments]
        subprocess.run(command, check=True, user=user, cwd=folder, stdout=subprocess.DEVNULL)

    run("initdb", "-U", "companion", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync")
    run("pg_ctl", "-w", "-l", "log", "-o", f"-h 127.0.0.1 -p {port} -k '' -F", "start")
    yield f"postgresql://companion@127.0.0.1:{port}"
    run("pg_ctl", "-m", "immediate", "stop")
    shutil.rmtree(folder)


@pytest.fixture
def postgres(postgres_server):
    """The address of an empty database."""
    name = f"games_{secrets.token_hex(4)}"
    with psycopg.connect(f"{postgres_server}/postgres", autocommit=True) as connection:
        connection.execute(f"CREATE DATABASE {name}")
        yield f"{postgres_server}/{name}"
        connection.execute(f"DROP DATABASE {name} WITH (FORCE)")


@pytest.fixture(params=["sqlite", "postgres"])
def url(request):
    return configured_url() if request.param == "sqlite" else request.getfixturevalue("postgres")


@pytest.fixture
def store(url):
    return Store(Database(url), GAMES)


@pytest.fixture
def app(url, monkeypatch):
    monkeypatch.setenv("COMPANION_PACE", "0")
    app = open_app(url)
    yield app
    app.close()
