"""A room before the game: who plays, and what."""

from collections.abc import Callable
from functools import partial

import streamlit as st

from companion.game import NAME_LIMIT
from companion.registry import GAMES
from companion.rooms.room import COMPUTER, Place, Room
from companion.ui.frame import narrow
from companion.ui.identity import visitor
from companion.ui.presentation import pages_of, presentation
from companion.ui.room.invitation import show_invitation
from companion.ui.room.recovery import Recovery
from companion.ui.services import app
from companion.ui.surface import Button, Taps, attempt, prompt, show


class Lobby:
    def __init__(self, room: Room) -> None:
        self._room, self._me, self._taps = room, visitor(), Taps()
        self._is_host, self._seats = room.is_hosted_by(self._me), room.seats_of(self._me)

    def show(self) -> None:
        room = self._room
        with narrow(1100):
            people, games = st.columns([5, 6], gap="large")
        with people:
            with st.container():
                if room.phones and self._is_host:
                    show_invitation(room.code)
                else:
                    self._show_greeting()
            with st.container():
                if not self._seats and not self._is_host:
                    self._show_name_form("Your name", "Join")
            self._show_places()
            with st.container():
                self._show_recovery()
            if self._is_host:
                self._show_name_form("Add a player on this screen", "Add")
                add = self._tap(("computer", len(room.places)), lambda r: r.with_computer(self._me))
                prompt(
                    "computer", "", buttons=[Button("Add a computer player", add)], taps=self._taps
                )
        with games:
            self._show_games()

    def _tap(self, meaning: object, change: Callable[[Room], Room]) -> str:
        return self._taps.on(meaning, partial(app().rooms.change, self._room.code, change))

    def _start(self) -> None:
        """Options that the lobby does not offer, left from a game against the computer, go."""
        room, me, rooms = self._room, self._me, app().rooms
        options = {k: v for k, v in room.options.items() if k in presentation(room.rules).options}
        options |= pages_of(room.rules).deck_options()
        if options != room.options:
            rooms.change(room.code, lambda now: now.playing(me, room.rules, options))
        rooms.start(me, room)

    def _show_greeting(self) -> None:
        room, buttons = self._room, []
        if self._is_host:
            title, text = "Who is playing?", "Everyone shares this screen."
        elif self._seats:
            title = f"You are in, {room.places[self._seats[0]].name}"
            text = f"Room {room.code}. The game begins when the host starts it."
        else:
            title, text = f"Room {room.code}", "Give a name to play, or stay and watch."
        if not room.host:
            hosting = self._tap("host", lambda now: now.hosted_by(self._me))
            buttons = [Button("Nobody is hosting yet: host from here", hosting)]
        prompt("greeting", title, text, buttons, self._taps)

    def _show_recovery(self) -> None:
        recovery = Recovery(self._room, self._me, self._taps)
        if self._is_host:
            recovery.show_requests()
        elif self._room.host and self._room.places:
            offer = (self._room.code, recovery.label)  # it closes once they have a seat
            opened = st.session_state.get("recovering") == offer
            toggle = partial(st.session_state.update, recovering=None if opened else offer)
            button = Button(
                "Close" if opened else recovery.label, self._taps.on((offer, opened), toggle)
            )
            prompt("recovery", "", buttons=[button], taps=self._taps)
            if opened:
                recovery.show_offer()

    def _show_name_form(self, label: str, button: str) -> None:
        def join() -> None:
            name = st.session_state.get("name", "")
            app().rooms.change(self._room.code, lambda now: now.joined_by(self._me, name))
            st.session_state["name"] = ""

        with (
            st.form("name_form", border=False),
            st.container(horizontal=True, vertical_alignment="bottom"),
        ):
            st.text_input(label, key="name", max_chars=NAME_LIMIT, autocomplete="off")
            st.form_submit_button(
                button,
                on_click=attempt,
                args=[join],
                type="secondary" if self._is_host else "primary",
            )

    def _show_places(self) -> None:
        rows = [self._row(seat, place) for seat, place in enumerate(self._room.places)]
        show("places", "places", self._taps, rows=rows, phones=self._room.phones)

    def _row(self, seat: int, place: Place) -> dict[str, object]:
        me, name, shown = self._me, place.name, presentation(self._room.rules)
        own, picks = seat in self._seats, shown.picks()
        may_change = own or self._is_host

        def choice(label: str, pick: object) -> Button:
            exclusive = shown.exclusive_picks
            change = partial(Room.picked, visitor=me, name=name, pick=pick, exclusive=exclusive)
            is_taken = exclusive and self._room.holder_of(pick) not in (None, name)
            tap = self._tap((name, label), change)  # a tap that comes too late is told why
            return Button(label, "" if is_taken else tap, pressed=pick == place.pick)

        choices = [choice(label, pick) for label, pick in picks if may_change]
        tag = "computer" if place.device == COMPUTER else ""
        if own and self._room.phones:
            tag = "on this screen" if self._is_host else "you"
        picked = next((label for label, pick in picks if pick == place.pick), "")
        leave = self._tap((name, "out"), lambda now: now.without(me, name)) if may_change else ""
        return {
            "name": name,
            "tag": tag,
            "picked": (picked or shown.name_pick(place.pick)) if picks else "",
            "choices": choices,
            "remove": Button("Remove" if self._is_host else "Leave", leave),
        }

    def _show_games(self) -> None:
        room, me, rules = self._room, self._me, GAMES.rules[self._room.rules]

        def choose(name: str, **options: int) -> str:
            def change(now: Room) -> Room:
                return now.playing(
                    me, name, now.options | options if name == now.rules else options
                )

            return self._tap((name, options), change) if self._is_host else ""

        options = {
            option.label: [
                Button(str(n), choose(room.rules, **{key: n}), pressed=n == chosen)
                for chosen in [room.options.get(key, option.default)]
                for n in (option.values if self._is_host else [chosen])
            ]
            for key, option in presentation(room.rules).options.items()
        }
        if self._is_host and (decks := pages_of(room.rules).deck_buttons(self._taps)):
            options["Deal from"] = decks
        count = len(room.places)
        start = self._taps.on("start", self._start)
        show(
            "games",
            "games",
            self._taps,
            games=[
                (each, presentation(each.name), choose(each.name))
                for each in (GAMES.table_games if self._is_host else [rules])
            ],
            chosen=rules,
            link=presentation(rules.name).link,
            options=options,
            hosting=self._is_host,
            count=count,
            start=start if rules.fewest <= count <= rules.most else "",
        )
