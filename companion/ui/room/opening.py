"""Ways into a room."""

import streamlit as st

from companion.rooms.room import CODE_LENGTH
from companion.ui.identity import visitor
from companion.ui.routes import go
from companion.ui.services import house
from companion.ui.surface import attempt


def show_room_buttons() -> None:
    def open_room(phones: bool) -> None:
        attempt(lambda: go("play", room=house().rooms.open(visitor(), phones=phones).code))

    labels = {False: "Play with friends, on one screen", True: "Host a game night, with phones"}
    for phones, label in labels.items():
        st.button(label, width="stretch", on_click=open_room, args=[phones])


def show_code_form() -> None:
    def enter() -> None:
        go("play", room=house().rooms.enter(visitor(), st.session_state["code"]).code)

    with (
        st.form("code_form", border=False),
        st.container(horizontal=True, vertical_alignment="bottom"),
    ):
        hint = f"{CODE_LENGTH} letters, on the host's screen"
        st.text_input("Join with a room code", key="code", placeholder=hint, autocomplete="off")
        st.form_submit_button("Join", on_click=attempt, args=[enter])
