"""Ways into a room."""

from functools import partial

import streamlit as st

from companion.rooms.room import CODE_LENGTH
from companion.ui.identity import own_name, visitor
from companion.ui.presentation import QuickStart, game_pages, pages_of, presentation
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
    def start(game: QuickStart, pick: object) -> None:
        options = game.options | pages_of(game.rules.name).deck_options()
        room = app().against_computers(
            visitor(), game.rules, own_name(), game.players, pick, **options
        )
        st.session_state.pop("solo_game", None)
        go("play", room=room.code)

    taps, games = Taps(), [game for pages in game_pages() for game in pages.quick_starts]
    asked = next((game for game in games if game.label == st.session_state.get("solo_game")), None)

    def offer(game: QuickStart) -> Button:
        if not game.question:
            return Button(game.label, taps.on(game.label, partial(start, game, game.pick)))
        ask = partial(st.session_state.update, solo_game=game.label)
        return Button(game.label, taps.on(game.label, ask), pressed=game is asked)

    buttons = list(map(offer, games))
    prompt(
        "solo",
        "Against the computer",
        "It sometimes gets a card wrong. Catch it out.",
        buttons,
        taps,
    )
    if asked:
        choices = [
            Button(label, taps.on((asked.label, label), partial(start, asked, pick)))
            for label, pick in presentation(asked.rules.name).picks()
        ]
        prompt("solo_pick", "", asked.question, choices, taps)


def show_deck_choice() -> None:
    taps = Taps()
    if buttons := [button for pages in game_pages() for button in pages.deck_buttons(taps)]:
        prompt("chips", "", "Deal Crimebox from", buttons, taps)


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
