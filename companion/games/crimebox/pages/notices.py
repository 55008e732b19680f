"""What every page says while the reading model is not there."""

from typing import cast

import streamlit as st

from companion.games.crimebox.arbiter.arbiter import Arbiter
from companion.games.crimebox.entry import ENTRY
from companion.games.crimebox.referee import CrimeboxReferee
from companion.ui.live import watch
from companion.ui.services import referees
from companion.ui.surface import note

_MEANWHILE = "Stories are read by word matching, which leaves more to the table."


def arbiter() -> Arbiter:
    return cast(CrimeboxReferee, referees()[ENTRY.name]).arbiter


def show_reader_state() -> None:
    _show_download()
    if cause := arbiter().readiness.cause:
        with st.container(horizontal=True, vertical_alignment="center"):
            note(f"The reading model is not there: {cause} {_MEANWHILE}", "no_model", "info")
            st.button("Try again", key="fetch_again", on_click=arbiter().retry)


def _show_download() -> None:
    reader = arbiter()

    def news() -> tuple[str, int]:
        """A page is drawn again for each hundredth of the download."""
        now = reader.readiness
        return now.stage, 100 * now.done // max(now.total, 1)

    seen, readiness = news(), reader.readiness
    if seen[0] in ("loading", "downloading"):
        watch(news, seen, every=1)
    if readiness.stage == "downloading":
        size = f": {readiness.done / 1e6:.0f} of {readiness.total / 1e6:.0f} MB"
        text = f"Fetching the reading model, once{size if readiness.total else ''}. {_MEANWHILE}"
        st.progress(min(readiness.done / max(readiness.total, 1), 1.0), text)
