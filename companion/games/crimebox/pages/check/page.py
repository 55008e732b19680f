"""Check one card: give one card and what was said, and get a ruling on it."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial

import streamlit as st

from companion.game import Refused, to_json
from companion.games.crimebox.decks.deck import printed
from companion.games.crimebox.pages.box.shelf import own_shelf
from companion.games.crimebox.pages.box.table import Table
from companion.games.crimebox.pages.check.entries import query_from
from companion.games.crimebox.pages.check.form import show_form
from companion.games.crimebox.pages.check.result import show_result
from companion.games.crimebox.rules.check import CHECK, Query
from companion.rooms.belongings import Storable
from companion.ui.alone import table_for
from companion.ui.frame import narrow, show_chat_notice
from companion.ui.identity import visitor
from companion.ui.live import watch_game
from companion.ui.saved import show_recent
from companion.ui.services import app
from companion.ui.surface import report


@dataclass(frozen=True)
class SentForm(Storable):
    """A check's fields as they were typed, so that they can be changed."""

    stored_as = "check-form"

    fields: dict[str, str]


def show_page() -> None:
    with narrow(560):
        screen = table_for(CHECK)
        if screen and "change" not in st.query_params:
            watch_game(screen.access)
            show_result(screen)
            return
        st.header("Check one card", anchor=False)
        earlier: Query | None = screen.view().query if screen else None
        sent = app().kept(screen.id, SentForm).get() if screen else None
        typed = sent.fields if sent else None
        name = screen.id if screen else "new"
        show_form(name, own_shelf().usual().deck, partial(_check, earlier), typed)
        if not screen:
            st.caption(
                "For a whole story and every card, use **Settle a dispute**. "
                "The card that you type is kept in your box, under **Decks**."
            )
            show_chat_notice()
            show_recent([CHECK])


def _check(earlier: Query | None, typed: Mapping[str, str]) -> None:
    table = Table(visitor().keeper)
    query = query_from(typed, table.shelf.usual().deck.pile("identity"))
    setup = CHECK.set_up([], 0, to_json(query))
    app().guard.spend(visitor(), "rulings")
    game = app().begin_alone(visitor(), CHECK, setup)
    app().kept(game.id, SentForm).save(SentForm(dict(typed)))
    card, old = query.thing or query.card, earlier and (earlier.thing or earlier.card)
    try:
        table.remember(printed(card), old if old and old.kind == card.kind else None)
    except Refused as full:  # the check goes ahead
        report(full)
    st.query_params.from_dict({"case": game.id})
