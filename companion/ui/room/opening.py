"""Ways into a room."""

from functools import partial

import streamlit as st

from companion.rooms.room import CODE_LENGTH
from companion.ui.identity import own_name, visitor
from companion.ui.presentation import QuickStart, game_pages
from companion.ui.routes import go
from companion.ui.services import app
from companion.ui.surface import Button, Taps, attempt, prompt


def show_room_buttons() -> None:
    def open_room(phones: bool) -> None:
        attempt(lambda: go("play", room=app().rooms.open(visitor(), phones=phones).code))

    labels = {False: "Play with friends, on one screen", True: "Host a game night, with phones"}
    for phones, label in labels.items():
        st.button(label, width="stretch", on_click=open_room, args=[phones])


def show_solo_games() -> None:
    def start(game: QuickStart) -> None:
        room = app().against_computers(
            visitor(), game.rules, own_name(), game.players, game.pick, **game.options
        )
        go("play", room=room.code)

    taps, games = Taps(), [game for pages in game_pages() for game in pages.quick_starts]
    buttons = [Button(game.label, taps.on(game.label, partial(start, game))) for game in games]
    prompt(
        "solo",
        "Against the computer",
        "It sometimes gets a card wrong. Catch it out.",
        buttons,
        taps,
    )


def show_code_form() -> None:
    def enter() -> None:
        go("play", room=app().rooms.enter(visitor(), st.session_state.get("code", "")).code)

    with (
        st.form("code_form", border=False),
        st.container(horizontal=True, vertical_alignment="bottom"),
    ):
        hint = f"{CODE_LENGTH} letters, on the host's screen"
        st.text_input("Join with a room code", key="code", placeholder=hint, autocomplete="off")
        st.form_submit_button("Join", on_click=attempt, args=[enter])
