"""Finds the game in the address of a page on which one person plays alone."""

import streamlit as st

from companion.game import AnyRules, Refused
from companion.ui.frame import show_chat_notice
from companion.ui.identity import visitor
from companion.ui.screen import Screen
from companion.ui.services import app
from companion.ui.surface import note


def table_for(rules: AnyRules, game_id: str = "") -> Screen | None:
    if not (game_id := game_id or st.query_params.get("case", "")):
        return None
    try:
        access = app().sit_alone(visitor(), rules, game_id)
    except Refused as refusal:
        note(str(refusal), "no_case")
        return None
    show_chat_notice(game_id)
    return Screen(access)
