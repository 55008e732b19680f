"""The table of The Case, and whose cards this screen may show."""

import streamlit as st

from companion.game import Seat
from companion.the_case.state import FILES
from companion.the_case.view import View
from companion.ui.surface import show
from companion.ui.table import Table
from companion.ui.the_case.ending import show_ending
from companion.ui.the_case.moves import Moves
from companion.ui.the_case.news import news
from companion.ui.the_case.wording import PHASES, past, picture, say

_OPEN = ("accuse", "offer")  # stages that need nobody's cards


def show_game(table: Table) -> None:
    if table.view().outcome:
        show_ending(table, table.view())
        return
    with st.container():
        seat = _holder(table, table.view())
    view: View = table.view(seat)
    effects = {card.title: card for desk in view.desks for card in desk.cards if card.effect}
    is_opening = view.stage == "file" and view.turn <= len(view.players)
    show(
        "the_case/table",
        "the_case",
        table.taps,
        desks=[(table.name(s), table.tag(s), desk) for s, desk in enumerate(view.desks)],
        active=view.active,
        is_own_turn=table.seats == (view.active,),
        aim=say("opening", "aim") if is_opening else "",
        undecided=view.undecided,
        phases=PHASES,
        stage=view.stage,
        cold=view.turns_until_cold,
        move=Moves(table, view, seat).move(),
        news=news(view),
        effects=effects.values(),
        art=picture,
        files=FILES,
        past=past,
    )


def _holder(table: Table, view: View) -> Seat:
    """A screen that is passed round asks again after it has lain open for an accusation, and
    after a take-back."""
    if table.seats and not table.is_shared:
        return table.seats[0]
    if view.stage in _OPEN or view.actor not in table.seats:
        return None
    searching = view.stage in ("search", "order")
    occasion = (view.turn, searching, table.sitting.game.taken_back)
    purpose = say("curtain", "search" if searching else "turn", name=table.name(view.actor))
    return table.behind_curtain([view.actor], occasion, purpose)
