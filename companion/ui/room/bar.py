"""The strip above a game: the room, the host's tools, and a spectator's way back to a seat."""

from collections.abc import Callable
from functools import partial

import streamlit as st

from companion.registry import GAMES
from companion.rooms.room import COMPUTER, REMOVED, Room, SeatRequest
from companion.rooms.rooms import HOST_AWAY
from companion.ui.room.invitation import show_invitation
from companion.ui.screen import Screen
from companion.ui.surface import Button, prompt, show


class Bar:
    def __init__(self, screen: Screen, room: Room) -> None:
        self._screen, self._room, self._me = screen, room, screen.access.visitor

    def show(self) -> None:
        screen, room, is_host = self._screen, self._room, self._screen.access.is_host
        facts = [GAMES.rules[room.rules].title, *[f"Room {room.code}"] * room.phones]
        if len(screen.seats) == 1 and room.phones:
            facts.append(f"You are {screen.name(screen.seats[0])}")
        elif not screen.seats and not is_host:
            facts.append("You are watching")
        opened = bool(screen.choice("tools"))
        purpose = "Host gone?" if screen.seats else "One of these is my seat"
        label = "Close" if opened else "Host's tools" if is_host else purpose
        toggle = Button(label, screen.tap_to_choose("tools", None, not opened))
        with st.container(key="bar", gap="xsmall"):
            offered = is_host or screen.seats or not screen.access.game.outcome
            show("bar", "strip", screen.taps, facts=facts, toggle=toggle if offered else None)
            for n, claim in enumerate(room.claims if is_host else ()):
                self._show_claim(n, claim)
            if opened and is_host:
                self._show_tools()
            elif opened and screen.seats:
                self._show_taking_over()
            elif opened and offered:
                self._show_claiming()

    def _tap(self, meaning: object, change: Callable[[Room], Room]) -> str:
        rooms = self._screen.access.rooms
        return self._screen.taps.on(meaning, partial(rooms.change, self._room.code, change))

    def _show_claim(self, n: int, claim: SeatRequest) -> None:
        def answer(*, granted: bool) -> str:
            change = partial(Room.settled, visitor=self._me, claim=claim, granted=granted)
            return self._tap((claim, granted), change)

        name = self._screen.name(claim.seat)
        buttons = [
            Button("Hand the seat back", answer(granted=True), primary=True),
            Button("Refuse", answer(granted=False)),
        ]
        text = f"Check that {name}'s screen shows the number {claim.number}."
        prompt(f"claim{n}", f"Somebody asks for {name}'s seat", text, buttons, self._screen.taps)

    def _show_taking_over(self) -> None:
        screen = self._screen
        take = partial(screen.access.rooms.take_over, self._me, self._room.code)
        text = f"A player can take over once the host has been away for {HOST_AWAY // 60} minutes."
        prompt(
            "taking_over",
            "",
            text,
            [Button("Host from here", screen.taps.on("host", take))],
            screen.taps,
        )

    def _show_claiming(self) -> None:
        room, taps = self._room, self._screen.taps
        if claim := next((c for c in room.claims if c.device == self._me.device), None):
            prompt("claiming", f"Your number is {claim.number}", "Show it to the host.")
            return
        buttons = [
            Button(name, self._tap(name, partial(Room.claimed, visitor=self._me, name=name)))
            for name in self._screen.players
        ]
        prompt("claiming", "Which player are you?", "The host has to agree.", buttons, taps)

    def _show_tools(self) -> None:
        screen, room, game = self._screen, self._room, self._screen.access.game
        buttons = []
        if tap := game.last_tap:
            label = f"Take back {screen.name(tap.seat, 'the table')}'s last move"
            buttons.append(Button(label, screen.on("take back", screen.access.take_back)))
        if screen.choice("end", game.version) or game.outcome:
            end = self._tap("end", lambda now: now.in_the_lobby(self._me))
            buttons.append(Button("Go back to the lobby", end, primary=not game.outcome))
        else:
            buttons.append(Button("End this game…", screen.tap_to_choose("end", game.version, 1)))
        rows = [(name, screen.tag(s), self._for(s, name)) for s, name in enumerate(screen.players)]
        tools, invitation = st.columns([3, 2]) if room.phones else (st.container(), None)
        with tools:
            show("tools", "tools", screen.taps, rows=rows, buttons=buttons, phones=room.phones)
        if invitation:
            with invitation:
                show_invitation(room.code)

    def _for(self, seat: int, name: str) -> list[Button]:
        screen, game, device = (
            self._screen,
            self._screen.access.game,
            self._room.places[seat].device,
        )
        if game.outcome:
            return []
        skip = screen.on(("skip", seat), partial(screen.access.skip, seat))
        remove = self._tap((name, "out"), lambda now: now.without(self._me, name))
        stand_in = self._tap((name, COMPUTER), lambda now: now.left_to_computer(self._me, name))
        return [
            Button("Skip", skip if seat in game.waiting_for else ""),
            Button("Let the computer play", stand_in if device != COMPUTER else ""),
            Button("Remove", remove if device != REMOVED else ""),
        ]
