"""What users have stored must open whole for ever. These fixtures are never written again."""

import sqlite3
import zipfile
from contextlib import closing

import pytest

from companion.game import Outcome
from companion.games.case_closed.pages.shelf import Shelf
from companion.games.crimebox.practice import coach, history, scoring
from companion.games.crimebox.rules.actions import Play
from companion.games.crimebox.rules.practice import PRACTICE
from companion.registry import GAMES
from companion.rooms.database import sqlite_url
from companion.rooms.exports import read_export
from companion.rooms.visitor import Visitor
from tests.rooms.party import open_app
from tests.support import FIXTURES

OUTCOMES = {
    "practice": ("solved", (0,)),
    "drill": ("spotted", (0,)),
    "investigation": ("solved", (1,)),
    "team": ("solved", (0, 1)),
    "elite": ("unsolved", ()),
    "closed-folder": ("solved", (0,)),
    "trial": ("guilty", (0, 2, 3)),
    "the-case": ("points", (0,)),
    "case-closed": ("three_cases", (1,)),
}


@pytest.mark.parametrize("game", OUTCOMES)
def test_a_format_1_export_replays_to_the_same_end(game):
    with zipfile.ZipFile(FIXTURES / "games-format-1.zip") as games:
        export = read_export(games.read(f"{game}.json"), GAMES)
    assert export.rules.outcome(export.steps()[-1].after) == Outcome(*OUTCOMES[game])
    assert [told.voice for told in export.recaps] == (["noir"] if game == "practice" else [])


@pytest.mark.parametrize(("version", "name"), [(1, "Sherlock"), (2, "Zoë")])
def test_a_database_of_each_version_opens_whole(tmp_path, version, name):
    with closing(sqlite3.connect(tmp_path / "games")) as connection:
        connection.executescript((FIXTURES / f"database-{version}.sql").read_text("utf-8"))
    app = open_app(sqlite_url(tmp_path / "games"))
    app.close()
    owner, bo = Visitor.bearing("a" * 43, is_owner=True), Visitor.bearing("b" * 43)
    stored = map(app.store.load, app.past_games(owner, GAMES.rules.values()))
    games = {game.rules.name: game for game in stored}
    assert set(games) == {"practice", "drill", "dispute", "trial"}

    assert app.profile(owner).name() == name
    practice = games["practice"]
    [attempt] = history.attempts(app, owner)
    assert (attempt.day, attempt.points) == ("2026-12-25", scoring.total(practice.state))
    assert (len(practice.state.hints), practice.state.seconds) == (3, 300)
    assert [told.voice for told in app.narrations.recaps(practice)] == ["noir"]
    assert app.sit_alone(owner, PRACTICE, practice.id).preview().result["culprit"] == "suspect1"
    assert games["drill"].view(0).points == 90
    assert app.store.draft(coach.story_draft(games["dispute"].id)) == "A half-typed sto"
    assert [deck.name for deck in Shelf(app.decks(owner, "case-closed")).decks().values()] == [
        "Café noir"
    ]

    room = app.rooms.enter(bo, "QCMND")
    assert (room.is_hosted_by(owner), len(room.claims)) == (True, 1)
    access = app.sit(bo, room)
    assert (access.game.taken_back, len(access.view(0).spread.hand)) == (2, 2)
    access.act(0, Play(0, "victim"))
