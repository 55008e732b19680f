"""Recaps of Case Closed."""

from collections.abc import Sequence
from typing import Any

from companion.game import AnyRules, Step
from companion.narration.case_closed.account import account
from companion.narration.case_closed.dossiers import game_dossier
from companion.narration.case_closed.telling import tell_game
from companion.narration.document import Recap
from companion.narration.dossier import Dossier
from companion.narration.pen import Pen


def tell(rules: AnyRules, steps: Sequence[Step[Any, Any]], voice: str) -> Recap:  # noqa: ARG001
    game = account(steps)
    return tell_game(Pen("case_closed", voice, game.seed), game)


def dossier(rules: AnyRules, steps: Sequence[Step[Any, Any]]) -> Dossier:  # noqa: ARG001
    return game_dossier(account(steps))
