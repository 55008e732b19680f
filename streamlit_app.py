"""Navigation. companion/ui/routes.py lists the pages."""

import streamlit as st

from companion.ui.frame import run_page
from companion.ui.routes import pages

st.set_page_config(page_icon="🔎", layout="wide")
run_page(st.navigation(list(pages().values()), position="top"))
