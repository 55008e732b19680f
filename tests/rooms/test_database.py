import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import psycopg
import pytest
import sqlalchemy as sa
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from companion.games.crimebox.rules.actions import Submit
from companion.games.crimebox.rules.closed_folder import CLOSED_FOLDER
from companion.registry import GAMES
from companion.rooms import database
from companion.rooms.belongings import Profile
from companion.rooms.database import Database, StorageError, sqlite_url
from companion.rooms.rooms import Rooms
from companion.rooms.store import Store, lock_game
from companion.rooms.tables import TABLES
from companion.rooms.visitor import Guard
from evaluation.serving import free_port
from tests.rooms.party import open_app


def folder_game(store):
    return store.create(CLOSED_FOLDER, CLOSED_FOLDER.set_up(["Ann"], 1))


def test_the_migrations_make_the_tables_that_the_code_uses(url):
    with Database(url).reading() as connection:
        assert compare_metadata(MigrationContext.configure(connection), TABLES) == []


def test_a_database_from_a_newer_release_is_refused(store, url):
    with store.database.transaction() as connection:
        connection.exec_driver_sql("UPDATE alembic_version SET version_num = '999'")
    with pytest.raises(StorageError, match="newer companion"):
        Database(url)


def test_a_file_that_is_no_database_is_named_and_left_alone(tmp_path):
    (path := tmp_path / "games").write_bytes(b"not a database" * 100)
    with pytest.raises(StorageError, match=r"not a database.*Restore a backup"):
        Database(sqlite_url(path))
    assert path.read_bytes() == b"not a database" * 100


@pytest.mark.parametrize("damage", ["overwritten", "cut"])
def test_a_database_damaged_in_the_middle_is_named_and_left_alone(tmp_path, damage):
    store = Store(Database(sqlite_url(path := tmp_path / "games")), GAMES)
    for _ in range(20):
        folder_game(store)
    store.database.engine.dispose()
    whole, half = path.read_bytes(), path.stat().st_size // 8192 * 4096
    broken = whole[:half] + (b"\xff" * 8192 + whole[half + 8192 :]) * (damage == "overwritten")
    path.write_bytes(broken)
    with pytest.raises(StorageError, match=r"malformed.*Restore a backup"):
        Database(sqlite_url(path))
    assert path.read_bytes() == broken


def test_a_full_disk_is_named_and_the_move_can_be_made_once_there_is_room(tmp_path):
    store = Store(Database(sqlite_url(path := tmp_path / "games")), GAMES)
    game, engine = folder_game(store), store.database.engine

    def no_more_pages(connection, _):
        connection.execute("PRAGMA max_page_count = 1")

    engine.dispose()
    sa.event.listen(engine, "connect", no_more_pages)
    with pytest.raises(StorageError, match=r"disk is full.*Free some disk space"):
        store.act(game, 0, Submit("word " * 3000))
    assert store.load(game.id) == game
    sa.event.remove(engine, "connect", no_more_pages)
    engine.dispose()
    assert store.act(game, 0, Submit("word " * 3000)).version == 1
    with closing(sqlite3.connect(path)) as connection:
        assert connection.execute("PRAGMA integrity_check").fetchall() == [("ok",)]


def test_a_folder_that_cannot_be_made_is_named(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(StorageError, match="COMPANION_HOME"):
        Database(sqlite_url(tmp_path / "file" / "home" / "games"))


@pytest.mark.parametrize("folder", ["100% #1?", "Zoë's games"])
def test_any_folder_name_will_do(tmp_path, monkeypatch, folder):
    monkeypatch.setenv("COMPANION_HOME", str(tmp_path / folder))
    Database.open()
    assert (tmp_path / folder / "companion.sqlite3").exists()


@pytest.mark.parametrize("address", ["hunter2", "mysql://me:hunter2@host/games", "sqlite://"])
def test_a_bad_address_is_explained_without_being_quoted(address):
    with pytest.raises(StorageError, match="COMPANION_DATABASE_URL must look like") as caught:
        Database(address)
    assert "hunter2" not in str(caught.value)


def test_a_server_that_is_down_is_named_without_the_password():
    with pytest.raises(StorageError, match=r"PostgreSQL database.*refused") as caught:
        Database(f"postgres://me:hunter2@127.0.0.1:{free_port()}/games")
    assert "hunter2" not in str(caught.value)
    assert "127.0.0.1" not in str(caught.value)
    assert "127.0.0.1" in caught.value.detail


@pytest.mark.parametrize("password", ["my@hunter2", "my@hunter2/x", "a@b@hunter2", "my@hunter2:x"])
def test_a_password_with_an_at_sign_is_never_taken_for_the_host(password):
    with pytest.raises(StorageError, match="COMPANION_DATABASE_URL") as caught:
        Database(f"postgresql://me:{password}@127.0.0.1:{free_port()}/games")
    assert "hunter2" not in str(caught.value) + caught.value.detail


def test_an_sql_ascii_database_keeps_any_text(postgres_server):
    with psycopg.connect(f"{postgres_server}/postgres", autocommit=True) as connection:
        connection.execute("CREATE DATABASE plain ENCODING 'SQL_ASCII' TEMPLATE template0")
    store, address = Store(Database(f"{postgres_server}/plain"), GAMES), f"{postgres_server}/plain"
    game = store.act(folder_game(store), 0, Submit("Zoë did it 🔎"))
    assert Store(Database(address), GAMES).load(game.id) == game
    (profile := Profile(store.database, "owner")).rename("Zoë 🔎")
    assert profile.name() == "Zoë 🔎"


def test_a_transaction_of_ours_that_stalls_is_ended_and_play_goes_on(postgres, monkeypatch):
    game = folder_game(store := Store(Database(postgres), GAMES))

    def stall():
        with monkeypatch.context() as patch:
            patch.setattr(database, "STALL_LIMIT", 0.5)
            with store.database.transaction() as connection:
                patch.undo()
                lock_game(connection, game.id)
                store.act(game, 0, Submit("So."))

    with pytest.raises(StorageError):
        stall()
    assert store.version(game.id) == 1


def test_a_write_does_not_wait_for_ever_for_somebody_elses_lock(postgres, monkeypatch):
    game = folder_game(store := Store(Database(postgres), GAMES))
    monkeypatch.setattr(database, "LOCK_LIMIT", 0.2)
    with psycopg.connect(postgres) as connection:
        connection.execute("SELECT id FROM games FOR UPDATE")
        with pytest.raises(StorageError, match="held a lock for too long"):
            store.act(game, 0, Submit("So."))


def test_a_closed_database_is_whole_in_its_one_file(tmp_path):
    app = open_app(sqlite_url(path := tmp_path / "games"))
    game = folder_game(app.store)
    with closing(sqlite3.connect(path)) as onlooker:  # with which SQLite would keep the -wal file
        onlooker.execute("SELECT * FROM games").fetchall()
        app.close()
        (copy := tmp_path / "copy").write_bytes(path.read_bytes())
    assert Store(Database(sqlite_url(copy)), GAMES).load(game.id) == game


def test_a_deleted_story_is_in_none_of_the_files(tmp_path):
    def files():
        return b"".join(file.read_bytes() for file in tmp_path.glob("games*"))

    store = Store(Database(sqlite_url(tmp_path / "games")), GAMES)
    game = store.act(folder_game(store), 0, Submit("A MARKER in the story."))
    assert b"MARKER" in files()
    Rooms(store, Guard()).forget_game(game.id)
    assert b"MARKER" not in files()


def test_play_goes_on_after_postgres_has_dropped_its_connections(postgres):
    store, other = Store(Database(postgres), GAMES), Database(postgres)
    game = folder_game(store)
    with other.reading() as connection:
        connection.exec_driver_sql(
            "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity"
            " WHERE datname = current_database() AND pid <> pg_backend_pid()"
        )
    assert store.act(game, 0, Submit("So.")).version == 1


def test_several_may_open_an_empty_database_at_once(url):
    with ThreadPoolExecutor(4) as pool:
        stores = [Store(database, GAMES) for database in pool.map(Database, [url] * 4)]
    assert stores[1].load(folder_game(stores[0]).id)
