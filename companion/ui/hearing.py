"""The panel in which a story is told, ruled on and cross-examined."""

from collections.abc import Callable

import streamlit as st

from companion.crimebox.actions import Close, Object, Tell
from companion.crimebox.cards import Board
from companion.crimebox.hearing import QUESTION_LIMIT, Hearing
from companion.crimebox.ruling import WHOLE_STORY, Ruling, Status
from companion.rooms.readings import read_story
from companion.ui.board import numbers
from companion.ui.editor import editor
from companion.ui.questions import show_questions, title
from companion.ui.services import desk, store
from companion.ui.story import show_story
from companion.ui.surface import attempt, show
from companion.ui.table import Table

_READERS = {"local": "reading model", "words": "word matching"}
_VIEWS = {"valid": "has no objection", "invalid": "rules against it", "open": "has doubts"}


def show_telling(
    table: Table, board: Board, hearing: Hearing, heading: str, draft: str, initial: str
) -> None:
    brief = "Name the killer, the motive and the method, and give every card a part."
    show("heading", "call", title=heading, text=brief, board=board)
    editor(
        draft,
        lambda story: table.act(hearing.teller, Tell(story)),
        label="The story",
        button="Ask for a ruling",
        placeholder="Use your own words and invent freely. Far-fetched is fine.",
        initial=initial,
    )


def show_examination(
    table: Table, board: Board, hearing: Hearing, retell: Callable[[], None] | None = None
) -> None:
    if hearing.stage == "reading" or hearing.ruling is None:
        with st.spinner("The arbiter is reading the story…"):
            read_story(store(), desk(), table.game, board, hearing)
        st.rerun()
    buttons = [("Edit the story", table.taps.on("retell", retell), False)] if retell else []
    if table.may(None, Close()):
        label = "Accept the solution" if hearing.stands else "Reject the solution and play on"
        buttons.append((label, table.tap(None, Close()), True))
    _show_verdict(table, board, hearing, hearing.ruling, buttons)
    show_questions(table, board, hearing)
    _show_objection_form(table, board)
    teller = table.name(hearing.teller, "")
    show_story(f"{teller}'s story" if teller else "The story", board, hearing.story, hearing.ruling)


def _show_verdict(
    table: Table,
    board: Board,
    hearing: Hearing,
    ruling: Ruling,
    buttons: list[tuple[str, str, bool]],
) -> None:
    waiting = [challenge for challenge in hearing.challenges if challenge.is_open]
    count = f"{len(waiting)} question{'s' * (len(waiting) != 1)}"
    tone: Status
    if hearing.stands:
        tone, headline = "explained", "The story holds"
        detail = "No objection stands." + " Does anyone have one?" * bool(table.players)
    elif hearing.stands is False:
        tone, headline, detail = "contradicted", "The story fails", "An objection is sustained."
    elif any(challenge.objection.sure for challenge in waiting):
        tone, headline = "contradicted", "The story has a flaw"
        detail = f"{count} to answer, or to overrule."
    else:
        tone, headline, detail = "doubtful", "Questions remain", f"{count} to answer."
    accused = f"{board[ruling.culprit].name} is accused. " if ruling.culprit else ""
    reader = _READERS.get(ruling.reader, ruling.reader)
    show(
        "verdict",
        "verdict",
        table.taps,
        tone=tone,
        headline=headline,
        detail=accused + detail,
        footnote=f"The arbiter ({reader}) {_VIEWS[ruling.verdict]}.",
        notice=ruling.notice,
        buttons=buttons,
    )


def _show_objection_form(table: Table, board: Board) -> None:
    seats = [seat for seat in range(len(table.players)) if table.may(seat, Object())]
    key = f"objection:{table.game.id}:{table.game.version}"
    labels = {
        about: f"{number}. {title(board, about)}" for about, number in numbers(board).items()
    } | {about: title(board, about) for about in WHOLE_STORY}

    def submit() -> None:
        seat, about, question = (st.session_state.get(f"{key}:{f}") for f in ("by", "on", "text"))
        attempt(lambda: table.act(seat, Object(about or "", question or "")))

    with (
        st.expander("Raise an objection of your own", key=key),
        st.form(f"{key}:form", border=False),
    ):
        if seats:
            st.selectbox(
                "Who objects?", seats, format_func=table.players.__getitem__, key=f"{key}:by"
            )
        st.selectbox("About", labels, None, labels.__getitem__, key=f"{key}:on")
        st.text_input("Your question", max_chars=QUESTION_LIMIT, key=f"{key}:text")
        st.form_submit_button("Object", on_click=submit)
