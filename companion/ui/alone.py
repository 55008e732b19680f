"""Finds the game in the address of a page on which one person plays alone."""

import streamlit as st

from companion.game import AnyRules, Refused
from companion.ui.frame import show_chat_notice
from companion.ui.identity import visitor
from companion.ui.services import house
from companion.ui.surface import note
from companion.ui.table import Table


def table_for(rules: AnyRules) -> Table | None:
    if not (game_id := st.query_params.get("case")):
        return None
    try:
        sitting = house().sit_alone(visitor(), rules, game_id)
    except Refused as refusal:
        note(str(refusal), "no_case")
        return None
    show_chat_notice(game_id)
    return Table(sitting)
