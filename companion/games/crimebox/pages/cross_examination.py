"""Each side of a trial questions the other, in front of the jury."""

from collections.abc import Sequence
from dataclasses import replace

import streamlit as st

from companion.games.crimebox.pages.questions import Subject, question_form
from companion.games.crimebox.rules.actions import Ask, Reply, Rest
from companion.games.crimebox.rules.cards import Board
from companion.games.crimebox.rules.court import (
    MOST_QUESTIONS,
    REMARK_LIMIT,
    SIDES,
    Exchange,
    Side,
    other,
)
from companion.games.crimebox.rules.ruling import Objection, Status
from companion.games.crimebox.rules.speech import QUESTION_LIMIT
from companion.games.crimebox.rules.trial import CourtView, View
from companion.text.english import tallied
from companion.ui.editor import editor
from companion.ui.screen import Screen
from companion.ui.surface import Button, prompt, show

_MARKS: dict[str, Status] = {"fits": "explained", "doubt": "doubtful", "flaw": "contradicted"}
_BEFORE = {
    "fits": "The arbiter had found no fault with the {} on this point.",
    "doubt": "The arbiter too had a doubt about the {} on this point.",
    "flaw": "The arbiter too had found a flaw in the {} on this point.",
}
_AFTER = {
    "fits": "The answer satisfies it.",
    "doubt": "It is not sure that the answer fits the cards.",
    "flaw": "The answer does not fit the cards.",
}
_SPEECHES = {"defence": "indictment", "prosecution": "pleading"}  # that each side asks about


def show_cross_examination(screen: Screen, view: View, court: CourtView) -> None:
    states = [f"The {side} {_state(court, side)}." for side in SIDES]
    prompt("call", "Cross-examination", " ".join(states))
    seats = [seat for seat in screen.seats if screen.legal_actions(seat)]
    with st.container():
        seat = screen.speaker("counsel", seats, "Who is speaking?") if seats else None
    with st.container():
        if seat is not None:
            _show_reply(screen, view.board, court, seat)
    with st.container():
        if seat is not None and screen.may(seat, Rest()):
            _show_asking(screen, view.board, seat)
    answering = _reply(screen, seat)
    others = [e for n, e in enumerate(court.exchanges) if Reply(n) != answering]
    show_exchanges(screen, view.board, others)


def _reply(screen: Screen, seat: int | None) -> Reply | None:
    """The next answer that this seat owes."""
    return next((a for a in screen.legal_actions(seat) if isinstance(a, Reply)), None)


def _state(court: CourtView, side: Side) -> str:
    if owed := sum(e.side != side and e.answer is None for e in court.exchanges):
        return f"has {tallied(owed, 'question')} to answer"
    return "has no further questions" if side in court.rested else "may put questions"


def _show_reply(screen: Screen, board: Board, court: CourtView, seat: int) -> None:
    if reply := _reply(screen, seat):
        show_exchanges(screen, board, [court.exchanges[reply.exchange]], "asked")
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
                question_form(board, draft, "Ask", lambda a, q: screen.act(seat, Ask(a, q)))
    left = MOST_QUESTIONS - sum(exchange.side == side for exchange in court.exchanges)
    rest = Button("No further questions", screen.tap(seat, Rest()), primary=True)
    prompt("rest", "", f"You have {tallied(left, 'question')} left.", [rest], screen.taps)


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
    screen: Screen, board: Board, exchanges: Sequence[Exchange], key: str = "exchanges"
) -> None:
    rows = [
        {
            "subject": Subject.of(board, e.about),
            "status": _MARKS[e.after or e.before],
            "asker": f"{screen.name(e.by)}, for the {e.side}",
            "answerer": f"{screen.name(e.answer.seat)}, for the {other(e.side)}"
            if e.answer
            else "",
            "exchange": e,
            "view": f"{_BEFORE[e.before].format(_SPEECHES[e.side])} {_after(e)}",
        }
        for e in exchanges
    ]
    if rows:
        show(
            "crimebox/exchanges",
            key,
            rows=rows,
            title="Questions put" if key == "exchanges" else "",
        )


def _after(exchange: Exchange) -> str:
    if exchange.answer is None or not exchange.answer.text:
        return ""
    if exchange.after is None:
        return "It is reading the answer…"
    return "" if exchange.before == exchange.after == "fits" else _AFTER[exchange.after]
