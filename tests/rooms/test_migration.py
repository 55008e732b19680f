"""Every kind of thing that version 1 kept among its drafts, on both kinds of database."""

import sqlalchemy as sa
from alembic import command
from alembic.config import Config

from companion.game import to_json
from companion.games.crimebox.rules.closed_folder import CLOSED_FOLDER
from companion.recap.document import Recap
from companion.rooms.database import Database
from companion.rooms.room import Room
from companion.rooms.tables import DRAFTS, GAMES, NARRATIONS, ROOMS
from companion.rooms.visitor import Visitor
from tests.rooms.party import open_app

GAME, NOW = "0123456789abcdef", 4e9
TOLD = Recap("noir", "Farewell\0")
STAYING = {
    f"{GAME}:story:0:0": "Half a sto",
    "owner:card-form": {"victim": "Greta"},
    f"{GAME}:lights": "damaged",
}
MOVING = {
    "owner:name": "Zoë",
    "owner:decks": {"zz": {"name": "First"}, "aa": {"name": "Second"}},
    "owner:lan-room": "BCDFG",
    "owner:case-of-the-day": {"day": "2026-12-25", "game": GAME},
    f"{GAME}:recap:noir": {"told": to_json(TOLD)},
    f"{GAME}:recap:court": {},
    f"{GAME}:scene:4294967295": {"so_far": "It was"},
}


def test_what_version_1_kept_among_its_drafts_is_all_there(url, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(Database, "_upgrade", lambda _: None)
        old = Database(url)
    with old.transaction() as connection:
        config = Config(attributes={"connection": connection})
        config.set_main_option("script_location", "companion.rooms:migrations")
        command.upgrade(config, "1")
        game = {"id": GAME, "rules": CLOSED_FOLDER.name, "setup": CLOSED_FOLDER.set_up(["Ann"], 1)}
        zeros = dict.fromkeys(("version", "created", "updated", "tokens"), 0)
        connection.execute(GAMES.insert(), game | zeros)
        room = Room("BCDFG", "owner", True, CLOSED_FOLDER.name, game=GAME)
        row = {"code": room.code, "game": GAME, "version": 0, "updated": NOW}
        connection.execute(ROOMS.insert(), {**row, "content": to_json(room)})
        drafts = [{"name": name, "content": kept} for name, kept in (STAYING | MOVING).items()]
        connection.execute(DRAFTS.insert(), drafts)
    old.close()

    (app := open_app(url)).close()
    owner = Visitor("owner")
    assert app.profile(owner).name() == "Zoë"
    assert list(app.decks(owner, "case-closed").files().items()) == [*MOVING["owner:decks"].items()]
    assert app.decks(owner, "crimebox").files() == {}
    assert app.rooms.for_the_night() == room
    assert app.narrations.recaps(app.store.load(GAME)) == [TOLD]
    with app.store.database.reading() as connection:
        left = connection.execute(DRAFTS.select()).all()
        scenes = sa.select(NARRATIONS.c.key, NARRATIONS.c.so_far).where(
            NARRATIONS.c.kind == "scene"
        )
        assert connection.execute(scenes).all() == [("4294967295", "It was")]
    assert {row.name: row.content for row in left} == STAYING
    assert {row.version for row in left} == {1}
