"""The panel in which a story is ruled on and cross-examined."""

from collections.abc import Sequence

import streamlit as st

from companion.game import Seat
from companion.games.crimebox.pages.questions import question_form, questions, show_questions
from companion.games.crimebox.pages.story import show_story
from companion.games.crimebox.rules.actions import Close, Object
from companion.games.crimebox.rules.hearing import Challenge, Hearing
from companion.games.crimebox.rules.ruling import Ruling, Status
from companion.text.english import tallied
from companion.ui.screen import Screen
from companion.ui.surface import Button, note, show, verdict

READING = "The arbiter is reading…"
READERS = {"words": " It read by word matching.", "chat": " It read with the chat model."}
_VIEWS = {"valid": "has no objection", "invalid": "rules against it", "open": "has doubts"}


def story_title(screen: Screen, hearing: Hearing) -> str:
    teller = "The team" if hearing.shared else screen.name(hearing.teller)
    return f"{teller}'s story" if teller and len(screen.players) > 1 else "The story"


def show_examination(
    screen: Screen, hearing: Hearing, more: Sequence[Button] = (), suggestion: str = ""
) -> None:
    with st.container():
        if hearing.stage == "reading" or hearing.ruling is None:
            note(READING, "reading", "busy")
        else:
            show_verdict(screen, hearing, hearing.ruling, more, hearing.challenges)
    title = story_title(screen, hearing)
    if hearing.ruling is None:
        show("crimebox/parts", "unread", title=title, parts=[("", hearing.story, "")])
        return
    show_questions(screen, hearing, suggestion)
    with st.container():
        _show_objection_form(screen, hearing)
    show_story(title, hearing.board, hearing.story, hearing.ruling)


def show_verdict(
    screen: Screen,
    hearing: Hearing,
    ruling: Ruling,
    more: Sequence[Button],
    points: Sequence[Challenge],
) -> None:
    waiting = [challenge for challenge in points if challenge.is_open]
    count = tallied(len(waiting), "question")
    story = story_title(screen, hearing)
    in_company = len(screen.players) > 1
    teller = f" for {screen.name(hearing.teller)}" if in_company and not hearing.shared else ""
    tone: Status
    if hearing.stands:
        tone, headline = "explained", f"{story} holds"
        detail = "No objection stands."
        if in_company:
            detail += " Read it below: does anyone have one?"
    elif hearing.stands is False:
        tone, headline, detail = "contradicted", f"{story} fails", "An objection is sustained."
    elif not screen.players and not all(challenge.by_arbiter for challenge in waiting):
        tone, headline, detail = "doubtful", f"{story} is challenged", f"{count} to settle."
    elif any(challenge.objection.sure for challenge in waiting):
        tone, headline = "contradicted", f"{story} has a flaw"
        detail = f"{count}{teller} to answer."
    else:
        tone, headline, detail = "doubtful", "Questions remain", f"{count}{teller} to answer."
    buttons = list(more)
    if screen.may(None, Close()):
        label = "Accept the solution" if hearing.stands else "Reject the solution and play on"
        winner = "the team" if hearing.shared else screen.name(hearing.teller)
        hint = f"the case goes to {winner}" if hearing.stands else ""
        buttons.append(Button(label, screen.tap(None, Close()), primary=True, hint=hint))
    elif screen.live and len(screen.players) > 1 and hearing.stands is not None:
        detail += " The other players close the hearing."
    accused = f"{hearing.board[ruling.culprit].name} is accused. " if ruling.culprit else ""
    view = "was overruled" if hearing.stands and ruling.objections else _VIEWS[ruling.verdict]
    footnote = f"The arbiter {view}.{READERS.get(ruling.reader, '')}"
    is_decided = hearing.stands is not None and any(point.decision for point in points)
    verdict(
        "verdict", tone, headline, accused + detail,
        footnote=footnote, notice=ruling.notice, buttons=buttons, taps=screen.taps,
        scene=headline if is_decided and not screen.players else "verdict",
    )  # fmt: skip


def _show_objection_form(screen: Screen, hearing: Hearing) -> None:
    seats = screen.who_may(Object())
    if not seats and (screen.seats or not screen.may(None, Object())):
        return
    with st.expander("Raise an objection of your own", key="objecting"):
        seat: Seat = screen.speaker("objector", seats, "Who objects?") if seats else None
        question_form(
            hearing.board,
            screen.draft("objection", seat, Object),
            "Object",
            lambda about, question: screen.act(seat, Object(about, question)),
        )


def show_record(screen: Screen, record: Sequence[Hearing]) -> None:
    entries = [
        (
            f"{story_title(screen, past)} {'stood' if past.stands else 'failed'}",
            past.story,
            questions(screen, past),
        )
        for past in record
    ]
    if entries:
        show("crimebox/record", "record", entries=entries)
