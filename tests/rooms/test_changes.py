import sqlalchemy as sa

from companion.games.crimebox.rules.actions import Draw
from companion.rooms.changes import Changes
from companion.rooms.database import Database
from companion.rooms.room import Room
from tests.rooms.party import Party, eventually, stranger


def test_a_move_a_draft_a_seat_and_a_deletion_are_each_told_to_their_own_topic(app):
    party, lobby, changes = Party(app), Party(app, start=False), app.store.changes
    game = party.game.id
    for topic, change in [
        (game, lambda: party.play((0, Draw("report")))),
        (game, lambda: app.store.save_draft(f"{game}:story", "It was")),
        (lobby.code, lambda: lobby.change(Room.joined_by, stranger(), name="Zed")),
        (game, lambda: app.delete(party.host, game)),
    ]:
        before = changes.count
        change()
        assert [each for each in (game, lobby.code) if changes.since(before, [each])] == [topic]


def test_another_process_hears_of_a_change_also_after_losing_its_connection(postgres):
    database, rings = Database(postgres), []
    here, there = Changes(database), Changes(Database(postgres))
    with (
        there.listening(frozenset(["game"]), lambda: rings.append(1)),
        there.from_other_processes(),
    ):
        eventually(lambda: len(rings) == 1)  # as it begins to listen
        here.tell("another game")
        here.tell("game")
        eventually(lambda: len(rings) == 2)
        assert there.since(0, ["another game"])

        listeners = "FROM pg_stat_activity WHERE datname = current_database() AND query = 'COMMIT'"
        with database.reading() as connection:
            connection.execute(sa.text(f"SELECT pg_terminate_backend(pid) {listeners}"))
        eventually(lambda: len(rings) == 3)  # for whatever it may have missed
        here.tell("game")
        eventually(lambda: len(rings) == 4)
