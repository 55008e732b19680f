"""A board's code and link, for somebody else to try."""

import streamlit as st

from companion.games.crimebox.decks.codes import code_of
from companion.games.crimebox.rules.cards import Board
from companion.ui.identity import is_reachable, site_address


def show_sharing(board: Board) -> None:
    """Typed-in cards have no code, and are shared as a case file."""
    try:
        code = code_of(board)
    except ValueError:
        return
    with st.popover("Share this board"):
        st.markdown("Anyone with the companion can type this code under **Practice**.")
        st.code(code, None, wrap_lines=True)
        where = "wherever this app can be reached" if is_reachable() else "on this computer only"
        st.markdown(f"This link works {where}.")
        st.code(f"{site_address()}/practice?board={code}", None, wrap_lines=True)
