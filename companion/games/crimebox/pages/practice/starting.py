"""Opening a practice case or a drill."""

import secrets
from contextlib import suppress
from datetime import date, datetime

import streamlit as st

from companion.games.crimebox.decks.deck import deal_up_to
from companion.games.crimebox.pages.box.shelf import own_deck
from companion.games.crimebox.pages.practice import guide
from companion.games.crimebox.practice import coach, history
from companion.games.crimebox.rules.cards import Board
from companion.games.crimebox.rules.drill import DRILL
from companion.games.crimebox.rules.practice import PRACTICE
from companion.rooms.database import StorageError
from companion.ui.clock import zone
from companion.ui.identity import own_name, visitor
from companion.ui.routes import go
from companion.ui.services import app

GENTLE = 10
SIZES = {"Gentle": GENTLE, "Easy": 13, "Standard": 17, "Hard": 23, "Closed folder": 29}
DRILL_SIZE = 15


def today() -> date:
    return datetime.now(zone()).date()


def _begin(board: Board, **terms: object) -> str:
    timed = bool(st.session_state.get("timed")) and not terms.get("guided")
    setup = PRACTICE.set_up([own_name()], 0, {"board": board.to_json(), "timed": timed, **terms})
    return app().begin_alone(visitor(), PRACTICE, setup).id


def open_case(board: Board, **terms: object) -> None:
    go("practice", case=_begin(board, **terms))


def case_on(board: Board) -> str:
    """The id of the visitor's latest case on this board. One is begun if they have none."""
    for game_id in app().past_games(visitor(), [PRACTICE]):
        with suppress(StorageError):  # one damaged game must not bar the link
            if app().past_game(visitor(), game_id).view(None).board == board:
                return game_id
    return _begin(board)


def deal_case(size: int = GENTLE) -> None:
    open_case(deal_up_to(secrets.randbits(64), size, own_deck()))


def walk_through() -> None:
    open_case(guide.BOARD, guided=True)


def first_case() -> None:
    """The front door's case: the walk-through for a newcomer, else a gentle one."""
    (deal_case if app().past_games(visitor(), [PRACTICE]) else walk_through)()


def open_case_of_the_day() -> None:
    """It is dealt once a day, so a second visit goes back to it."""
    day = today()
    dealt = history.case_of(app(), visitor(), day)
    go("practice", case=dealt or _begin(coach.case_of_the_day(day), day=day.isoformat()))


def open_drill() -> None:
    board = deal_up_to(secrets.randbits(64), DRILL_SIZE, own_deck())
    setup = DRILL.set_up([own_name()], 0, coach.testimony(board))
    go("drill", case=app().begin_alone(visitor(), DRILL, setup).id)
