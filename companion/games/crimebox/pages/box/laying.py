"""Laying a printed game's cards out on the cork board, from one phone or several."""

import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from hashlib import sha256

import streamlit as st

from companion.games.crimebox.decks.deck import Deck
from companion.games.crimebox.decks.entries import bare
from companion.games.crimebox.pages.board import TITLES, Item, arranged, face, invitation
from companion.games.crimebox.pages.box.invitations import invite
from companion.games.crimebox.pages.box.layout import OPENING_SLOTS, Layout, Sketch, wording
from companion.games.crimebox.pages.box.picker import Choice, Place, show_picker
from companion.games.crimebox.pages.box.table import Table
from companion.games.crimebox.pages.disputes import open_dispute
from companion.games.crimebox.rules.cards import PEOPLE, SAMPLES, UNKNOWN, Board, Card, the
from companion.games.crimebox.rules.slots import Slot, slot_of
from companion.text.english import tallied
from companion.ui.frame import board_and_panel
from companion.ui.identity import visitor
from companion.ui.live import watch
from companion.ui.room.invitation import show_invitation
from companion.ui.routes import go
from companion.ui.surface import Button, Taps, prompt, show

_CARD = "card/"  # begins the key of a place that holds one
_SMALL_WORDS = re.compile(r"^(?:(?:an?|the|in|at|on|x|y|and|is|are) )+")  # do not count in sorting


def lay_out(cards: Iterable[Card], story: str = "", *, remember: bool = False) -> None:
    """Goes to the editor with these cards pinned. The board that was there is one Undo away."""
    table, cards = Table(visitor().keeper), tuple(cards)
    table.change(lambda now: now.replaced(cards, story))
    if remember:
        table.shelf.remember(cards)
    go("dispute", **{"from": "cards"})


def go_to_next_case(board: Board) -> None:
    """After a board that was laid out here comes an empty one. The last is one Undo away."""
    table = Table(visitor().keeper)
    if set(table.read()[0].cards) != {replace(card, aka=()) for card in board}:
        go("dispute", **{"from": "deal"})
    else:
        table.clear()
        go("dispute", **{"from": "cards"})


def show_laying(keeper: str) -> None:
    """`keeper` owns the board and the box. Anybody else has come by their room code."""
    table = Table(keeper)
    layout, version = table.read()
    watch(table.version, version, keeper)
    items, places = _places(layout)
    show_picker(
        sha256(keeper.encode()).hexdigest()[:12],
        places,
        partial(_choose, table),
        button="Pin",
        picks=_picks(layout.board, table.shelf.usual().deck),
    )
    board, panel = board_and_panel()
    with board:
        show("crimebox/board", "board", **arranged(layout.board, items))
    with panel:
        _show_tools(table, layout, version)


def _key(slot: Slot) -> str:
    return f"{slot.area}/{slot.kind}/{slot.link}"


def _card_key(card: Card) -> str:
    """An id passes on to the next card, and an open sheet must not follow it there."""
    return f"{_CARD}{card.id}/{sha256(repr(card).encode()).hexdigest()[:8]}"


def _places(layout: Layout) -> tuple[dict[Slot, list[Item]], dict[str, Place]]:
    board, places = layout.board, {}
    items: dict[Slot, list[Item]] = defaultdict(list)
    for card in board:
        slot, key = slot_of(board, card), _card_key(card)
        items[slot].append(Item(card.kind, face(board, card), card, opens=key))
        words = board.describe(card) if "{a}" in card.text and card.between else wording(card)
        places[key] = replace(_place(board, slot), words=words, remove="Take it off the board")
    for slot in layout.free_slots():
        label = "Name" if slot.kind == "identity" else invitation(board, slot)
        items[slot].append(Item(slot.kind, label, opens=_key(slot)))
        places[_key(slot)] = replace(_place(board, slot), then=[*map(_key, _following(slot))])
    return items, places


def _following(slot: Slot) -> tuple[Slot, ...]:
    """Every board has the seven opening cards, so each leads on to those after it."""
    if slot not in OPENING_SLOTS:
        return ()
    return OPENING_SLOTS[OPENING_SLOTS.index(slot) + 1 :]


def _place(board: Sketch, slot: Slot) -> Place:
    match slot.kind:
        case "identity":
            title = f"{TITLES[slot.area]}'s name"
        case "evidence":
            title = f"Evidence found {board.whereabouts(slot.area)}"
        case "report":
            title = f"Report about {board.name(slot.area)}"
        case "lab":
            title = f"Lab result on {the(board[slot.link].text)}"
        case "relation":
            people = [(board.name(p), board[p].name) for p in (slot.area, slot.link)]
            return Place(f"Between {people[0][0]} and {people[1][0]}", slot.kind, people=people)
        case _:
            title = "Preliminary observation" if slot.kind == "observation" else slot.kind.title()
    return Place(title, slot.kind)


def _picks(board: Sketch, deck: Deck) -> list[tuple[str, Card]]:
    """The box's cards that are not on the board, and every lab result that there can be."""
    pinned = {(card.kind, bare(card.name or card.text)) for card in board}
    left = [
        (wording(replace(card, pronoun="")), card)
        for card in deck.cards
        if card.kind != "lab" and (card.kind, bare(card.name or card.text)) not in pinned
    ]
    labs = [Card("", "lab", sample=s, of=whose) for whose in (*PEOPLE, UNKNOWN) for s in SAMPLES]
    return [
        *sorted(left, key=lambda pick: _SMALL_WORDS.sub("", bare(pick[0]))),
        *((board.trace(c), c) for c in labs),
    ]


def _choose(table: Table, choice: Choice) -> None:
    card = choice.card
    if card is None or choice.place.startswith(_CARD):
        on_the_board = {_card_key(pinned): pinned.id for pinned in table.read()[0].cards}
        card_id = on_the_board.get(choice.place, "")
        if card is None:
            table.change(lambda now: now.without(card_id))
        else:
            table.pin(card_id, card, reverse=choice.reverse)
    else:
        if card.name and not card.text and not card.pronoun:  # the box may know more of them
            people = table.shelf.usual().deck.pile("identity")
            card = next((known for known in people if bare(known.name) == bare(card.name)), card)
        area, _, link = choice.place.split("/", 2)
        table.pin(Slot(area, card.kind, link), card, reverse=choice.reverse)


def _go_on(table: Table) -> None:
    case = table.read()[0].case()
    table.settle()
    open_dispute(case)


def _show_tools(table: Table, layout: Layout, version: int) -> None:
    taps, is_own = Taps(), table.keeper == visitor().keeper
    last = layout.history[-1].label if layout.history else ""
    tools, code = [], st.session_state.get("laying_code")
    if is_own:
        label = "Hide the room code" if code else "Lay it out together"
        hint = "" if code else "others add cards from their phones"
        tools.append(Button(label, taps.on(label, _toggle_invitation), hint=hint))
    if layout.cards:
        tools.append(Button("Clear the board", taps.on("clear", table.clear)))
    show(
        "crimebox/laying",
        "laying",
        taps,
        count=tallied(len(layout.cards), "card"),
        last=last,
        undo=taps.on(("undo", version), partial(table.undo, version)) if last else "",
        go_on=taps.on("go on", partial(_go_on, table)),
        is_ready=not layout.unnamed(),
        box=(usual := table.shelf.usual()).name,
        is_own=is_own,
        tools=tools,
    )
    if is_own and code:
        show_invitation(code)
    if is_own and len(boxes := table.shelf.boxes()) > 1:
        choices = [
            Button(box.name, taps.on(key, partial(table.shelf.make_usual, key)), pressed=chosen)
            for key, box in boxes.items()
            for chosen in [key == usual.id]
        ]
        prompt("chips", "", "Which box is on the table?", choices, taps)


def _toggle_invitation() -> None:
    if not st.session_state.pop("laying_code", None):
        st.session_state["laying_code"] = invite("dispute", {"keeper": visitor().keeper})
