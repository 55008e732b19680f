"""Everything that one app process offers its visitors."""

from collections.abc import Iterable, Sequence
from typing import Any

from companion.game import AnyRules, Json, Refused, Seat
from companion.games.crimebox.arbiter.arbiter import Arbiter
from companion.games.crimebox.practice.coach import LIGHTS, Lights
from companion.rooms.access import GameAccess
from companion.rooms.automatic_moves import AutomaticMoves
from companion.rooms.database import Database
from companion.rooms.exports import Export, read_export
from companion.rooms.jobs import MOVES, Worker
from companion.rooms.narrations import Narrations
from companion.rooms.room import Room
from companion.rooms.rooms import Rooms
from companion.rooms.store import AnyGame, Store
from companion.rooms.visitor import Guard, Visitor


class App:
    def __init__(self, database: Database, arbiter: Arbiter) -> None:
        self.store, self.arbiter, self.guard = Store(database), arbiter, Guard()
        self.rooms = Rooms(self.store, self.guard)
        self._automatic_moves = AutomaticMoves(self.store, self.rooms, arbiter)
        self.narrations, self.lights = Narrations(self.store, arbiter), Lights(self.store, arbiter)
        self._worker = Worker(self.store.jobs, self._work)

    def close(self) -> None:
        self._worker.stop()

    def _work(self, game_id: str, job: str) -> float | None:
        if (game := self.store.load(game_id)) is None:
            return None
        if job == MOVES:
            return self._automatic_moves.move(game)
        if job == LIGHTS:
            self.lights.read(game)
        else:
            self.narrations.narrate(game, job)
        return None

    def light(self, visitor: Visitor, game_id: str) -> None:
        """Has a practice draft read, if a sentence has been finished since the last time."""
        if self.lights.latest(game_id)[1]:
            self.guard.spend(visitor, "drafts to light")
            self.store.ask_for(game_id, LIGHTS)

    def against_computers(
        self,
        visitor: Visitor,
        rules: AnyRules,
        name: str,
        players: int,
        pick: Any = None,
        **options: Any,
    ) -> Room:
        """A started room for one person, with computer players in the other seats."""

        def seat(room: Room) -> Room:
            room = room.playing(visitor, rules.name, options).joined_by(visitor, name)
            for _ in range(players - 1):
                room = room.with_computer(visitor)
            return room.picked(visitor, name, pick)

        lobby = self.rooms.change(self.rooms.open(visitor, phones=False).code, seat)
        return self.rooms.start(visitor, lobby)

    def sit(self, visitor: Visitor, room: Room) -> GameAccess | None:
        """None while the room is in its lobby."""
        game = self.store.load(room.game) if room.game else None
        return GameAccess(self.store, self.rooms, self.guard, visitor, game, room) if game else None

    def begin_alone(
        self, visitor: Visitor, rules: AnyRules, setup: Json, log: Sequence[tuple[Seat, Any]] = ()
    ) -> AnyGame:
        self.guard.spend(visitor, "new rooms and games")
        return self.store.create(rules, setup, [visitor.keeper], log)

    def sit_alone(self, visitor: Visitor, rules: AnyRules, game_id: str) -> GameAccess:
        game = self.past_game(visitor, game_id)
        if game.rules is not rules:
            raise _not_yours()
        return GameAccess(self.store, self.rooms, self.guard, visitor, game, None)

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
        log = [(entry.seat, entry.action) for entry in game.entries]
        return Export(game.rules, game.setup, log, self.narrations.recaps(game))

    def take_in(self, visitor: Visitor, content: bytes) -> AnyGame:
        """Imports an exported game."""
        self.guard.spend(visitor, "new rooms and games")
        export = read_export(content)
        game = self.store.create(export.rules, export.setup, [visitor.keeper], export.log)
        for told in export.recaps:
            self.narrations.keep(game.id, told)
        return game

    def delete(self, visitor: Visitor, game_id: str) -> None:
        game, room = self.past_game(visitor, game_id), self.rooms.of_game(game_id)
        if room and not game.outcome and not room.is_hosted_by(visitor):
            raise Refused("not_host", "Only the host can delete a game that is being played.")
        self.rooms.forget_game(game_id)


def _not_yours() -> Refused:
    return Refused("no_such_game", "There is no such game among those played in this browser.")
