"""The app, as `companion play` and `streamlit run` serve it."""

import streamlit as st

from companion.ui import server
from companion.ui.frame import run_page
from companion.ui.routes import pages
from companion.ui.runs import repeat_address


def navigate() -> None:
    st.set_page_config(page_icon="🔎", layout="wide")
    repeat_address()
    run_page(st.navigation(list(pages().values()), position="top"))


app = st.App(
    navigate, lifespan=server.lifespan, routes=server.routes(), middleware=server.MIDDLEWARE
)
