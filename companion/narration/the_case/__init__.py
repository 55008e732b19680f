"""Recaps of The Case. The game is over, so they tell what the table never saw."""

from collections.abc import Sequence
from typing import Any

from companion.game import AnyRules, Step
from companion.narration.document import Recap
from companion.narration.dossier import Dossier
from companion.narration.pen import Pen
from companion.narration.the_case.account import account
from companion.narration.the_case.dossiers import game_dossier
from companion.narration.the_case.telling import tell_game


def tell(rules: AnyRules, steps: Sequence[Step[Any, Any]], voice: str) -> Recap:  # noqa: ARG001
    game = account(steps)
    return tell_game(Pen("the_case", voice, game.seed), game)


def dossier(rules: AnyRules, steps: Sequence[Step[Any, Any]]) -> Dossier:  # noqa: ARG001
    return game_dossier(account(steps))
