"""Ways back, in the lobby and in a game: to a seat that was lost, and to a room with no host."""

from collections.abc import Callable
from functools import partial

from companion.rooms.room import Room, SeatRequest
from companion.rooms.rooms import HOST_AWAY
from companion.rooms.visitor import Visitor
from companion.ui.services import app
from companion.ui.surface import Button, Taps, prompt

MY_SEAT, HOST_GONE = "One of these is my seat", "Host gone?"


class Recovery:
    def __init__(self, room: Room, me: Visitor, taps: Taps) -> None:
        self._room, self._me, self._taps = room, me, taps

    @property
    def label(self) -> str:
        """Of the button that opens `show_offer`."""
        return HOST_GONE if self._room.seats_of(self._me) else MY_SEAT

    def show_offer(self) -> None:
        """For anybody but the host."""
        if self._room.seats_of(self._me):
            self._show_taking_over()
        else:
            self._show_asking()

    def show_requests(self) -> None:
        """For the host."""
        for n, request in enumerate(self._room.claims):
            name = self._room.places[request.seat].name
            buttons = [
                Button("Hand the seat back", self._answer(request, granted=True), primary=True),
                Button("Refuse", self._answer(request, granted=False)),
            ]
            text = f"Check that {name}'s screen shows the number {request.number}."
            prompt(f"claim{n}", f"Somebody asks for {name}'s seat", text, buttons, self._taps)

    def _tap(self, meaning: object, change: Callable[[Room], Room]) -> str:
        return self._taps.on(meaning, partial(app().rooms.change, self._room.code, change))

    def _answer(self, request: SeatRequest, *, granted: bool) -> str:
        change = partial(Room.settled, visitor=self._me, claim=request, granted=granted)
        return self._tap((request, granted), change)

    def _show_taking_over(self) -> None:
        take = self._taps.on("take over", partial(app().rooms.take_over, self._me, self._room.code))
        text = f"A player can take over once the host has been away for {HOST_AWAY // 60} minutes."
        prompt("taking_over", "", text, [Button("Host from here", take)], self._taps)

    def _show_asking(self) -> None:
        room, me = self._room, self._me
        if request := next((r for r in room.claims if r.device == me.device), None):
            prompt("claiming", f"Your number is {request.number}", "Show it to the host.")
            return
        buttons = [
            Button(name, self._tap(("claim", name), partial(Room.claimed, visitor=me, name=name)))
            for name in (place.name for place in room.places)
        ]
        prompt("claiming", "Which player are you?", "The host has to agree.", buttons, self._taps)
