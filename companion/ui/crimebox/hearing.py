"""The panel in which a story is ruled on and cross-examined."""

from collections.abc import Sequence

import streamlit as st

from companion.crimebox.actions import Close, Object
from companion.crimebox.hearing import Hearing
from companion.crimebox.ruling import Ruling, Status
from companion.english import tallied
from companion.game import Seat
from companion.ui.crimebox.questions import question_form, questions, show_questions
from companion.ui.crimebox.story import show_story
from companion.ui.surface import Button, note, show, verdict
from companion.ui.table import Table

READING = "The arbiter is reading…"
_READERS = {"words": " It read by word matching.", "chat": " It read with the chat model."}
_VIEWS = {"valid": "has no objection", "invalid": "rules against it", "open": "has doubts"}


def story_title(table: Table, hearing: Hearing) -> str:
    teller = "The team" if hearing.shared else table.name(hearing.teller)
    return f"{teller}'s story" if teller and len(table.players) > 1 else "The story"


def show_examination(
    table: Table, hearing: Hearing, more: Sequence[Button] = (), suggestion: str = ""
) -> None:
    with st.container():
        if hearing.stage == "reading" or hearing.ruling is None:
            note(READING, "reading", "busy")
        else:
            _show_verdict(table, hearing, hearing.ruling, more)
    title = story_title(table, hearing)
    if hearing.ruling is None:
        show("parts", "unread", title=title, parts=[("", hearing.story, "")])
        return
    show_questions(table, hearing, suggestion)
    with st.container():
        _show_objection_form(table, hearing)
    show_story(title, hearing.board, hearing.story, hearing.ruling)


def _show_verdict(table: Table, hearing: Hearing, ruling: Ruling, more: Sequence[Button]) -> None:
    waiting = [challenge for challenge in hearing.challenges if challenge.is_open]
    count = tallied(len(waiting), "question")
    story = story_title(table, hearing)
    teller = f" for {table.name(hearing.teller)}" * (len(table.players) > 1 and not hearing.shared)
    tone: Status
    if hearing.stands:
        tone, headline = "explained", f"{story} holds"
        detail = "No objection stands." + " Read it below: does anyone have one?" * (
            len(table.players) > 1
        )
    elif hearing.stands is False:
        tone, headline, detail = "contradicted", f"{story} fails", "An objection is sustained."
    elif any(challenge.objection.sure for challenge in waiting):
        tone, headline = "contradicted", f"{story} has a flaw"
        detail = f"{count}{teller} to answer."
    else:
        tone, headline, detail = "doubtful", "Questions remain", f"{count}{teller} to answer."
    buttons = list(more)
    if table.may(None, Close()):
        label = "Accept the solution" if hearing.stands else "Reject the solution and play on"
        hint = f"the case goes to {'the team' if hearing.shared else table.name(hearing.teller)}"
        hint *= bool(hearing.stands)
        buttons.append(Button(label, table.tap(None, Close()), primary=True, hint=hint))
    elif table.live and len(table.players) > 1 and hearing.stands is not None:
        detail += " The other players close the hearing."
    accused = f"{hearing.board[ruling.culprit].name} is accused. " if ruling.culprit else ""
    view = "was overruled" if hearing.stands and ruling.objections else _VIEWS[ruling.verdict]
    footnote = f"The arbiter {view}.{_READERS.get(ruling.reader, '')}"
    verdict(
        "verdict", tone, headline, accused + detail,
        footnote=footnote, notice=ruling.notice, buttons=buttons, taps=table.taps,
    )  # fmt: skip


def _show_objection_form(table: Table, hearing: Hearing) -> None:
    seats = table.who_may(Object())
    if not seats and (table.seats or not table.may(None, Object())):
        return
    with st.expander("Raise an objection of your own", key="objecting"):
        seat: Seat = table.speaker("objector", seats, "Who objects?") if seats else None
        question_form(
            hearing.board,
            table.draft("objection", seat, Object),
            "Object",
            lambda about, question: table.act(seat, Object(about, question)),
        )


def show_record(table: Table, record: Sequence[Hearing]) -> None:
    entries = [
        (
            f"{story_title(table, past)} {'stood' if past.stands else 'failed'}",
            past.story,
            questions(table, past),
        )
        for past in record
    ]
    if entries:
        show("record", "record", entries=entries)
