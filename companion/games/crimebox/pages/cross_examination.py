"""Each side of a trial questions the other, in front of the jury."""

from collections.abc import Sequence
from dataclasses import replace

import streamlit as st

from companion.games.crimebox.pages.findings import answer_findings, status_of
from companion.games.crimebox.pages.questions import Subject, question_form
from companion.games.crimebox.rules.actions import Ask, Reply, Rest
from companion.games.crimebox.rules.cards import Board
from companion.games.crimebox.rules.court import MOST_QUESTIONS, REMARK_LIMIT, SIDES
from companion.games.crimebox.rules.exchanges import Exchange, Side, other
from companion.games.crimebox.rules.ruling import Objection
from companion.games.crimebox.rules.speech import QUESTION_LIMIT
from companion.games.crimebox.rules.trial import CourtView, View
from companion.text.english import tallied
from companion.ui.editor import editor
from companion.ui.screen import Screen
from companion.ui.surface import Button, prompt, show


def show_cross_examination(screen: Screen, view: View, court: CourtView) -> None:
    states = [f"The {side} {_state(court, side)}." for side in SIDES]
    prompt("call", "Cross-examination", " ".join(states))
    seats = [seat for seat in screen.seats if screen.legal_actions(seat)]
    with st.container():
        seat = screen.speaker("counsel", seats, "Who is speaking?") if seats else None
    with st.container():
        if seat is not None:
            _show_reply(screen, view, court, seat)
    with st.container():
        if seat is not None and court.sides[seat] not in court.rested:
            _show_asking(screen, view.board, seat)
    answering = _reply(screen, seat)
    others = [e for n, e in enumerate(court.exchanges) if Reply(n) != answering]
    show_exchanges(screen, view, others[::-1])  # the latest is next to the box


def _reply(screen: Screen, seat: int | None) -> Reply | None:
    """The next answer that this seat owes."""
    return next((a for a in screen.legal_actions(seat) if isinstance(a, Reply)), None)


def _state(court: CourtView, side: Side) -> str:
    if owed := sum(e.side != side and e.answer is None for e in court.exchanges):
        return f"has {tallied(owed, 'question')} to answer"
    return "has no further questions" if side in court.rested else "may put questions"


def _show_reply(screen: Screen, view: View, court: CourtView, seat: int) -> None:
    if reply := _reply(screen, seat):
        show_exchanges(screen, view, [court.exchanges[reply.exchange]], "asked")
        editor(
            f"{screen.id}:reply:{seat}:{reply.exchange}",
            lambda text: screen.act(seat, replace(reply, text=text)),
            label="Your answer",
            button="Answer",
            placeholder="Leave this empty to decline.",
            rows=3,
            limit=REMARK_LIMIT,
        )


def _show_asking(screen: Screen, board: Board, seat: int) -> None:
    court: CourtView = screen.view(seat).court
    side = court.sides[seat]
    with st.container():
        if screen.may(seat, Ask()) and (suggested := _suggestions(court, side)):
            points = [
                (Subject.of(board, o.about), o, screen.tap(seat, Ask(o.about, o.question)))
                for o in suggested
            ]
            show(
                "crimebox/brief",
                "brief",
                screen.taps,
                points=points,
                notice="",
                seat=seat,
                folded=screen.is_shared,
            )
    with st.container():
        if screen.may(seat, Ask()):
            with st.expander("Put a question of your own", key="asking"):
                draft = screen.draft("question", seat, Ask)
                question_form(
                    board,
                    draft,
                    "Ask",
                    lambda about, text: screen.act(seat, Ask(about or "coherence", text)),
                    placeholder="Where, why, who, how\u2026 You need not choose a card.",
                )
    left = MOST_QUESTIONS - sum(exchange.side == side for exchange in court.exchanges)
    text = f"You have {tallied(left, 'question')} left."
    if screen.may(seat, Rest()):
        rest = Button("No further questions", screen.tap(seat, Rest()), primary=True)
        prompt("rest", "", text, [rest], screen.taps)
    else:
        prompt("rest", "", f"{text} You can send the jury out once every question is answered.")


def _suggestions(court: CourtView, side: Side | None) -> list[Objection]:
    """The arbiter's questions on the other side's speech, and the chat model's follow-ups."""
    address = court.indictment if side == "defence" else court.pleading
    latest = {e.about: e for e in court.exchanges if e.side == side}
    pressed = dict(address.pressed)
    fresh = [
        replace(o, question=pressed.get(o.about, o.question)[:QUESTION_LIMIT])
        for o in (address.ruling.objections if address.ruling else ())
        if o.about not in latest
    ]
    again = [Objection(e.about, e.follow_up, e.after == "flaw") for e in latest.values()]
    return [*(objection for objection in again if objection.question), *fresh]


def show_exchanges(
    screen: Screen, view: View, exchanges: Sequence[Exchange], key: str = "exchanges"
) -> None:
    rows = [
        {
            "subject": None if e.idle else Subject.of(view.board, e.about),
            "status": status_of(view, e),
            "asker": f"{screen.name(e.by)}, for the {e.side}",
            "answerer": f"{screen.name(e.answer.seat)}, for the {other(e.side)}"
            if e.answer
            else "",
            "exchange": e,
            "findings": answer_findings(screen, view, e),
        }
        for e in exchanges
    ]
    if rows:
        title = "Questions put" if key == "exchanges" else ""
        show("crimebox/exchanges", key, screen.taps, rows=rows, title=title)
