"""Carries a visitor's record to another browser."""

import streamlit as st

from companion.rooms.records import TRANSFER_LASTS
from companion.ui.identity import become, is_local, visitor
from companion.ui.services import app
from companion.ui.surface import attempt, note


def show_carrying() -> None:
    if is_local() and not visitor().is_owner:
        hint = "To see this computer's own games, open the link that the app printed as it started."
        note(hint, "not_owner", "info")
    if st.session_state.pop("carried", False):
        note("This browser now has that record too.", "record_carried", "info")
    with st.expander("Use another browser"):
        st.markdown(
            "Your games, seats, streak and decks belong to this browser. A code lets one more "
            "browser in on them, so give it to nobody else."
        )
        st.button("Make a code for this record", on_click=attempt, args=[_make_code])
        if code := st.session_state.get("transfer_code"):
            st.code(code, None)
            minutes = TRANSFER_LASTS // 60
            st.markdown(f"Type it under **Past games** in the other one, within {minutes} minutes.")
        with (
            st.form("carry_form", border=False),
            st.container(horizontal=True, vertical_alignment="bottom"),
        ):
            st.text_input("A code from another browser", key="carry_code", autocomplete="off")
            st.form_submit_button("Bring it here", on_click=attempt, args=[_carry])


def _make_code() -> None:
    st.session_state["transfer_code"] = app().records.transfer_code(visitor())


def _carry() -> None:
    become(app().records.carry(visitor(), st.session_state["carry_code"]))
    st.session_state.update(carried=True, carry_code="")
