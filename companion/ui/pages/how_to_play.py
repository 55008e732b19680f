"""The rules, and what the arbiter looks for."""

import streamlit as st

from companion.ui.crimebox.disputes import deal_dispute
from companion.ui.frame import narrow
from companion.ui.markup import asset


def show_page() -> None:
    with narrow(760):
        st.markdown(asset("how-to-play.md"), anchors=False)
        if st.button("Deal me a case to solve", type="primary"):
            deal_dispute()
