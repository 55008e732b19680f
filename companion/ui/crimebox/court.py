"""The courtroom: the speeches, and which part of the trial is on."""

from typing import get_args

import streamlit as st

from companion.crimebox.court import Address, Phase, Side
from companion.crimebox.ruling import Ruling
from companion.crimebox.trial import CourtView, View
from companion.ui.crimebox.cross_examination import show_cross_examination, show_exchanges
from companion.ui.crimebox.hearing import READING
from companion.ui.crimebox.jury import show_jury_room, show_verdict
from companion.ui.crimebox.questions import Subject
from companion.ui.crimebox.speech import PLACEHOLDER, show_call, show_speech
from companion.ui.crimebox.story import show_story
from companion.ui.room.ending import show_afterwards
from companion.ui.surface import note, prompt, show
from companion.ui.table import Table


def lit_by(table: Table) -> Ruling | None:
    """The indictment's ruling, on a screen that may show it openly."""
    view: View = table.view(table.seats[0] if table.seats and not table.is_shared else None)
    return view.court.indictment.ruling if view.court else None


def show_court(table: Table, view: View, court: CourtView) -> None:
    if view.outcome:
        show_verdict(table, view, court, view.outcome)
        show_afterwards(table)
    else:
        _show_bench(table, view, court)
    with st.container():  # the defence has to read it before they can answer it
        if court.phase == "pleading":
            _show_indictment(table, view, court)
    with st.container():
        match court.phase:
            case "indictment" | "pleading":
                _show_floor(table, view, court)
            case "cross-examination":
                show_cross_examination(table, view, court)
            case "deliberation":
                show_jury_room(table, view, court)
    if court.phase in ("deliberation", "verdict"):
        show_exchanges(table, view.board, court.exchanges)
    if court.phase != "pleading":
        if court.pleading.delivered:
            _show_pleading(view, court.pleading)
        _show_indictment(table, view, court)


def _show_bench(table: Table, view: View, court: CourtView) -> None:
    parties = {"Prosecution": "prosecution", "Defence": "defence", "Jury": None}
    rows = [
        (title, [(table.name(s), table.tag(s)) for s, on in enumerate(court.sides) if on == side])
        for title, side in parties.items()
    ]
    own = {court.sides[seat] for seat in table.seats}
    show(
        "bench",
        "bench",
        accused=view.board[court.accused],
        phases=get_args(Phase),
        phase=court.phase,
        rows=rows,
        juror=own == {None},
    )


def _show_floor(table: Table, view: View, court: CourtView) -> None:
    accused = view.board.name(court.accused)
    side: Side = "prosecution" if court.phase == "indictment" else "defence"
    team = [seat for seat, on in enumerate(court.sides) if on == side]
    address = court.indictment if side == "prosecution" else court.pleading
    if address.delivered:
        note(READING, "reading", "busy")
        return
    if not set(team) & set(table.seats):
        text = (
            f"{table.names(team)} may not be interrupted. The speech appears here when it is made."
        )
        prompt("call", f"The {side} has the floor", text)
    elif side == "prosecution":
        text = (
            f"Tell the jury why and how {accused} did it. Any card you leave out is a weak point."
        )
        show_call(view.board, f"{table.names(team)}: the indictment", text)
    else:
        text = f"Show that the case against {accused} does not hold. You need not cover the board."
        prompt("call", f"{table.names(team)}: the pleading", text)
        _show_brief(table, view, next(seat for seat in team if seat in table.seats))
    placeholder = PLACEHOLDER if side == "prosecution" else "Members of the jury…"
    button = f"Deliver the {court.phase}"
    show_speech(
        table, address.speech, team, noun=court.phase, button=button, placeholder=placeholder
    )


def _show_brief(table: Table, view: View, seat: int) -> None:
    if ruling := table.view(seat).court.indictment.ruling:
        points = [(Subject.of(view.board, o.about), o, "") for o in ruling.objections]
        show("brief", "brief", points=points, notice=ruling.notice, folded=table.is_shared)


def _show_indictment(table: Table, view: View, court: CourtView) -> None:
    if ruling := lit_by(table):
        show_story("The indictment", view.board, court.indictment.speech.text, ruling)
    elif court.indictment.delivered:
        parts = [("", court.indictment.speech.text, "")]
        show("parts", "indictment", title="The indictment", parts=parts)


def _show_pleading(view: View, pleading: Address) -> None:
    ruling = pleading.ruling
    show(
        "pleading",
        "pleading",
        text=pleading.speech.text,
        checked=ruling is not None,
        notice=ruling.notice if ruling else "",
        points=[(Subject.of(view.board, o.about), o, "") for o in ruling.objections]
        if ruling
        else [],
    )
