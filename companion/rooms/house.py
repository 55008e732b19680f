"""Everything that one app process offers its visitors."""

from collections.abc import Iterable, Sequence
from typing import Any

from companion.arbiter.desk import Desk
from companion.game import AnyRules, Json, Refused, Seat
from companion.rooms.clerk import Clerk
from companion.rooms.database import Database
from companion.rooms.exports import Export, read_export
from companion.rooms.jobs import Worker
from companion.rooms.room import Room
from companion.rooms.rooms import Rooms
from companion.rooms.sitting import Sitting
from companion.rooms.store import AnyGame, Store
from companion.rooms.visitor import Guard, Visitor


class House:
    def __init__(self, database: Database, desk: Desk) -> None:
        self.store, self.desk, self.guard = Store(database), desk, Guard()
        self.rooms = Rooms(self.store, self.guard)
        self._clerk = Clerk(self.store, self.rooms, desk)
        self._worker = Worker(self.store.jobs, self._work)

    def close(self) -> None:
        self._worker.stop()

    def _work(self, game_id: str, _job: str) -> float | None:
        game = self.store.load(game_id)
        return self._clerk.move(game) if game else None

    def sit(self, visitor: Visitor, room: Room) -> Sitting | None:
        """None while the room is in its lobby."""
        game = self.store.load(room.game) if room.game else None
        return Sitting(self.store, self.rooms, self.guard, visitor, game, room) if game else None

    def begin_alone(
        self, visitor: Visitor, rules: AnyRules, setup: Json, log: Sequence[tuple[Seat, Any]] = ()
    ) -> AnyGame:
        self.guard.spend(visitor, "new rooms and games")
        return self.store.create(rules, setup, [visitor.keeper], log)

    def sit_alone(self, visitor: Visitor, rules: AnyRules, game_id: str) -> Sitting:
        game = self.past_game(visitor, game_id)
        if game.rules is not rules:
            raise _not_yours()
        return Sitting(self.store, self.rooms, self.guard, visitor, game, None)

    def past_games(self, visitor: Visitor, rules: Iterable[AnyRules]) -> list[str]:
        return self.store.played_by(visitor.devices, rules)

    def past_game(self, visitor: Visitor, game_id: str) -> AnyGame:
        game = self.store.load(game_id)
        if game is None or not self.store.was_played_by(visitor.devices, game_id):
            raise _not_yours()
        return game

    def export(self, visitor: Visitor, game_id: str) -> Export:
        game = self.past_game(visitor, game_id)
        if not game.outcome:
            raise Refused("not_over", "A game can be exported once it is over.")
        return Export(game.rules, game.setup, [(e.seat, e.action) for e in game.entries])

    def take_in(self, visitor: Visitor, content: bytes) -> AnyGame:
        """Imports an exported game."""
        self.guard.spend(visitor, "new rooms and games")
        export = read_export(content)
        return self.store.create(export.rules, export.setup, [visitor.keeper], export.log)

    def delete(self, visitor: Visitor, game_id: str) -> None:
        game, room = self.past_game(visitor, game_id), self.rooms.of_game(game_id)
        if room and not game.outcome and not room.is_hosted_by(visitor):
            raise Refused("not_host", "Only the host can delete a game that is being played.")
        self.rooms.forget_game(game_id)


def _not_yours() -> Refused:
    return Refused("no_such_game", "There is no such game among those played in this browser.")
