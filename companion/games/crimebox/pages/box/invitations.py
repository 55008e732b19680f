"""Room codes that lead to a board that is being laid out, or to a box, in place of a lobby."""

import time
from dataclasses import dataclass

import streamlit as st

from companion.game import Json, Refused
from companion.rooms.belongings import Storable
from companion.rooms.rooms import OPEN_FOR
from companion.ui.identity import visitor
from companion.ui.services import app


@dataclass(frozen=True)
class Invitation(Storable):
    stored_as = "invitation"

    subject: Json
    code: str
    made: float


def invite(page: str, subject: Json) -> str:
    """The same code is given again while it has most of its time left."""
    kept = app().kept(visitor().keeper, Invitation, page)
    last = kept.get()
    if last and last.subject == subject and time.time() - last.made < OPEN_FOR / 2:
        return last.code
    code = app().rooms.open(visitor(), phones=True, page=page, options=subject).code
    kept.save(Invitation(subject, code, time.time()))
    return code


def invited_to(page: str) -> Json | None:
    """The subject of the room in the page's address, if there is one."""
    if not (code := st.query_params.get("room")):
        return None
    room = app().rooms.enter(visitor(), code, known=st.session_state.get("admitted") == code)
    if room.page != page:
        raise Refused("no_such_room", "That room is for something else. Join it under Play.")
    st.session_state["admitted"] = code
    return room.options
