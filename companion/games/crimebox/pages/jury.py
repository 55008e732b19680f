"""The jury room, the thumbs and the verdict."""

import streamlit as st

from companion.game import Outcome
from companion.games.crimebox.pages.ending import show_win
from companion.games.crimebox.rules.actions import Deliberate, Vote
from companion.games.crimebox.rules.court import REMARK_LIMIT
from companion.games.crimebox.rules.trial import CourtView, View
from companion.text.english import tallied
from companion.ui.editor import editor
from companion.ui.screen import Screen
from companion.ui.surface import Button, prompt, show


def show_jury_room(screen: Screen, view: View, court: CourtView) -> None:
    jurors = [seat for seat, side in enumerate(court.sides) if side is None]
    text = f"{len(court.voted)} of {len(jurors)} have voted. Thumbs stay hidden until all are in."
    prompt("call", "The jury is out", text)
    own = [seat for seat in jurors if seat in screen.seats]
    if screen.is_shared:  # once a juror has voted, the screen must not give it away
        own = [seat for seat in own if seat not in court.voted]
    purpose = "The jurors talk it over, and then each votes in secret."
    seat = screen.behind_curtain(own, sum(screen.count(s, Vote) for s in screen.seats), purpose)
    if seat is None:
        return
    court = screen.view(seat).court
    with st.container():
        if remarks := [(screen.name(r.seat), r.text, "") for r in court.deliberation]:
            show("crimebox/parts", "deliberation", title="The jury room", parts=remarks)
    with st.container():
        if screen.may(seat, Deliberate()):
            editor(
                screen.draft("remark", seat, Deliberate),
                lambda text: screen.act(seat, Deliberate(text)),
                label="To the other jurors only",
                button="Say it",
                rows=2,
                limit=REMARK_LIMIT,
            )
    cast = court.ballots[0].guilty if court.ballots else None
    buttons = [
        Button(label, screen.tap(seat, Vote(guilty)), hint=hint, pressed=cast == guilty)
        for label, hint, guilty in (
            ("Not guilty", "thumb up", False),
            ("Guilty", "thumb down", True),
        )
    ]
    text = "A tie acquits." if cast is None else "You can change your vote until the last is in."
    prompt("thumbs", f"Did {view.board.name(court.accused)} do it?", text, buttons, screen.taps)


def show_verdict(screen: Screen, view: View, court: CourtView, outcome: Outcome) -> None:
    votes = [ballot.guilty for ballot in court.ballots]
    guilty, counts = outcome.reason == "guilty", (votes.count(True), votes.count(False))
    side = "prosecution" if guilty else "defence"
    counsel = screen.names(seat for seat in outcome.winners if court.sides[seat])
    jurors = screen.names(ballot.seat for ballot in court.ballots)
    tally = f"By {max(counts)} to {min(counts)}." if len(set(counts)) > 1 else "A tie acquits."
    footnote = f"{jurors} win too, since their clients were never accused."
    if court.overruled:
        points = tallied(len(court.overruled), "point")
        footnote = f"The {court.solo} overruled the arbiter on {points}. {footnote}"
    show_win(
        screen,
        outcome,
        f"{view.board[court.accused].name} is {'guilty' if guilty else 'not guilty'}",
        f"{tally} The {side} wins: {counsel}.",
        footnote=footnote,
    )
    show("crimebox/ballots", "ballots", ballots=[(screen.name(b.seat), b) for b in court.ballots])
