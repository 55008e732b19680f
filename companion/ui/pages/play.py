"""A room: its lobby, and then its game. With no room, the ways to get one."""

import streamlit as st

from companion.game import Refused
from companion.rooms.catalogue import TABLE_GAMES
from companion.ui.frame import narrow, show_chat_notice
from companion.ui.games import PRESENTATIONS
from companion.ui.identity import visitor
from companion.ui.live import EAGER, USUAL, watch
from companion.ui.room.bar import Bar
from companion.ui.room.lobby import Lobby
from companion.ui.room.opening import show_code_form, show_room_buttons
from companion.ui.saved import show_recent
from companion.ui.services import house
from companion.ui.surface import note
from companion.ui.table import Table


def show_page() -> None:
    rooms, me = house().rooms, visitor()
    if not (code := st.query_params.get("room")):
        _show_doors()
        return
    try:
        room = rooms.enter(me, code)
    except Refused as refusal:
        note(str(refusal), "no_room")
        _show_doors()
        return
    sitting = house().sit(me, room)
    seen = (room.version, sitting.game.version if sitting else None)
    watch(lambda: rooms.versions(room.code), seen, USUAL if room.phones else EAGER)
    show_chat_notice(room.game)
    if sitting is None:
        Lobby(room).show()
        return
    table = Table(sitting)
    Bar(table, room).show()
    PRESENTATIONS[sitting.game.rules.name].show(table)


def _show_doors() -> None:
    with narrow(560):
        st.title("Play with friends", anchor=False)
        st.markdown("Every mode can be played in either way, with no accounts.")
        show_room_buttons()
        show_code_form()
        show_recent(TABLE_GAMES)
