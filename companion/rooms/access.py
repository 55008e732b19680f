"""One visitor at one game. Pages get at a game only through this, so it alone decides who may
see and do what."""

from dataclasses import dataclass, replace
from typing import Any

from companion.game import Refused, Seat
from companion.rooms.facts import Drafts, GameFacts
from companion.rooms.log import Entry
from companion.rooms.previews import Preview, Previews
from companion.rooms.room import Room
from companion.rooms.rooms import Rooms
from companion.rooms.store import AnyGame, Store
from companion.rooms.visitor import Guard, Visitor

_MOVED_ON = "The room has moved on to another game."


@dataclass(frozen=True)
class GameAccess:
    _store: Store
    _rooms: Rooms
    _guard: Guard
    visitor: Visitor
    _game: AnyGame
    room: Room | None  # None for a game that one person plays alone
    only_looking: bool = False  # back at a game, as the whole table saw it

    @property
    def game(self) -> GameFacts:
        return self._game

    @property
    def drafts(self) -> Drafts:
        return self._store

    @property
    def is_host(self) -> bool:
        if self.only_looking:
            return False
        return self.room is None or self.room.is_hosted_by(self.visitor)

    @property
    def seats(self) -> tuple[int, ...]:
        if self.only_looking:
            return ()
        if self.room is None:
            return tuple(range(len(self._game.players)))
        return self.room.seats_of(self.visitor)

    def holds(self, seat: Seat) -> bool:
        if seat is not None:
            return seat in self.seats
        rules, state = self._game.rules, self._game.state
        return self.is_host or any(rules.speaks_for_table(state, own) for own in self.seats)

    def view(self, seat: Seat) -> Any:
        return self._game.view(seat if seat in self.seats else None)

    def legal_actions(self, seat: Seat) -> list[Any]:
        return self._game.legal_actions(seat) if self.holds(seat) else []

    def moves(self) -> list[Entry[Any]]:
        """Those of their own seats and, once the game is over, all that an export would hold."""
        rules, is_over = self._game.rules, bool(self._game.outcome)
        held = {None, *self.seats} if self.room is None and not self.only_looking else {*self.seats}
        return [
            entry
            for entry in self._game.entries
            if entry.seat in held or (is_over and not rules.is_confidential(entry.action))
        ]

    def last_tapped(self) -> list[Seat]:
        """Whose move a take-back would cancel, if anybody's."""
        return [tap.seat] if (tap := self._game.last_tap) else []

    def finished(self) -> AnyGame:
        """The whole game, since its end shows every secret."""
        if not self._game.outcome:
            raise Refused("not_over", "This game is not over.")
        return self._game

    def replay(self) -> list[tuple[Seat, Any, "GameAccess"]]:
        """The deal and each move, with the table as it then was.

        Nothing, while the game is in play and may have shown cards that are to be remembered.
        """
        game, rules = self._game, self._game.rules
        if not (game.outcome or rules.hides_nothing_past) and self._rooms.of_game(game.id):
            return []
        steps = (step for step in game.steps() if not rules.is_confidential(step.action))
        moves = [
            (None, None, rules.start(game.setup)),
            *((s.seat, s.action, s.after) for s in steps),
        ]
        return [
            (seat, action, replace(self, _game=replace(game, state=state), only_looking=True))
            for seat, action, state in moves
        ]

    def latest_version(self) -> int | None:
        return self._store.version(self._game.id)

    def act(self, seat: Seat, action: Any) -> None:
        if not self._now().holds(seat):
            raise Refused("not_your_seat", "That seat is not yours.")
        if self._game.rules.makes_request(action):
            self._guard.spend(self.visitor, "rulings")
        self._store.act(self._game, seat, action)

    def skip(self, seat: int) -> None:
        self._check_host()
        if seat not in self._game.waiting_for:
            raise Refused("not_waiting", "The game is not waiting for that player.")
        self._store.act(self._game, seat, self._game.rules.skip(self._game.state, seat))

    def take_back(self) -> None:
        self._check_host()
        self._store.take_back(self._game)

    def go_to_the_lobby(self) -> None:
        """Ends this game, and never a later one that another tab has begun."""

        def leave(room: Room) -> Room:
            if room.game not in (None, self._game.id):
                raise Refused("stale", _MOVED_ON)
            return room.in_the_lobby(self.visitor)

        if self.room:
            self._rooms.change(self.room.code, leave)

    def preview(self) -> Preview:
        return Previews(self._store).latest(self._game.id)

    def ask_for_preview(self, text: str) -> None:
        if text != self.preview().asked:
            self._guard.spend(self.visitor, "drafts to light")
            Previews(self._store).ask(self._game.id, text)

    def _check_host(self) -> None:
        if not self._now().is_host:
            raise Refused("not_host", "Only the host can do that.")

    def _now(self) -> "GameAccess":
        """The page may be older than a change of seats."""
        if self.room is None:
            return self
        if (room := self._rooms.of_game(self._game.id)) is None:
            raise Refused("stale", _MOVED_ON)
        return replace(self, room=room)
