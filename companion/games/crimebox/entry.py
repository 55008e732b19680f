"""Crimebox, for rooms and commands."""

import zlib
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from companion.entry import GameEntry
from companion.game import AnyRules
from companion.games.crimebox import recap
from companion.games.crimebox.arbiter.arbiter import Arbiter
from companion.games.crimebox.casefile import case_from_json
from companion.games.crimebox.computer import choose
from companion.games.crimebox.recap.clues import scene
from companion.games.crimebox.recap.dossiers import scene_dossier
from companion.games.crimebox.referee import CrimeboxReferee
from companion.games.crimebox.rules.actions import Submit
from companion.games.crimebox.rules.cards import PEOPLE, Board, Case
from companion.games.crimebox.rules.check import CHECK
from companion.games.crimebox.rules.check import State as Check
from companion.games.crimebox.rules.closed_folder import CLOSED_FOLDER
from companion.games.crimebox.rules.dispute import DISPUTE
from companion.games.crimebox.rules.drill import DRILL
from companion.games.crimebox.rules.elite import ELITE
from companion.games.crimebox.rules.investigation import INVESTIGATION, TEAM
from companion.games.crimebox.rules.practice import PRACTICE
from companion.games.crimebox.rules.slots import OPENING
from companion.games.crimebox.rules.trial import TRIAL
from companion.recap.chronicler import Opening


def opening(board: Board) -> Opening:
    board = Board(tuple(replace(card, aka=()) for card in board))  # a nickname changes no scene
    key = str(zlib.crc32(str(board.to_json()).encode()))
    return Opening(key, partial(scene, board), partial(scene_dossier, board))


def _check_boards(rules: AnyRules, states: Sequence[Any]) -> None:
    """Each is held to the limits of a case file."""
    if rules is CHECK:  # it has no board, and never ends, so it is refused as unfinished
        return
    for board in dict.fromkeys(rules.view(state, None).board for state in states):
        case_from_json(Case(board).to_json())


def _check_cards(view: Any) -> None:
    """Every board has the four people, and each card names only others that are there."""
    if isinstance(view, Check):
        return
    for card in (*(view.board[needed] for needed in PEOPLE), *view.board):
        view.board.describe(card)


ENTRY = GameEntry(
    "crimebox",
    modes=(INVESTIGATION, TEAM, ELITE, CLOSED_FOLDER, TRIAL),
    computer=choose,
    chronicler=recap,
    solo=(DISPUTE, CHECK, PRACTICE, DRILL),
    untold=(DISPUTE, CHECK, DRILL),
    usual_players=3,
    referee=lambda chat, reader: CrimeboxReferee(Arbiter(reader, chat).try_chat_model()),
    opening=lambda view: opening(Board(view.board.cards[:OPENING])),
    check_states=_check_boards,
    check_stored=_check_cards,
    laborious=(Submit,),
    paces_simultaneous=True,
)
