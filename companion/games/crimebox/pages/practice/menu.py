"""The practice page before a case is chosen."""

from functools import partial

import streamlit as st

from companion.game import NAME_LIMIT
from companion.games.crimebox.decks.codes import board_of
from companion.games.crimebox.pages.practice import starting
from companion.games.crimebox.pages.practice.next_case import show_challenges, show_suggestion
from companion.games.crimebox.practice import coach, history
from companion.games.crimebox.practice.suggestion import GENTLE, SIZES
from companion.games.crimebox.rules.drill import DRILL
from companion.games.crimebox.rules.practice import PRACTICE
from companion.ui.clock import zone
from companion.ui.frame import narrow
from companion.ui.identity import keep_name, own_name, visitor
from companion.ui.room.opening import show_deck_choice, show_solo_games
from companion.ui.saved import show_recent
from companion.ui.services import app
from companion.ui.surface import Button, Taps, attempt, prompt, show

CHARTED = 20


def show_menu() -> None:
    attempts = history.attempts(app(), visitor())
    with narrow(1100):
        cases, record = st.columns(2, gap="large")
    if st.query_params.get("show") == "record":  # first, so that a phone opens on it
        cases, record = record, cases
    with cases:
        st.title("Practice", anchor=False)
        show_deck_choice()
        _show_cases(attempts)
        _show_code_form()
        show_solo_games()
        _show_name()
    with record:
        _show_history(attempts)
        show_recent([PRACTICE, DRILL])


def _show_cases(attempts: list[history.Attempt]) -> None:
    taps, day = Taps(), starting.today()
    sizes = [
        Button(
            label,
            taps.on(size, partial(starting.deal_case, size)),
            size == GENTLE and not attempts,
            f"{starting.dealt_size(size)} cards",
        )
        for label, size in SIZES.items()
    ]
    if attempts:
        show_suggestion(attempts, taps)
    prompt(
        "sizes",
        "Or choose" if attempts else "",
        "Invent a story that explains every card. They light up as you write.",
        sizes,
        taps,
    )
    done = next((a for a in attempts if a.day == day.isoformat() and a.solved), None)
    daily = (
        f"solved, {done.points} points"
        if done
        else f"{len(coach.case_of_the_day(day))} cards, the same for everyone"
    )
    others = [
        Button("The case of the day", taps.on("day", starting.open_case_of_the_day), hint=daily),
        Button(
            "Spot the flaw", taps.on("drill", starting.open_drill), hint="you cross-examine a story"
        ),
        Button("Walk me through one", taps.on("guide", starting.walk_through), hint="two minutes"),
    ]
    prompt("others", "", "", others, taps)
    show_challenges(attempts, taps)
    st.toggle("Play against the clock, for bonus points", key="timed", persist_state="session")


def _show_code_form() -> None:
    with (
        st.form("board_form", border=False),
        st.container(horizontal=True, vertical_alignment="bottom"),
    ):
        st.text_input("Somebody's board, by its code", key="board_code", autocomplete="off")
        st.form_submit_button("Open", on_click=attempt, args=[_open_code])


def _show_name() -> None:
    st.text_input(
        "Your name, for recaps and games against the computer",
        own_name(),
        NAME_LIMIT,
        key="own_name",
        on_change=lambda: attempt(lambda: keep_name(st.session_state["own_name"])),
    )


def _open_code() -> None:
    """A whole link may be pasted in place of the code."""
    starting.open_case(board_of(st.session_state.get("board_code", "").rpartition("=")[2]))


def _show_history(attempts: list[history.Attempt]) -> None:
    solved = [attempt for attempt in attempts if attempt.solved]
    streak, longest = history.streaks(
        (attempt.date(zone()) for attempt in solved), starting.today()
    )
    show(
        "crimebox/history",
        "history",
        solved=len(solved),
        streak=streak,
        longest=longest,
        best=max((attempt.points for attempt in solved), default=0),
        chart=[(attempt, attempt.date(zone())) for attempt in attempts if attempt.seen][-CHARTED:],
        spots=history.blind_spots(attempts)[:3],
    )
