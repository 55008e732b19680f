"""One game as this rendering of a page sees it, and the taps that act on it."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

import streamlit as st

from companion.game import Seat
from companion.rooms.access import GameAccess
from companion.rooms.room import COMPUTER
from companion.text.english import listed
from companion.ui.surface import Button, Taps, prompt


class Screen:
    """`live` is False in a replay, which shows what everybody could see and offers nothing."""

    def __init__(self, access: GameAccess, *, live: bool = True) -> None:
        self.access, self.live, self.taps = access, live, Taps()
        self.id, self.players = access.game.id, access.game.players
        self.seats = access.seats if live else ()  # those that are played on this screen
        # Others can see a screen that is passed round, or that is the room's shared one.
        on_show = (
            access.is_host
            and bool(access.room and access.room.phones)
            and not access.visitor.on_phone
        )
        self.is_shared = len(self.seats) > 1 or (on_show and bool(self.seats))
        self._legal: dict[Seat, list[Any]] = {}

    def view(self, seat: Seat = None) -> Any:
        return self.access.view(seat if self.live else None)

    def name(self, seat: Seat, otherwise: str = "") -> str:
        return otherwise if seat is None else self.players[seat]

    def names(self, seats: Iterable[int]) -> str:
        return listed([self.players[seat] for seat in seats])

    def tag(self, seat: int) -> str:
        """What the list of players says beside a name."""
        if (room := self.access.room) is None or not self.live:
            return ""
        if not room.places[seat].is_person:
            return "computer" if room.places[seat].device == COMPUTER else "removed"
        return "you" if self.seats == (seat,) else ""

    def legal_actions(self, seat: Seat) -> list[Any]:
        """None, unless this screen holds the seat."""
        if seat not in self._legal:
            self._legal[seat] = self.access.legal_actions(seat) if self.live else []
        return self._legal[seat]

    def may(self, seat: Seat, action: Any) -> bool:
        return action in self.legal_actions(seat)

    def who_may(self, action: Any) -> list[int]:
        return [seat for seat in self.seats if self.may(seat, action)]

    def act(self, seat: Seat, action: Any) -> None:
        self.access.act(seat, action)

    def tap(self, seat: Seat, action: Any) -> str:
        """A token that lapses as soon as the action would be stale."""
        moment = self.access.game.moment(seat, action)
        return self.taps.on((self.id, moment, seat, action), lambda: self.act(seat, action))

    def offer(self, seat: Seat, action: Any) -> str:
        """A token if the action is legal, else none."""
        return self.tap(seat, action) if self.may(seat, action) else ""

    def on(self, meaning: object, handler: Callable[[], object]) -> str:
        return self.taps.on((self.id, self.access.game.version, meaning), handler)

    def choice(self, topic: str, occasion: object = None) -> Any:
        """Half a move, such as a picked card. It lapses when the occasion does."""
        made_on, value = st.session_state.get(f"choice:{topic}", (None, None))
        return value if made_on == (self.id, occasion) else None

    def choose(self, topic: str, occasion: object, value: object) -> None:
        st.session_state[f"choice:{topic}"] = ((self.id, occasion), value)

    def tap_to_choose(self, topic: str, occasion: object, value: object) -> str:
        meaning = (self.id, topic, occasion, value)
        return self.taps.on(meaning, lambda: self.choose(topic, occasion, value))

    def count(self, seat: Seat, *kinds: type) -> int:
        """How many actions of these kinds the seat has made."""
        return self.access.game.count(seat, *kinds)

    def draft(self, purpose: str, seat: Seat, *kinds: type) -> str:
        """A name for the seat's next words, which changes once they have been used."""
        return f"{self.id}:{purpose}:{seat}:{self.count(seat, *kinds)}"

    def speaker(self, topic: str, seats: Sequence[int], question: str) -> int:
        """Which of these seats is at the keyboard. It asks only if there are several."""
        chosen = self.choice(topic)
        seat: int = chosen if chosen in seats else seats[0]
        if len(seats) > 1:
            buttons = [
                Button(self.name(s), self.tap_to_choose(topic, None, s), pressed=s == seat)
                for s in seats
            ]
            prompt(f"who_{topic}", "", question, buttons, self.taps)
        return seat

    def behind_curtain(self, seats: Sequence[int], occasion: object, purpose: str) -> int | None:
        """The one of these seats whose secrets may be shown now, if any.

        A screen that is passed round first asks who is holding it, once for each occasion.
        """
        if not (self.is_shared and seats):
            return next(iter(seats), None)
        if (seat := self.choice("curtain", occasion)) in seats:
            return int(seat)
        buttons = [
            Button(f"I am {self.name(s)}", self.tap_to_choose("curtain", occasion, s), primary=True)
            for s in seats
        ]
        title = f"Pass the screen to {self.name(seats[0]) if len(seats) == 1 else 'one of these'}"
        prompt("curtain", title, f"{purpose} Everyone else, look away.", buttons, self.taps)
        return None
