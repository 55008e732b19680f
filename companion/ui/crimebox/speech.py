"""Writing a story or a speech, alone or as a team."""

from collections.abc import Sequence

import streamlit as st

from companion.crimebox.actions import Contribute, Revise, Tell
from companion.crimebox.cards import Board
from companion.crimebox.speech import Speech
from companion.ui.editor import editor
from companion.ui.surface import show
from companion.ui.table import Table

BRIEF = "Name the killer, the motive and the method, and give every card a part."
PLACEHOLDER = "Use your own words and invent freely. Far-fetched is fine."


def show_call(board: Board, title: str, text: str = BRIEF) -> None:
    show("heading", "call", title=title, text=text, board=board)


def show_speech(
    table: Table, speech: Speech, team: Sequence[int], *, noun: str, button: str, placeholder: str
) -> None:
    """What has been said so far, and a box for whoever on this screen may say more."""
    speakers = [seat for seat in team if table.may(seat, Tell())]
    occasion = sum(table.count(seat, Revise) for seat in table.seats)
    revising = table.choice("revise", occasion)
    parts = [
        (
            table.name(part.seat),
            part.text,
            table.tap_to_choose("revise", occasion, n) if table.may(part.seat, Revise(n)) else "",
        )
        for n, part in enumerate(speech.parts)
        if part.text
    ]
    with st.container():
        if parts:
            show("parts", "parts", table.taps, title=f"The {noun} so far", parts=parts)
    if not speakers:
        return
    if revising is not None and revising < len(speech.parts):
        part = speech.parts[revising]
        editor(
            f"{table.draft('revision', part.seat, Revise)}:{revising}",
            lambda text: table.act(part.seat, Revise(revising, text)),
            label="Your part. Empty the box to strike it out.",
            button="Save",
            initial=part.text,
            rows=7,
            other=("Cancel", lambda _: table.choose("revise", occasion, None)),
        )
        return
    seat = table.speaker("speaker", speakers, "Who is speaking?")
    draft = table.draft(noun, seat, Contribute, Tell)

    def tell(text: str) -> None:
        table.act(seat, Tell(text))

    if len(team) == 1:
        editor(draft, tell, label=f"The {noun}", button=button, placeholder=placeholder, rows=12)
    else:
        editor(
            draft,
            lambda text: table.act(seat, Contribute(text)),
            label="Your part",
            button=f"Add to the {noun}",
            placeholder=placeholder,
            rows=6,
            other=(button, tell),
        )
