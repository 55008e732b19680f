"""The panel in which a story is told, ruled on and cross-examined."""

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

_READERS = {"local": "the reading model", "words": "word matching"}
_VIEWS = {"valid": "no objection", "invalid": "invalid", "open": "unsure"}


def show_telling(table: Table, hearing: Hearing, draft: str, initial: str) -> None:
    editor(
        draft,
        lambda story: table.act(hearing.teller, Tell(story)),
        label="The story",
        button="Ask for a ruling",
        placeholder="Who did it, why and how? Work in every card on the board. Invent freely.",
        initial=initial,
    )


def show_examination(table: Table, board: Board, hearing: Hearing) -> None:
    if hearing.stage == "reading" or hearing.ruling is None:
        with st.spinner("The arbiter is reading the story…"):
            read_story(store(), desk(), table.game, board, hearing)
        st.rerun()
    _show_verdict(table, board, hearing, hearing.ruling)
    show_questions(table, board, hearing)
    _show_objection_form(table, board)
    teller = table.name(hearing.teller, "")
    show_story(f"{teller}'s story" if teller else "The story", board, hearing.story, hearing.ruling)


def _show_verdict(table: Table, board: Board, hearing: Hearing, ruling: Ruling) -> None:
    waiting = [challenge for challenge in hearing.challenges if challenge.is_open]
    count = f"{len(waiting)} question{'s' * (len(waiting) != 1)}"
    tone: Status
    if hearing.stands:
        tone, headline = "explained", "The story holds"
        detail = "No objection stands. Does anyone at the table have one?"
    elif hearing.stands is False:
        tone, headline, detail = "contradicted", "The story fails", "An objection is sustained."
    elif any(challenge.objection.sure for challenge in waiting):
        tone, headline = "contradicted", "The story has a flaw"
        detail = f"{count} to answer. The table has the last word."
    else:
        tone, headline, detail = "doubtful", "Not so fast", f"{count} for the teller to answer."
    accused = f"{board[ruling.culprit].name} is accused. " if ruling.culprit else ""
    reader = _READERS.get(ruling.reader, ruling.reader)
    label = "Accept the solution" if hearing.stands else "Reject the solution and play on"
    show(
        "verdict",
        "verdict",
        table.taps,
        tone=tone,
        headline=headline,
        detail=accused + detail,
        footnote=f"Arbiter's verdict: {_VIEWS[ruling.verdict]}. Read by {reader}.",
        notice=ruling.notice,
        button=(label, table.tap(None, Close())) if table.may(None, Close()) else None,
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
