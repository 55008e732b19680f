"""The strip above a game: the room, the host's tools, and a spectator's way back to a seat."""

from collections.abc import Callable
from functools import partial

import streamlit as st

from companion.rooms.catalogue import RULES
from companion.rooms.room import COMPUTER, REMOVED, Claim, Room
from companion.rooms.rooms import HOST_AWAY
from companion.ui.room.invitation import show_invitation
from companion.ui.surface import Button, prompt, show
from companion.ui.table import Table


class Bar:
    def __init__(self, table: Table, room: Room) -> None:
        self._table, self._room, self._me = table, room, table.sitting.visitor

    def show(self) -> None:
        table, room, is_host = self._table, self._room, self._table.sitting.is_host
        facts = [RULES[room.rules].title, *[f"Room {room.code}"] * room.phones]
        if len(table.seats) == 1 and room.phones:
            facts.append(f"You are {table.name(table.seats[0])}")
        elif not table.seats and not is_host:
            facts.append("You are watching")
        opened = bool(table.choice("tools"))
        purpose = "Host gone?" if table.seats else "One of these is my seat"
        label = "Close" if opened else "Host's tools" if is_host else purpose
        toggle = Button(label, table.tap_to_choose("tools", None, not opened))
        with st.container(key="bar", gap="xsmall"):
            offered = is_host or table.seats or not table.sitting.game.outcome
            show("bar", "strip", table.taps, facts=facts, toggle=toggle if offered else None)
            for n, claim in enumerate(room.claims if is_host else ()):
                self._show_claim(n, claim)
            if opened and is_host:
                self._show_tools()
            elif opened and table.seats:
                self._show_taking_over()
            elif opened and offered:
                self._show_claiming()

    def _tap(self, meaning: object, change: Callable[[Room], Room]) -> str:
        rooms = self._table.sitting.rooms
        return self._table.taps.on(meaning, partial(rooms.change, self._room.code, change))

    def _show_claim(self, n: int, claim: Claim) -> None:
        def answer(*, granted: bool) -> str:
            change = partial(Room.settled, visitor=self._me, claim=claim, granted=granted)
            return self._tap((claim, granted), change)

        name = self._table.name(claim.seat)
        buttons = [
            Button("Hand the seat back", answer(granted=True), primary=True),
            Button("Refuse", answer(granted=False)),
        ]
        text = f"Check that {name}'s screen shows the number {claim.number}."
        prompt(f"claim{n}", f"Somebody asks for {name}'s seat", text, buttons, self._table.taps)

    def _show_taking_over(self) -> None:
        table = self._table
        take = partial(table.sitting.rooms.take_over, self._me, self._room.code)
        text = f"A player can take over once the host has been away for {HOST_AWAY // 60} minutes."
        prompt(
            "taking_over",
            "",
            text,
            [Button("Host from here", table.taps.on("host", take))],
            table.taps,
        )

    def _show_claiming(self) -> None:
        room, taps = self._room, self._table.taps
        if claim := next((c for c in room.claims if c.device == self._me.device), None):
            prompt("claiming", f"Your number is {claim.number}", "Show it to the host.")
            return
        buttons = [
            Button(name, self._tap(name, partial(Room.claimed, visitor=self._me, name=name)))
            for name in self._table.players
        ]
        prompt("claiming", "Which player are you?", "The host has to agree.", buttons, taps)

    def _show_tools(self) -> None:
        table, room, game = self._table, self._room, self._table.sitting.game
        buttons = []
        if tap := game.last_tap:
            label = f"Take back {table.name(tap.seat, 'the table')}'s last move"
            buttons.append(Button(label, table.on("take back", table.sitting.take_back)))
        if table.choice("end", game.version) or game.outcome:
            end = self._tap("end", lambda now: now.in_the_lobby(self._me))
            buttons.append(Button("Go back to the lobby", end, primary=not game.outcome))
        else:
            buttons.append(Button("End this game…", table.tap_to_choose("end", game.version, 1)))
        rows = [(name, table.tag(s), self._for(s, name)) for s, name in enumerate(table.players)]
        tools, invitation = st.columns([3, 2]) if room.phones else (st.container(), None)
        with tools:
            show("tools", "tools", table.taps, rows=rows, buttons=buttons, phones=room.phones)
        if invitation:
            with invitation:
                show_invitation(room.code)

    def _for(self, seat: int, name: str) -> list[Button]:
        table, game, device = self._table, self._table.sitting.game, self._room.places[seat].device
        if game.outcome:
            return []
        skip = table.on(("skip", seat), partial(table.sitting.skip, seat))
        remove = self._tap((name, "out"), lambda now: now.without(self._me, name))
        stand_in = self._tap((name, COMPUTER), lambda now: now.left_to_computer(self._me, name))
        return [
            Button("Skip", skip if seat in game.waiting_for else ""),
            Button("Let the computer play", stand_in if device != COMPUTER else ""),
            Button("Remove", remove if device != REMOVED else ""),
        ]
