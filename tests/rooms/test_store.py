from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest

from companion.game import Refused
from companion.games.crimebox.rules.actions import (
    Contribute,
    Deliberate,
    Draw,
    Play,
    Rule,
    Submit,
    Vote,
)
from companion.games.crimebox.rules.closed_folder import CLOSED_FOLDER
from companion.games.crimebox.rules.investigation import INVESTIGATION, TEAM
from companion.games.crimebox.rules.trial import TRIAL
from companion.registry import GAMES
from companion.rooms.database import Database, StorageError
from companion.rooms.store import Store
from companion.rooms.tables import ACTIONS
from tests.games.crimebox.rules.playing import NAMES
from tests.rooms.logs import called, jury_out
from tests.support import ruling


def new_game(store, *members):
    return store.create(INVESTIGATION, INVESTIGATION.set_up(["Ann", "Bo"], 1), members)


def at_once(store, game, moves):
    """Sends every move from the same version, and gives each one's refusal or None."""
    ready = Barrier(len(moves))

    def send(move):
        ready.wait()
        store.act(game, *move)

    with ThreadPoolExecutor(len(moves)) as pool:
        sent = [pool.submit(send, move) for move in moves]
    return [tap.exception() and tap.exception().name for tap in sent]


def test_a_restart_finds_the_game_and_the_draft(store, url):
    game = store.act(new_game(store), 0, Draw("report"))
    store.save_draft("story", "It was")
    store.save_draft("story", "It was Zoë\0")
    reopened = Store(Database(url), GAMES)
    assert reopened.load(game.id) == game
    assert reopened.draft("story") == "It was Zoë\0"


@pytest.mark.parametrize("game_id", ["0123456789abcdef", "", "\0", "%"])
def test_an_unknown_id_finds_nothing(store, game_id):
    new_game(store)
    assert store.load(game_id) is None


def test_a_refused_action_is_not_stored(store):
    game = new_game(store)
    with pytest.raises(Refused):
        store.act(game, 1, Draw("report"))
    assert store.load(game.id) == game


def test_of_eight_simultaneous_taps_one_counts(store):
    game = new_game(store)
    assert at_once(store, game, [(0, Draw("report"))] * 8).count("stale") == 7
    assert store.load(game.id).version == 1


def test_eight_simultaneous_submissions_none_is_lost_and_the_game_advances_once(store):
    game = store.create(TRIAL, *jury_out(8, members=()))
    moves = [(seat, move) for seat in (2, 3, 6, 7) for move in [Vote(True)] * 2]
    assert sorted(map(str, at_once(store, game, moves))) == ["None"] * 4 + ["stale"] * 4
    steps = store.load(game.id).steps()
    assert [step.seat for step in steps if TRIAL.outcome(step.after)] == [steps[-1].seat]
    assert len(steps[-1].after.court.ballots) == 4


def test_eight_simultaneous_submissions_to_closed_folders_all_join_the_queue(store):
    game = store.create(CLOSED_FOLDER, CLOSED_FOLDER.set_up(NAMES[:6], 1))
    moves = [(seat, Submit(f"By {seat}.")) for seat in (0, 1, 2, 3, 4, 5, 0, 1)]
    assert at_once(store, game, moves).count(None) == 6
    game = store.load(game.id)
    assert [h.teller for h in game.state.queue] == [entry.seat for entry in game.entries]
    assert sorted(h.story for h in game.state.queue) == [f"By {seat}." for seat in range(6)]


def test_a_doubled_part_is_added_once(store):
    game = store.create(TEAM, *called(TEAM, members=()))
    at_once(
        store, game, [(0, Contribute("One.")), (0, Contribute("One.")), (1, Contribute("Two."))]
    )
    assert sorted(part.text for part in store.load(game.id).state.speech.parts) == ["One.", "Two."]


def test_taking_back_cancels_the_last_tap_and_what_followed_from_it(store, url):
    before = store.create(CLOSED_FOLDER, CLOSED_FOLDER.set_up(NAMES[:2], 1))
    told = store.act(before, 0, Submit("Oops."))
    ruled = store.act(told, None, Rule(ruling(board=told.state.board)), tapped=False)
    back = store.take_back(ruled)
    assert (back.state, back.version) == (before.state, 3)
    assert Store(Database(url), GAMES).load(before.id) == back
    with pytest.raises(Refused, match="no move to take back"):
        store.take_back(back)


def test_a_doubled_take_back_counts_once_and_makes_older_taps_stale(store):
    drawn = store.act(new_game(store), 0, Draw("report"))
    played = store.act(drawn, 0, Play(0, "victim"))
    assert store.take_back(played).state == drawn.state
    for stale in (lambda: store.take_back(played), lambda: store.act(drawn, 0, Play(1, "victim"))):
        with pytest.raises(Refused, match="moved on"):
            stale()


def test_the_end_cannot_be_taken_back(store):
    game = store.create(TRIAL, *jury_out(4, members=()))
    for seat, action in ((2, Deliberate("Hm.")), (2, Vote(True)), (3, Vote(False))):
        game = store.act(game, seat, action)
    with pytest.raises(Refused, match="no move to take back"):
        store.take_back(game)


def test_games_are_listed_for_their_members_with_the_latest_first(store):
    first, second, _ = new_game(store, "a"), new_game(store, "a", "b"), new_game(store, "c")
    store.act(first, 0, Draw("report"))
    assert store.played_by({"a", "b"}, [INVESTIGATION]) == [first.id, second.id]
    assert store.played_by({"a"}, [TRIAL]) == []


def test_a_damaged_log_is_named_and_left_alone(store, url):
    game = store.act(new_game(store), 0, Draw("report"))
    with store.database.transaction() as connection:
        connection.execute(ACTIONS.update().values(action={"type": "teleport"}))
    with pytest.raises(StorageError, match=f"{game.id} cannot be opened"):
        Store(Database(url), GAMES).load(game.id)
