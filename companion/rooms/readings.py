"""The arbiter's turn. The log says when one is due, so a restart picks it up."""

from contextlib import suppress
from typing import Any

from companion.arbiter.desk import Desk
from companion.crimebox.actions import Action, Rule
from companion.crimebox.cards import Board, Case
from companion.crimebox.hearing import Hearing
from companion.game import Refused
from companion.rooms.store import Game, Store


def read_story(
    store: Store, desk: Desk, game: Game[Any, Action, Any], board: Board, hearing: Hearing
) -> None:
    ruling = desk.rule(Case(board, hearing.story), hearing.pointed)
    with suppress(Refused):  # another screen on the same game was quicker
        store.act(game, None, Rule(ruling))
