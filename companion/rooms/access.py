"""One visitor at one game. Pages get at a game only through this, so it alone decides who may
see and do what."""

from dataclasses import dataclass
from typing import Any

from companion.game import Refused, Seat
from companion.rooms.previews import Preview, Previews
from companion.rooms.room import Room
from companion.rooms.rooms import Rooms
from companion.rooms.store import AnyGame, Store
from companion.rooms.visitor import Guard, Visitor


@dataclass(frozen=True)
class GameAccess:
    store: Store
    rooms: Rooms
    guard: Guard
    visitor: Visitor
    game: AnyGame
    room: Room | None  # None for a game that one person plays alone

    @property
    def is_host(self) -> bool:
        return self.room is None or self.room.is_hosted_by(self.visitor)

    @property
    def seats(self) -> tuple[int, ...]:
        if self.room is None:
            return tuple(range(len(self.game.players)))
        return self.room.seats_of(self.visitor)

    def holds(self, seat: Seat) -> bool:
        if seat is not None:
            return seat in self.seats
        rules, state = self.game.rules, self.game.state
        return self.is_host or any(rules.speaks_for_table(state, own) for own in self.seats)

    def view(self, seat: Seat) -> Any:
        return self.game.view(seat if seat in self.seats else None)

    def legal_actions(self, seat: Seat) -> list[Any]:
        return self.game.legal_actions(seat) if self.holds(seat) else []

    def act(self, seat: Seat, action: Any) -> None:
        if not self._now().holds(seat):
            raise Refused("not_your_seat", "That seat is not yours.")
        if self.game.rules.makes_request(action):
            self.guard.spend(self.visitor, "rulings")
        self.store.act(self.game, seat, action)

    def skip(self, seat: int) -> None:
        self._check_host()
        if seat not in self.game.waiting_for:
            raise Refused("not_waiting", "The game is not waiting for that player.")
        self.store.act(self.game, seat, self.game.rules.skip(self.game.state, seat))

    def take_back(self) -> None:
        self._check_host()
        self.store.take_back(self.game)

    def preview(self) -> Preview:
        return Previews(self.store).latest(self.game.id)

    def ask_for_preview(self, text: str) -> None:
        if text != self.preview().asked:
            self.guard.spend(self.visitor, "drafts to light")
            Previews(self.store).ask(self.game.id, text)

    def _check_host(self) -> None:
        if room := self._now().room:
            room.check_host(self.visitor)

    def _now(self) -> "GameAccess":
        """The page may be older than a change of seats."""
        if self.room is None:
            return self
        if (room := self.rooms.of_game(self.game.id)) is None:
            raise Refused("stale", "The room has moved on to another game.")
        return GameAccess(self.store, self.rooms, self.guard, self.visitor, self.game, room)
