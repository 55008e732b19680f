"""The strip above a game: the room, the host's tools, and a spectator's way back to a seat."""

from collections.abc import Callable
from functools import partial

import streamlit as st

from companion.registry import GAMES
from companion.rooms.room import COMPUTER, REMOVED, Room
from companion.ui.presentation import presentation
from companion.ui.room.invitation import show_invitation
from companion.ui.room.recovery import Recovery
from companion.ui.screen import Screen
from companion.ui.services import app
from companion.ui.surface import Button, note, prompt, show

RECENT = 40  # moves, for which a take-back or a failure is still news


class Bar:
    def __init__(self, screen: Screen, room: Room) -> None:
        self._screen, self._room, self._me = screen, room, screen.access.visitor

    def show(self) -> None:
        screen, room, is_host = self._screen, self._room, self._screen.access.is_host
        facts = [GAMES.rules[room.rules].title]
        if room.phones:
            facts.append(f"Room {room.code}")
        if len(screen.seats) == 1 and room.phones:
            facts.append(f"You are {screen.name(screen.seats[0])}")
        elif not screen.seats and not is_host:
            facts.append("You are watching")
        standing = (is_host, bool(screen.seats))  # it closes once it has done its job
        opened = bool(screen.choice("tools", standing))
        recovery = Recovery(room, self._me, screen.taps)
        label = "Close" if opened else "Host's tools" if is_host else recovery.label
        toggle = Button(label, screen.tap_to_choose("tools", standing, not opened))
        with st.container(key="bar", gap="xsmall"):
            offered = is_host or screen.seats or not screen.access.game.outcome
            show("bar", "strip", screen.taps, facts=facts, toggle=toggle if offered else None)
            if is_host:
                recovery.show_requests()
            if opened and is_host:
                self._show_tools()
            elif opened and offered:
                recovery.show_offer()
            self._show_take_backs()
            self._show_failure()

    def _tap(self, meaning: object, change: Callable[[Room], Room]) -> str:
        return self._screen.taps.on(meaning, partial(app().rooms.change, self._room.code, change))

    def _show_take_backs(self) -> None:
        """A move may have shown somebody a card, so every screen is told until it says it knows."""
        screen, game = self._screen, self._screen.access.game
        since = max(screen.choice("taken back") or 0, game.version - RECENT)
        news = [undone for undone in game.cancelled if undone.version > since]
        if not news or game.outcome or sum(place.is_person for place in self._room.places) < 2:
            return
        caption = presentation(game.rules.name).caption
        moves = [caption(screen.name(u.seat, "The table"), u.action, u.view) for u in news]
        text = " ".join(f"“{move.rstrip('.')}.”" for move in moves)
        title = f"The host took back {'a move' if len(news) == 1 else f'{len(news)} moves'}"
        known = Button("Got it", screen.tap_to_choose("taken back", None, news[-1].version))
        prompt(
            "taken_back", title, f"{text} Whatever that showed has been seen.", [known], screen.taps
        )

    def _show_failure(self) -> None:
        game = self._screen.access.game
        if failure := game.failure_since(game.version - RECENT):
            note(failure, "failure", "info")

    def _show_tools(self) -> None:
        screen, room, game = self._screen, self._room, self._screen.access.game
        buttons = []
        for seat in screen.access.last_tapped():
            label = f"Take back {screen.name(seat, 'the table')}'s last move"
            buttons.append(Button(label, screen.on("take back", screen.access.take_back)))
        if screen.choice("end", game.version) or game.outcome:
            end = screen.taps.on((game.id, "end"), screen.access.go_to_the_lobby)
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
            Button(
                "Skip",
                skip if seat in game.waiting_for else "",
                confirm=f"Go on without waiting for {name}?",
            ),
            Button(
                "Let the computer play",
                stand_in if device != COMPUTER else "",
                confirm=f"Give {name}'s seat to the computer?",
            ),
            Button(
                "Remove",
                remove if device != REMOVED else "",
                confirm=f"Remove {name}? Their moves are skipped for the rest of this game.",
            ),
        ]
