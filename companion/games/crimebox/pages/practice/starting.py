"""Opening a practice case or a drill."""

import secrets
from contextlib import suppress
from datetime import date, datetime
from random import Random

import streamlit as st

from companion.game import to_json
from companion.games.crimebox.decks.deck import deal_up_to
from companion.games.crimebox.pages.box.shelf import largest_own_board, own_deck
from companion.games.crimebox.pages.practice import guide
from companion.games.crimebox.practice import challenges, coach, history
from companion.games.crimebox.practice.suggestion import GENTLE
from companion.games.crimebox.rules.cards import Board
from companion.games.crimebox.rules.drill import DRILL
from companion.games.crimebox.rules.practice import PRACTICE, ChallengeKind, State
from companion.games.crimebox.rules.slots import SOLVABLE
from companion.rooms.database import StorageError
from companion.ui.clock import zone
from companion.ui.identity import own_name, visitor
from companion.ui.routes import go
from companion.ui.services import app, drafts

DRILL_SIZE = 15


def today() -> date:
    return datetime.now(zone()).date()


def _begin(board: Board, **terms: object) -> str:
    timed = bool(st.session_state.get("timed")) and not terms.get("guided")
    options = {"board": board.to_json(), "timed": timed, "day": _day_of(board), **terms}
    return app().begin_alone(visitor(), PRACTICE, PRACTICE.set_up([own_name()], 0, options)).id


def _day_of(board: Board) -> str:
    """Until it is solved, today's board is the case of the day, however it is reached."""
    day = today()
    if _faces(board) != _faces(coach.case_of_the_day(day)):
        return ""
    is_solved = any(a.day == str(day) and a.solved for a in history.attempts(app(), visitor()))
    return "" if is_solved else str(day)


def try_again(state: State, story: str) -> None:
    """The same case afresh, with the words so far in the box."""
    terms = to_json(state.terms)
    if state.terms.challenge == "twist":  # the card is no surprise now, or is left face down
        terms |= {"challenge": None, "card": ""}
    game_id = _begin(state.board, **terms)
    drafts().save_draft(coach.story_draft(game_id), story)
    go("practice", case=game_id)


def _faces(board: Board) -> set[str]:
    return set(map(board.describe, board))


def open_case(board: Board, **terms: object) -> None:
    go("practice", case=_begin(board, **terms))


def case_on(board: Board) -> str:
    """The id of the visitor's latest case on this board. One is begun if they have none."""
    for game_id in app().past_games(visitor(), [PRACTICE]):
        with suppress(StorageError):  # one damaged game must not bar the link
            if app().past_game(visitor(), game_id).view(None).board == board:
                return game_id
    return _begin(board)


def dealt_size(size: int) -> int:
    """Their own deck may not go so far."""
    return min(size, max(largest_own_board(), SOLVABLE))


def deal_case(size: int = GENTLE, challenge: ChallengeKind | None = None) -> None:
    board = deal_up_to(seed := secrets.randbits(64), size, own_deck())
    open_case(board, **challenges.terms(challenge, board, Random(seed)))


def walk_through() -> None:
    open_case(guide.BOARD, guided=True)


def first_case() -> None:
    """The front door's case: the walk-through for a newcomer, else a gentle one."""
    is_due, left_open = history.walk_through_is_due(app(), visitor())
    if left_open:
        go("practice", case=left_open)
    else:
        (walk_through if is_due else deal_case)()


def open_case_of_the_day() -> None:
    """It is dealt once a day, so a second visit goes back to it."""
    day = today()
    dealt = history.case_of(app(), visitor(), day)
    go("practice", case=dealt or _begin(coach.case_of_the_day(day)))


def open_drill() -> None:
    board = deal_up_to(secrets.randbits(64), DRILL_SIZE, own_deck())
    setup = DRILL.set_up([own_name()], 0, coach.testimony(board))
    go("drill", case=app().begin_alone(visitor(), DRILL, setup).id)
