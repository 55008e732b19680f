"""The rules, and what the arbiter looks for."""

import streamlit as st

from companion.ui.lobby import deal_dispute
from companion.ui.surface import asset


def show_page() -> None:
    with st.container(horizontal_alignment="center"), st.container(width=760):
        st.markdown(asset("how-to-play.md"), anchors=False)
        if st.button("Deal me a case to solve", type="primary"):
            deal_dispute()
