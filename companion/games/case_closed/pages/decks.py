"""The deck builder of Case Closed."""

from dataclasses import replace
from functools import partial

import streamlit as st

from companion.games.case_closed.pages.pictures import art
from companion.games.case_closed.pages.shelf import Shelf, own_shelf
from companion.games.case_closed.rules.cards import DECK_OF, DECKS, TALENTS, DeckName
from companion.games.case_closed.rules.decks import (
    LIMITS,
    NAME_LIMIT,
    READY_MADE,
    Deck,
    DeckFileError,
    broken_limits,
    dump_deck,
)
from companion.games.case_closed.rules.pool import POOL
from companion.ui.frame import narrow
from companion.ui.surface import Button, Taps, attempt, note, prompt, show


def show_open_deck() -> bool:
    """Whether the address names one."""
    shelf, deck_id = own_shelf(), st.query_params.get("deck", "")
    if deck := shelf.decks().get(deck_id):
        with narrow(1200):
            _show_tools(shelf, deck_id, deck)
            _show_pool(shelf, deck_id, deck)
    return deck is not None


def _open(deck_id: str | None) -> None:
    st.query_params.from_dict({"deck": deck_id} if deck_id else {})


def show_decks() -> None:
    shelf = own_shelf()
    taps, decks = Taps(), shelf.decks()
    if st.query_params.get("deck"):
        note("There is no such deck in this browser.", "no_deck")

    def start(label: str, deck: Deck) -> Button:
        return Button(label, taps.on((label, len(decks)), lambda: _open(shelf.add(deck))))

    starts = [
        start(f"Start from {deck.name}", replace(deck, name=f"My {deck.name.removeprefix('The ')}"))
        for deck in READY_MADE.values()
    ]
    starts.append(start("Start from nothing", Deck("New deck")))
    text = "Your decks are saved as you work. The lobby offers those that break no limit."
    prompt("new_deck", "Case Closed decks", text, starts, taps)
    rows = [(d.name, _summary(d), taps.on(key, partial(_open, key))) for key, d in decks.items()]
    show("saved", "own_decks", taps, games=rows)

    def load() -> None:
        if file := st.session_state["deck_file"]:
            try:
                _open(shelf.load(file.getvalue()))
            except DeckFileError as error:
                st.session_state["bad_deck_file"] = f"{file.name}: {error}"

    if st.file_uploader("Load a deck file", key="deck_file", on_change=attempt, args=[load]):
        if problem := st.session_state.get("bad_deck_file"):
            note(problem, "bad_file")
    else:
        st.session_state.pop("bad_deck_file", None)


def _summary(deck: Deck) -> str:
    sizes = ", ".join(f"{sum(deck[part].values())} {part}" for part in DECKS)
    return f"{sizes} cards · {'✗ breaks a limit' if broken_limits(deck) else '✓ ready to play'}"


def _show_tools(shelf: Shelf, deck_id: str, deck: Deck) -> None:
    key = f"deck_name:{deck_id}"

    def rename() -> None:
        shelf.rename(deck_id, st.session_state[key])

    def delete() -> None:
        shelf.delete(deck_id)
        _open(None)

    st.session_state[key] = deck.name
    with st.container(horizontal=True, vertical_alignment="bottom"):
        st.text_input(
            "The deck's name", key=key, max_chars=NAME_LIMIT, on_change=attempt, args=[rename]
        )
        with st.container(horizontal=True, width="content"):
            st.button("All my decks", on_click=_open, args=[None])
            st.download_button(
                "Download", dump_deck(deck), "deck.json", "application/json", on_click="ignore"
            )
            with st.popover("Delete"):
                st.button("Delete it for good", type="primary", on_click=attempt, args=[delete])


def _show_pool(shelf: Shelf, deck_id: str, deck: Deck) -> None:
    taps, asked = Taps(), st.query_params.get("part")
    shown = next((part for part in DECKS if part == asked), DECKS[0])

    def add(part: DeckName, card: str, more: int) -> str:
        meaning = (deck_id, part, card, more)
        return taps.on(meaning, partial(shelf.add_copies, *meaning))

    show(
        "case_closed/builder",
        "builder",
        taps,
        deck=deck,
        shown=shown,
        parts={part: taps.on(part, partial(st.query_params.update, part=part)) for part in DECKS},
        cards=[card for card in POOL.values() if DECK_OF[card.kind] == shown],
        broken=broken_limits(deck),
        add=add,
        art=art,
        LIMITS=LIMITS,
        TALENTS=TALENTS,
    )
