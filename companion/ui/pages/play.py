"""A room: its lobby, and then its game. With no room, the ways to get one."""

import streamlit as st

from companion.game import Refused
from companion.registry import GAMES
from companion.ui.frame import narrow, show_chat_notice
from companion.ui.identity import visitor
from companion.ui.live import watch, watch_topic
from companion.ui.presentation import presentation
from companion.ui.room.bar import Bar
from companion.ui.room.lobby import Lobby
from companion.ui.room.opening import (
    show_code_form,
    show_deck_choice,
    show_room_buttons,
    show_solo_games,
)
from companion.ui.routes import go
from companion.ui.saved import show_recent
from companion.ui.screen import Screen
from companion.ui.services import app
from companion.ui.surface import note
from companion.ui.unsent import offering_unsent


def show_page() -> None:
    rooms, me = app().rooms, visitor()
    if not (code := st.query_params.get("room")):
        _show_doors()
        return
    try:
        room = rooms.enter(me, code, known=st.session_state.get("admitted") == code)
    except Refused as refusal:
        note(str(refusal), "no_room")
        _show_doors()
        return
    if room.page:
        go(room.page, room=room.code)
    st.session_state["admitted"], access = code, app().sit(me, room)
    seen = (room.version, access.game.version if access else None)
    watch(lambda: rooms.versions(room, me), seen, room.code, room.game or room.code)
    show_chat_notice(room.game)
    if access is None:
        watch_topic(me.keeper)  # another tab may add a deck
        Lobby(room).show()
        return
    screen = Screen(access)
    Bar(screen, room).show()
    with offering_unsent(screen):
        presentation(access.game.rules.name).show(screen)


def _show_doors() -> None:
    with narrow(560):
        st.title("Play", anchor=False)
        st.markdown(
            "Five modes of Crimebox, The Case and Case Closed. "
            "Nobody needs an account, and the computer takes any empty seat."
        )
        show_room_buttons()
        show_code_form()
        show_solo_games()
        show_deck_choice()
        show_recent(GAMES.table_games)
