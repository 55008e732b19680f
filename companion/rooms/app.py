"""Everything that one app process offers its visitors."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from companion.computer.referee import Referee
from companion.entry import Registry
from companion.game import AnyRules, Data, Json, Refused, Seat
from companion.llm import Chat
from companion.rooms.access import GameAccess
from companion.rooms.automatic_moves import AutomaticMoves
from companion.rooms.belongings import Kept, Profile, SavedDecks, Value, saved_deck
from companion.rooms.database import DamagedGameError, Database
from companion.rooms.exports import Export, read_export
from companion.rooms.facts import Drafts, GameFacts
from companion.rooms.jobs import MOVES, Worker
from companion.rooms.narrations import Narrations
from companion.rooms.previews import PREVIEW, Previews
from companion.rooms.records import Records
from companion.rooms.room import Room
from companion.rooms.rooms import Rooms
from companion.rooms.store import AnyGame, Store, is_game_id
from companion.rooms.summaries import summaries
from companion.rooms.token_counter import GameTokenCounter
from companion.rooms.visitor import Guard, Visitor


class App:
    def __init__(
        self,
        database: Database,
        games: Registry,
        chat: Chat | None = None,
        referees: Mapping[str, Referee] | None = None,
    ) -> None:
        """`referees`, by the name of their game, are used in place of those games' own."""
        self.games, self.chat, self.guard = games, chat, Guard()
        self.referees = {
            entry.name: (referees or {}).get(entry.name) or entry.referee(chat, None)
            for entry in games.entries
        }
        self.store = Store(database, games)
        self.changes = self.store.changes
        self.drafts: Drafts = self.store
        self.rooms, self.narrations = Rooms(self.store, self.guard), Narrations(self.store, chat)
        self.records = Records(database, self.guard)
        self._previews = Previews(self.store)
        self._automatic_moves = AutomaticMoves(self.store, self.rooms, self.referees)
        self._worker = Worker(self.store.jobs, self._work, self._give_up)

    def close(self) -> None:
        """Stops the background work, and leaves the database whole in its one file."""
        self._worker.stop()
        self.store.database.close()

    def _work(self, game_id: str, job: str) -> float | None:
        if (game := self.store.load(game_id)) is None:
            return None
        if job == MOVES:
            return self._automatic_moves.move(game)
        if job == PREVIEW:
            self._previews.read(game, self.referees[self.games.entry(game.rules).name])
        else:
            self.narrations.narrate(game, job)
        return None

    def _give_up(self, game_id: str, job: str, cause: str) -> None:
        if (game := self.store.load(game_id)) is None:
            return
        if job == MOVES:
            self._automatic_moves.give_up(game, cause)
        elif job == PREVIEW:
            self._previews.give_up(game)
        else:
            self.narrations.give_up(game, job, cause)

    def tokens_used(self, game_id: str) -> int:
        return GameTokenCounter(self.store.database, game_id).used

    def profile(self, visitor: Visitor) -> Profile:
        return Profile(self.store.database, visitor.keeper)

    def decks(self, visitor: Visitor, game: str) -> SavedDecks:
        return SavedDecks(self.store, visitor.keeper, game)

    def kept(self, owner: str, kind: type[Value], about: str = "") -> Kept[Value]:
        return Kept(self.store, owner, kind, about)

    def picked_deck(self, pick: Json) -> Json | None:
        with self.store.database.reading() as connection:
            return saved_deck(connection, pick)

    def summaries(
        self,
        visitor: Visitor,
        rules: AnyRules,
        kind: type[Data],
        summarise: Callable[[AnyGame], Data],
    ) -> list[Data]:
        """Of their finished games under these rules."""
        return summaries(self.store, self.past_games(visitor, [rules]), kind, summarise)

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
    ) -> GameFacts:
        self.guard.spend(visitor, "new rooms and games")
        return self.store.create(rules, setup, [visitor.keeper], log)

    def sit_alone(self, visitor: Visitor, rules: AnyRules, game_id: str) -> GameAccess:
        game = self._own_game(visitor, game_id)
        if game.rules is not rules or rules in self.games.table_games:
            raise _not_yours()
        return GameAccess(self.store, self.rooms, self.guard, visitor, game, None)

    def past_games(self, visitor: Visitor, rules: Iterable[AnyRules]) -> list[str]:
        return self.store.played_by(visitor.devices, rules)

    def past_game(self, visitor: Visitor, game_id: str) -> GameAccess:
        game = self._own_game(visitor, game_id)
        return GameAccess(
            self.store, self.rooms, self.guard, visitor, game, None, only_looking=True
        )

    def _own_game(self, visitor: Visitor, game_id: str) -> AnyGame:
        is_theirs = is_game_id(game_id) and self.store.was_played_by(visitor.devices, game_id)
        if not is_theirs or (game := self.store.load(game_id)) is None:
            raise _not_yours()
        return game

    def export(self, visitor: Visitor, game_id: str) -> Export:
        game = self._own_game(visitor, game_id)
        if not game.outcome:
            raise Refused("not_over", "A game can be exported once it is over.")
        return replace(_exported(game), recaps=self.narrations.recaps(game))

    def take_in(self, visitor: Visitor, content: bytes) -> GameFacts:
        """Imports an exported game. If they have it already, it only gains the recaps it lacks."""
        self.guard.spend(visitor, "new rooms and games")
        export = read_export(content, self.games)
        game = self._own_copy(visitor, export) or self.store.create(
            export.rules, export.setup, [visitor.keeper], export.log, export.dates
        )
        voices = {told.voice for told in self.narrations.recaps(game)}
        for told in export.recaps:
            if told.voice not in voices:
                self.narrations.keep(game.id, told)
        return game

    def _own_copy(self, visitor: Visitor, export: Export) -> AnyGame | None:
        for game_id in self.store.dealt_as(visitor.devices, export.rules, export.setup):
            with suppress(DamagedGameError):
                if (game := self.store.load(game_id)) and _exported(game).moves() == export.moves():
                    return game
        return None

    def delete(self, visitor: Visitor, game_id: str) -> None:
        """A damaged game can be deleted too, by anybody who played it."""
        with suppress(DamagedGameError):
            game, room = self._own_game(visitor, game_id), self.rooms.of_game(game_id)
            if room and not game.outcome and not room.is_hosted_by(visitor):
                raise Refused("not_host", "Only the host can delete a game that is being played.")
        self.rooms.forget_game(game_id)


def _exported(game: AnyGame) -> Export:
    log = [(entry.seat, entry.action) for entry in game.entries]
    return Export(game.rules, game.setup, log, dates=(game.created, game.updated))


def _not_yours() -> Refused:
    return Refused("no_such_game", "There is no such game among those played in this browser.")
