from dataclasses import dataclass

from companion.games.crimebox.rules.investigation import TEAM
from companion.rooms.belongings import Kept, Storable
from tests.rooms.logs import called


@dataclass(frozen=True)
class Notes(Storable):
    stored_as = "notes"

    lines: tuple[str, ...]


def test_a_value_comes_back_with_its_type_to_its_owner_alone(store):
    Kept(store, "ann", Notes).save(Notes(("Zoë", "Hugo")))
    assert Kept(store, "ann", Notes).get() == Notes(("Zoë", "Hugo"))
    assert Kept(store, "bo", Notes).get() is None
    assert Kept(store, "ann", Notes, "another page").get() is None


def test_a_stale_value_replaces_nothing(store):
    kept = Kept(store, "ann", Notes)
    assert kept.replace(Notes(("first",)), kept.version())
    assert not kept.replace(Notes(("stale",)), 0)
    assert kept.versioned() == (Notes(("first",)), 1)


def test_a_games_value_goes_with_the_game(store):
    setup, _, log = called(TEAM, ())
    game = store.create(TEAM, setup, log=log)
    (kept := Kept(store, game.id, Notes)).save(Notes(("Hugo",)))
    assert kept.get() == Notes(("Hugo",))
    with store.database.transaction() as connection:
        store.erase(connection, game.id)
    assert kept.get() is None
