"""Ways into a room."""

from functools import partial

import streamlit as st

from companion.game import AnyRules
from companion.games.case_closed.rules.rules import CASE_CLOSED
from companion.games.crimebox.rules.cards import SUSPECTS
from companion.games.crimebox.rules.investigation import INVESTIGATION
from companion.games.crimebox.rules.roles import PROSECUTOR
from companion.games.crimebox.rules.trial import TRIAL
from companion.games.the_case.rules.rules import THE_CASE
from companion.rooms.room import CODE_LENGTH
from companion.ui.identity import own_name, visitor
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
    def start(rules: AnyRules, players: int, pick: object = None, **options: object) -> None:
        room = app().against_computers(visitor(), rules, own_name(), players, pick, **options)
        go("play", room=room.code)

    client, taps = SUSPECTS[0], Taps()
    games = {
        "Prosecute in a trial": partial(start, TRIAL, 4, PROSECUTOR),
        "Defend in a trial": partial(start, TRIAL, 4, client, accusable=[client]),
        "Race two rival investigators": partial(start, INVESTIGATION, 3),
        "The Case": partial(start, THE_CASE, 2),
        "Case Closed": partial(start, CASE_CLOSED, 2),
    }
    buttons = [Button(label, taps.on(label, begin)) for label, begin in games.items()]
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
