import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from companion.crimebox.actions import Draw
from companion.crimebox.dispute import DISPUTE
from companion.crimebox.investigation import INVESTIGATION, set_up
from companion.game import Refused
from companion.rooms.database import Database, StorageError, default_path
from companion.rooms.store import Store
from tests.support import FIXTURES


def new_game(store):
    return store.create(INVESTIGATION, set_up(["Ann", "Bo"], 1))


def test_a_restart_finds_the_game_and_the_draft(store):
    game = store.act(new_game(store), 0, Draw("report"))
    store.save_draft("story", "It was")
    store.save_draft("story", "It was Zoë")
    reopened = Store(Database(default_path()))
    assert reopened.load(INVESTIGATION, game.id) == game
    assert reopened.draft("story") == "It was Zoë"


def test_a_game_is_found_only_under_its_own_rules(store):
    assert store.load(DISPUTE, new_game(store).id) is None


def test_a_refused_action_is_not_stored(store):
    game = new_game(store)
    with pytest.raises(Refused):
        store.act(game, 1, Draw("report"))
    assert store.load(INVESTIGATION, game.id) == game


def test_of_eight_simultaneous_taps_one_counts(store):
    game = new_game(store)
    with ThreadPoolExecutor(8) as pool:
        taps = [pool.submit(store.act, game, 0, Draw("report")) for _ in range(8)]
    assert [tap.exception().name for tap in taps if tap.exception()] == ["stale"] * 7
    assert store.load(INVESTIGATION, game.id).version == 1


def test_the_game_played_last_is_listed_first(store):
    first, second = new_game(store), new_game(store)
    store.act(first, 0, Draw("report"))
    assert [game.id for game in store.recent(INVESTIGATION, 5)] == [first.id, second.id]


def test_a_damaged_database_is_named_and_left_alone(tmp_path):
    path = tmp_path / "games"
    path.write_bytes(b"not a database" * 100)
    with pytest.raises(StorageError, match="not a database"):
        Database(path)
    assert path.read_bytes() == b"not a database" * 100


def test_a_database_from_a_newer_release_is_refused(store):
    with closing(sqlite3.connect(default_path())) as connection, connection:
        connection.execute("UPDATE alembic_version SET version_num = '999'")
    with pytest.raises(StorageError, match="newer companion"):
        Database(default_path())


def test_a_folder_that_cannot_be_made_is_named(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(StorageError, match="COMPANION_HOME"):
        Database(tmp_path / "file" / "home" / "games")


def test_a_version_1_database_opens_whole(tmp_path):
    with closing(sqlite3.connect(tmp_path / "games")) as connection:
        connection.executescript((FIXTURES / "database-1.sql").read_text("utf-8"))
    store = Store(Database(tmp_path / "games"))
    [game], [dispute] = store.recent(INVESTIGATION, 5), store.recent(DISPUTE, 5)
    assert (game.state.players, game.state.outcome.winners) == (("Ann", "Bo"), (1,))
    assert len(game.state.board) == 29
    failed, won = (hearing for _, hearing in game.state.record)
    assert [c.decision for c in failed.challenges] == ["sustained"]
    assert [a.added for c in won.challenges for a in c.answers] == [False, True]
    assert dispute.state.hearing.ruling.culprit == "suspect1"
    assert store.draft(f"{dispute.id}:story") == "A half-typed sto"
