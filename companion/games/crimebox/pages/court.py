"""The courtroom: the speeches, and which part of the trial is on."""

from typing import get_args

import streamlit as st

from companion.games.crimebox.pages.cross_examination import show_cross_examination, show_exchanges
from companion.games.crimebox.pages.findings import pleading_findings
from companion.games.crimebox.pages.hearing import READING
from companion.games.crimebox.pages.jury import show_jury_room, show_verdict
from companion.games.crimebox.pages.questions import Subject
from companion.games.crimebox.pages.speech import PLACEHOLDER, show_call, show_speech
from companion.games.crimebox.pages.story import show_story
from companion.games.crimebox.rules.court import Phase
from companion.games.crimebox.rules.exchanges import Side
from companion.games.crimebox.rules.ruling import Ruling
from companion.games.crimebox.rules.trial import CourtView, View
from companion.ui.room.ending import show_afterwards
from companion.ui.screen import Screen
from companion.ui.surface import note, prompt, show


def lit_by(screen: Screen) -> Ruling | None:
    """The indictment's ruling, on a screen that may show it openly."""
    view: View = screen.view(screen.seats[0] if screen.seats and not screen.is_shared else None)
    return view.court.indictment.ruling if view.court else None


def show_court(screen: Screen, view: View, court: CourtView) -> None:
    if view.outcome:
        show_verdict(screen, view, court, view.outcome)
        show_afterwards(screen)
    else:
        _show_bench(screen, view, court)
    with st.container():  # the defence has to read it before they can answer it
        if court.phase == "pleading":
            _show_indictment(screen, view, court)
    with st.container():
        match court.phase:
            case "indictment" | "pleading":
                _show_floor(screen, view, court)
            case "cross-examination":
                show_cross_examination(screen, view, court)
            case "deliberation":
                show_jury_room(screen, view, court)
    if court.phase in ("deliberation", "verdict"):
        show_exchanges(screen, view, court.exchanges)
    if court.phase != "pleading":
        if court.pleading.delivered:
            _show_pleading(screen, view, court)
        _show_indictment(screen, view, court)


def _show_bench(screen: Screen, view: View, court: CourtView) -> None:
    parties = {"Prosecution": "prosecution", "Defence": "defence", "Jury": None}
    rows = [
        (title, [(screen.name(s), screen.tag(s)) for s, on in enumerate(court.sides) if on == side])
        for title, side in parties.items()
    ]
    own = {court.sides[seat] for seat in screen.seats}
    show(
        "crimebox/bench",
        "bench",
        accused=view.board[court.accused],
        phases=get_args(Phase),
        phase=court.phase,
        rows=rows,
        juror=own == {None},
    )


def _show_floor(screen: Screen, view: View, court: CourtView) -> None:
    accused = view.board.name(court.accused)
    side: Side = "prosecution" if court.phase == "indictment" else "defence"
    team = [seat for seat, on in enumerate(court.sides) if on == side]
    address = court.indictment if side == "prosecution" else court.pleading
    if address.delivered:
        note(READING, "reading", "busy")
        return
    if not set(team) & set(screen.seats):
        text = (
            f"{screen.names(team)} may not be interrupted. The speech appears here when it is made."
        )
        prompt("call", f"The {side} has the floor", text)
    elif side == "prosecution":
        text = (
            f"Tell the jury why and how {accused} did it. Any card you leave out is a weak point."
        )
        show_call(view.board, f"{screen.names(team)}: the indictment", text)
    else:
        text = f"Show that the case against {accused} does not hold. You need not cover the board."
        prompt("call", f"{screen.names(team)}: the pleading", text)
        _show_brief(screen, view, next(seat for seat in team if seat in screen.seats))
    placeholder = PLACEHOLDER if side == "prosecution" else "Members of the jury…"
    button = f"Deliver the {court.phase}"
    show_speech(
        screen, address.speech, team, noun=court.phase, button=button, placeholder=placeholder
    )


def _show_brief(screen: Screen, view: View, seat: int) -> None:
    if ruling := screen.view(seat).court.indictment.ruling:
        points = [(Subject.of(view.board, o.about), o, "") for o in ruling.objections]
        show(
            "crimebox/brief",
            "brief",
            points=points,
            notice=ruling.notice,
            seat=seat,
            folded=screen.is_shared,
        )


def _show_indictment(screen: Screen, view: View, court: CourtView) -> None:
    if ruling := lit_by(screen):
        show_story("The indictment", view.board, court.indictment.speech.text, ruling)
    elif court.indictment.delivered:
        parts = [("", court.indictment.speech.text, "")]
        show("crimebox/parts", "indictment", title="The indictment", parts=parts)


def _show_pleading(screen: Screen, view: View, court: CourtView) -> None:
    ruling = court.pleading.ruling
    show(
        "crimebox/pleading",
        "pleading",
        screen.taps,
        text=court.pleading.speech.text,
        checked=ruling is not None,
        notice=ruling.notice if ruling else "",
        findings=pleading_findings(screen, view),
    )
