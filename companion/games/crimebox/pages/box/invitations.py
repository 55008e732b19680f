"""Room codes that lead to a board that is being laid out, or to a box, in place of a lobby."""

import time

import streamlit as st

from companion.game import Json, Refused
from companion.rooms.rooms import OPEN_FOR
from companion.ui.identity import visitor
from companion.ui.services import app, drafts


def invite(page: str, subject: Json) -> str:
    """The same code is given again while it has most of its time left."""
    name = f"{visitor().keeper}:invitation:{page}"
    last = drafts().draft(name)
    if last and last["subject"] == subject and time.time() - last["made"] < OPEN_FOR / 2:
        return str(last["code"])
    code = app().rooms.open(visitor(), phones=True, page=page, options=subject).code
    drafts().save_draft(name, {"subject": subject, "code": code, "made": time.time()})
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
