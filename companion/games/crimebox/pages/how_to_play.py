"""The rules, and what the arbiter looks for."""

import streamlit as st

from companion.games.crimebox.pages.practice.starting import first_case
from companion.ui.frame import narrow
from companion.ui.markup import asset
from companion.ui.surface import attempt


def show_page() -> None:
    with narrow(760):
        st.markdown(asset("how-to-play.md"), anchors=False)
        st.button("Deal me a case to solve", type="primary", on_click=attempt, args=[first_case])
