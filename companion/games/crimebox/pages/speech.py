"""Writing a story or a speech, alone or as a team."""

from collections.abc import Sequence

import streamlit as st

from companion.games.crimebox.rules.actions import Contribute, Revise, Tell
from companion.games.crimebox.rules.cards import Board
from companion.games.crimebox.rules.speech import Speech
from companion.ui.editor import editor
from companion.ui.screen import Screen
from companion.ui.surface import show

BRIEF = "Name the killer, the motive and the method, and give every card a part."
PLACEHOLDER = "Use your own words and invent freely. Far-fetched is fine."


def show_call(board: Board, title: str, text: str = BRIEF) -> None:
    show("crimebox/heading", "call", title=title, text=text, board=board)


def show_speech(
    screen: Screen, speech: Speech, team: Sequence[int], *, noun: str, button: str, placeholder: str
) -> None:
    """What has been said so far, and a box for whoever on this screen may say more."""
    speakers = [seat for seat in team if screen.may(seat, Tell())]
    occasion = sum(screen.count(seat, Revise) for seat in screen.seats)
    revising = screen.choice("revise", occasion)
    parts = [
        (
            screen.name(part.seat),
            part.text,
            screen.tap_to_choose("revise", occasion, n) if screen.may(part.seat, Revise(n)) else "",
        )
        for n, part in enumerate(speech.parts)
        if part.text
    ]
    with st.container():
        if parts:
            show("crimebox/parts", "parts", screen.taps, title=f"The {noun} so far", parts=parts)
    if not speakers:
        return
    if revising is not None and revising < len(speech.parts):
        part = speech.parts[revising]
        editor(
            f"{screen.draft('revision', part.seat, Revise)}:{revising}",
            lambda text: screen.act(part.seat, Revise(revising, text)),
            label="Your part. Empty the box to strike it out.",
            button="Save",
            initial=part.text,
            rows=7,
            other=("Cancel", lambda _: screen.choose("revise", occasion, None)),
        )
        return
    seat = screen.speaker("speaker", speakers, "Who is speaking?")
    draft = screen.draft(noun, seat, Contribute, Tell)

    def tell(text: str) -> None:
        screen.act(seat, Tell(text))

    if len(team) == 1:
        editor(draft, tell, label=f"The {noun}", button=button, placeholder=placeholder, rows=12)
    else:
        editor(
            draft,
            lambda text: screen.act(seat, Contribute(text)),
            label="Your part",
            button=f"Add to the {noun}",
            placeholder=placeholder,
            rows=6,
            other=(button, tell),
        )
