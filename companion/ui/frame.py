"""What surrounds every page: the reader's state, and problems put into words."""

import streamlit as st
from streamlit.delta_generator import DeltaGenerator
from streamlit.navigation.page import StreamlitPage

from companion.rooms.database import StorageError
from companion.ui.services import desk
from companion.ui.surface import asset, note, show_problem

_MEANWHILE = "Stories are read by word matching, which leaves more to the table."


def run_page(page: StreamlitPage) -> None:
    st.html(f"<style>{asset('page.css')}</style>")
    with st.container(key="notices"):  # always there, so that the page below keeps its place
        if desk().readiness.stage in ("loading", "downloading"):
            _watch_download()
        elif cause := desk().readiness.cause:
            with st.container(horizontal=True, vertical_alignment="center"):
                note(f"The reading model is not there: {cause} {_MEANWHILE}", "no_model", "info")
                st.button("Try again", on_click=desk().retry)
        show_problem()
    try:
        page.run()
    except StorageError as error:
        note(str(error), "no_storage")


@st.fragment(run_every=1)
def _watch_download() -> None:
    readiness = desk().readiness
    if readiness.stage == "downloading":
        size = f"{readiness.done / 1e6:.0f} of {readiness.total / 1e6:.0f} MB"
        text = (
            f"Fetching the reading model, once{f': {size}' * bool(readiness.total)}. {_MEANWHILE}"
        )
        st.progress(min(readiness.done / max(readiness.total, 1), 1.0), text)
    elif readiness.stage != "loading":
        st.rerun()


def board_and_panel() -> tuple[DeltaGenerator, ...]:
    """Side by side on a laptop. On a phone the panel comes first."""
    with st.container(key="table"):
        return tuple(st.columns([2, 1], gap="small"))
