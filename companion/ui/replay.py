"""A stored game, move by move, as the whole table saw it."""

from dataclasses import replace

import streamlit as st

from companion.rooms.access import GameAccess
from companion.ui.presentation import presentation
from companion.ui.screen import Screen
from companion.ui.surface import note


def show_replay(access: GameAccess) -> None:
    game, shown = access.game, presentation(access.game.rules.name)
    steps = [step for step in game.steps() if not game.rules.is_confidential(step.action)]
    key = f"move:{game.id}"
    st.session_state[key] = min(st.session_state.get(key, 0), len(steps))

    def step_by(change: int) -> None:
        st.session_state[key] += change

    move = st.session_state[key]
    with st.container(horizontal=True, vertical_alignment="center", key="repeat"):
        st.button("Back", on_click=step_by, args=[-1], disabled=move <= 0)
        st.button(
            "Next move", on_click=step_by, args=[1], disabled=move >= len(steps), type="primary"
        )
        if steps:
            st.slider("Move", 0, len(steps), key=key, label_visibility="collapsed")
    state, caption = game.rules.start(game.setup), "The cards are dealt"
    if move > 0:
        step = steps[move - 1]
        name = "The table" if step.seat is None else game.players[step.seat]
        state = step.after
        caption = shown.caption(name, step.action, game.rules.view(state, None))
    note(f"Move {move} of {len(steps)}. {caption}", "caption", "info")
    shown.show(Screen(replace(access, game=replace(game, state=state)), live=False))
