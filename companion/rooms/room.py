"""A room: who hosts, who sits where, and what is to be played. Each change gives a new Room."""

import re
import secrets
from dataclasses import dataclass, field, replace
from typing import Any

from companion.computer.player import COMPUTER_NAMES
from companion.game import Json, Refused
from companion.rooms.names import appearance, new_name
from companion.rooms.visitor import Visitor

COMPUTER = "computer"  # in place of a device
REMOVED = "removed"
CODE_LETTERS, CODE_LENGTH = "BCDFGHJKLMNPQRSTVWXZ", 5  # no vowels, so no words
MOST_SEATS = 8


def new_code() -> str:
    return "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))


def tidy_code(typed: str) -> str:
    return re.sub("[^A-Z]", "", typed.upper())[: CODE_LENGTH + 1]


@dataclass(frozen=True)
class Place:
    name: str
    device: str
    pick: Any = None  # a role, or a deck

    @property
    def is_person(self) -> bool:
        return self.device not in (COMPUTER, REMOVED)


@dataclass(frozen=True)
class SeatRequest:
    """Somebody on another device says that a seat is theirs."""

    seat: int
    device: str

    @property
    def number(self) -> str:
        """Shown to both, so that the host can tell whose phone is asking."""
        return f"{int(self.device[:8], 16) % 10_000:04}"


@dataclass(frozen=True)
class Room:
    code: str
    host: str  # a device; empty until somebody takes the room on
    phones: bool  # whether the code lets others in
    rules: str = ""
    options: Json = field(default_factory=dict)
    places: tuple[Place, ...] = ()
    claims: tuple[SeatRequest, ...] = ()
    game: str | None = None  # None in the lobby
    version: int = 0
    page: str = ""  # where its code leads in place of a lobby; the options are then that page's

    def is_hosted_by(self, visitor: Visitor) -> bool:
        return self.host in visitor.devices

    def seats_of(self, visitor: Visitor) -> tuple[int, ...]:
        return tuple(n for n, place in enumerate(self.places) if place.device in visitor.devices)

    def seats_with(self, device: str) -> tuple[int, ...]:
        return tuple(n for n, place in enumerate(self.places) if place.device == device)

    def holder_of(self, pick: Any) -> str | None:
        return next((p.name for p in self.places if pick is not None and p.pick == pick), None)

    def check_host(self, visitor: Visitor) -> None:
        if not self.is_hosted_by(visitor):
            raise Refused("not_host", "Only the host can do that.")

    def hosted_by(self, visitor: Visitor) -> "Room":
        if self.host and not self.is_hosted_by(visitor):
            raise Refused("has_host", "This room has a host already.")
        return replace(self, host=visitor.device)

    def joined_by(self, visitor: Visitor, name: str) -> "Room":
        """The host's screen may hold any number of players, and a phone holds one."""
        if self.is_hosted_by(visitor):
            return self._with(Place(name, self.host))
        if self.seats_of(visitor):
            raise Refused("seated", "You have a seat already.")
        return self._with(Place(name, visitor.device))

    def with_computer(self, visitor: Visitor) -> "Room":
        self.check_host(visitor)
        taken = {appearance(place.name) for place in self.places}
        name = next(name for name in COMPUTER_NAMES if appearance(name) not in taken)
        return self._with(Place(name, COMPUTER))

    def _with(self, place: Place) -> "Room":
        self._check_lobby()
        if len(self.places) >= MOST_SEATS:
            raise Refused("room_full", f"All {MOST_SEATS} seats are taken, but you can watch.")
        name = new_name(place.name, (other.name for other in self.places))
        return replace(self, places=(*self.places, replace(place, name=name)))

    def playing(self, visitor: Visitor, rules: str, options: Json) -> "Room":
        self.check_host(visitor)
        self._check_lobby()
        places = tuple(p if rules == self.rules else replace(p, pick=None) for p in self.places)
        return replace(self, rules=rules, options=options, places=places)

    def picked(self, visitor: Visitor, name: str, pick: Any, *, exclusive: bool = False) -> "Room":
        self._check_lobby()
        if exclusive and (holder := self.holder_of(pick)) not in (None, name):
            raise Refused("pick_taken", f"{holder} has that one. Pick another.")
        return self._changed(self._own_or_hosted(visitor, name), pick=pick)

    def without(self, visitor: Visitor, name: str) -> "Room":
        """In the lobby the seat goes. In a game it stays, and is skipped from then on."""
        seat = self._own_or_hosted(visitor, name)
        if self.game is None:
            return replace(self, places=(*self.places[:seat], *self.places[seat + 1 :]), claims=())
        return self._vacated(seat, REMOVED)

    def left_to_computer(self, visitor: Visitor, name: str) -> "Room":
        return self._vacated(self._own_or_hosted(visitor, name), COMPUTER)

    def _vacated(self, seat: int, device: str) -> "Room":
        room = self._changed(seat, device=device)
        if not any(place.is_person for place in room.places):
            raise Refused("last_player", "That is the last player. End the game instead.")
        return room

    def claimed(self, visitor: Visitor, name: str) -> "Room":
        if self.seats_of(visitor):
            raise Refused("seated", "You have a seat already.")
        others = [claim for claim in self.claims if claim.device != visitor.device]
        claims = (*others, SeatRequest(self._seat(name), visitor.device))
        return replace(self, claims=claims[-MOST_SEATS:])

    def settled(self, visitor: Visitor, claim: SeatRequest, *, granted: bool) -> "Room":
        self.check_host(visitor)
        if claim not in self.claims:
            raise Refused("no_such_claim", "That request has been settled already.")
        room = replace(self, claims=tuple(other for other in self.claims if other != claim))
        return room._changed(claim.seat, device=claim.device) if granted else room

    def in_the_lobby(self, visitor: Visitor) -> "Room":
        """Ready for another game, which the next player begins."""
        self.check_host(visitor)
        if self.game is None:
            return self
        staying = [p for p in (*self.places[1:], *self.places[:1]) if p.device != REMOVED]
        return replace(self, game=None, places=tuple(staying), claims=())

    def _check_lobby(self) -> None:
        if self.game is not None:
            raise Refused("started", "The game has started. You can watch, and join the next.")

    def _seat(self, name: str) -> int:
        """Seats shift as people come and go, so a tap names its player."""
        for seat, place in enumerate(self.places):
            if place.name == name:
                return seat
        raise Refused("no_such_player", "That player has left the room.")

    def _own_or_hosted(self, visitor: Visitor, name: str) -> int:
        if (seat := self._seat(name)) not in self.seats_of(visitor):
            self.check_host(visitor)
        return seat

    def _changed(self, seat: int, **changes: Any) -> "Room":
        place = replace(self.places[seat], **changes)
        return replace(self, places=(*self.places[:seat], place, *self.places[seat + 1 :]))
