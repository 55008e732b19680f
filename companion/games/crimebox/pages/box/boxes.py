"""Crimebox's part of the Decks page: the list of boxes, and one box's cards."""

import re
from dataclasses import replace
from functools import partial
from pathlib import PurePath

import streamlit as st

from companion.game import Json, Refused
from companion.games.crimebox.decks.deck import Deck
from companion.games.crimebox.decks.spreadsheet import (
    SIZE_LIMIT,
    example_file,
    read_deck,
    write_deck,
)
from companion.games.crimebox.pages.box.invitations import invite, invited_to
from companion.games.crimebox.pages.box.layout import wording
from companion.games.crimebox.pages.box.picker import Choice, Place, show_picker
from companion.games.crimebox.pages.box.shelf import NAME_LIMIT, Box, Shelf, own_shelf
from companion.games.crimebox.rules.cards import KINDS, Card, Kind
from companion.text.english import tallied
from companion.text.json_files import FileError
from companion.ui.frame import narrow
from companion.ui.identity import visitor
from companion.ui.live import watch_topic
from companion.ui.room.invitation import show_invitation
from companion.ui.routes import go
from companion.ui.services import app
from companion.ui.surface import Button, Taps, attempt, note, prompt, show

_MOST_UNFOLDED = 40  # cards
_PILES = dict(
    zip(
        KINDS,
        (
            "People",
            "Places",
            "Observations",
            "Autopsies",
            "Evidence",
            "Lab",
            "Reports",
            "Relations",
        ),
        strict=True,
    )
)


def show_boxes() -> None:
    shelf, taps = own_shelf(), Taps()
    boxes = shelf.boxes()
    if st.query_params.get("box"):
        note("There is no such box in this browser.", "no_box")
    text = "The cards of your printed game. Those that you type in a dispute are kept here too."
    new = Button("Start a new box", taps.on(("new", len(boxes)), partial(_add, "", Deck())))
    prompt("new_box", "Crimebox boxes", text, [new], taps)
    rows = [(b.name, _summary(b.deck), taps.on(b.id, partial(_open, b.id))) for b in boxes.values()]
    show("saved", "own_boxes", taps, games=rows)
    file = st.file_uploader(
        "Load a box from a CSV file",
        key="box_file",
        on_change=_load,
        max_upload_size=SIZE_LIMIT // 10**6,
    )
    if file and (problem := st.session_state.get("bad_box_file")):
        note(problem, "bad_box")
    st.download_button(
        "Save an example file", example_file(), "example-box.csv", "text/csv", on_click="ignore"
    )


def show_open_box() -> bool:
    """Whether the address names one."""
    shelf = own_shelf()
    if subject := invited_to("decks"):
        with narrow(720):
            _show_shared(subject)
    elif box := shelf.boxes().get(st.query_params.get("box", "")):
        watch_topic(visitor().keeper)
        with narrow(1200):
            _show_box(shelf, box)
    else:
        return False
    return True


def _open(box_id: str = "") -> None:
    st.query_params.from_dict({"box": box_id} if box_id else {})


def _add(name: str, deck: Deck) -> None:
    app().guard.spend(visitor(), "new rooms and games")
    _open(own_shelf().add(name, deck))


def _load() -> None:
    st.session_state.pop("bad_box_file", None)
    if file := st.session_state["box_file"]:
        try:
            attempt(partial(_add, PurePath(file.name).stem, read_deck(file.getvalue())))
        except FileError as error:
            st.session_state["bad_box_file"] = f"{file.name}: {error}."


def _summary(deck: Deck) -> str:
    lacking = deck.lacks()
    state = f"to deal from it, add {lacking}" if lacking else "✓ ready to deal from"
    return f"{tallied(len(deck.cards), 'card')} · {state}"


def _show_shared(subject: Json) -> None:
    if (box := Shelf(subject["keeper"]).boxes().get(subject["box"])) is None:
        raise Refused("no_such_deck", "That box has been deleted.")
    taps = Taps()
    keep = Button("Keep a copy", taps.on("keep", partial(_add, box.name, box.deck)), primary=True)
    prompt("shared_box", f"A box for you: {box.name}", _summary(box.deck), [keep], taps)


def _show_box(shelf: Shelf, box: Box) -> None:
    cards = {f"{card.kind}/{wording(card)}": card for card in box.deck.cards}
    places: dict[str, Place] = {k: Place(f"A new {k} card", k, then=[k]) for k in KINDS}
    piles: dict[Kind, list[tuple[str, Card, str]]] = {kind: [] for kind in KINDS}
    for card in box.deck.cards:
        key, words = f"{card.kind}/{wording(card)}", wording(card)
        piles[card.kind].append((key, card, words))
        place = Place(f"Change this {card.kind} card", card.kind, words, remove="Take it out")
        places[key] = replace(place, confirm=f"Take “{words}” out of the box?")

    def choose(choice: Choice) -> None:
        shelf.swap(box.id, cards.get(choice.place), choice.card)

    show_picker(box.id, places, choose, button="Keep")
    _show_file_tools(shelf, box)
    _show_uses(shelf, box)
    shown = {kind: (_PILES[kind], pile) for kind, pile in piles.items() if pile or kind != "lab"}
    show("crimebox/box", "box", piles=shown, is_folded=len(box.deck.cards) > _MOST_UNFOLDED)


def _show_file_tools(shelf: Shelf, box: Box) -> None:
    key = f"box_name:{box.id}"
    st.session_state[key] = box.name
    with st.container(horizontal=True, vertical_alignment="bottom"):
        st.text_input(
            "The box's name",
            key=key,
            max_chars=NAME_LIMIT,
            on_change=attempt,
            args=[lambda: shelf.rename(box.id, st.session_state[key])],
        )
        with st.container(horizontal=True, width="content"):
            st.button("All my decks", on_click=_open)
            name = re.sub(r'[\\/:*?"<>|]', "-", box.name)
            st.download_button(
                "Save as CSV", write_deck(box.deck), f"{name}.csv", "text/csv", on_click="ignore"
            )


def _show_uses(shelf: Shelf, box: Box) -> None:
    taps, sharing = Taps(), f"box_code:{box.id}"
    code = st.session_state.get(sharing)

    def deal(page: str) -> None:
        shelf.deal_from(box.id)
        go(page)

    def share() -> None:
        if not st.session_state.pop(sharing, None):
            st.session_state[sharing] = invite("decks", {"keeper": visitor().keeper, "box": box.id})

    def delete() -> None:
        shelf.delete(box.id)
        _open()

    pages = {} if box.deck.lacks() else {"practice": "Practise with it", "play": "Play with it"}
    buttons = [Button(label, taps.on(page, partial(deal, page))) for page, label in pages.items()]
    buttons += [
        Button("Hide the code" if code else "Share", taps.on(("share", code), share)),
        Button("Delete", taps.on(("delete", box.id), delete), confirm=f"Delete “{box.name}”?"),
    ]
    prompt("box_uses", "", _summary(box.deck), buttons, taps)
    if code:
        show_invitation(code)
