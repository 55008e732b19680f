"""A stored game, move by move, as the whole table saw it."""

import streamlit as st

from companion.rooms.access import GameAccess
from companion.ui.presentation import presentation
from companion.ui.screen import Screen
from companion.ui.surface import note


def show_replay(access: GameAccess) -> None:
    game, shown = access.game, presentation(access.game.rules.name)
    if not (moves := access.replay()):
        text = "This game is a test of memory, so it can be replayed only once it is over."
        note(text, "no_replay", "info")
        return
    last = len(moves) - 1
    key = f"move:{game.id}"
    move, steps = st.session_state.get(key, (0, 0))
    move = max(0, min(move, last))
    # Each step makes a new slider, since a quick second tap still carries the old one's value.
    slider = f"{key}:{steps}"

    def step_by(change: int) -> None:
        st.session_state[key] = (move + change, steps + 1)

    def slide() -> None:
        st.session_state[key] = (st.session_state[slider], steps)

    with st.container(horizontal=True, vertical_alignment="center", key="repeat"):
        st.button("Back", on_click=step_by, args=[-1], disabled=move <= 0)
        st.button("Next move", on_click=step_by, args=[1], disabled=move >= last, type="primary")
        if last:
            st.slider(
                "Move", 0, last, move, key=slider, on_change=slide, label_visibility="collapsed"
            )
    (seat, action, then), caption = moves[move], "The cards are dealt"
    if move > 0:
        name = "The table" if seat is None else game.players[seat]
        caption = shown.caption(name, action, then.view(None))
    note(f"Move {move} of {last}. {caption}", "caption", "info")
    shown.show(Screen(then, live=False))
