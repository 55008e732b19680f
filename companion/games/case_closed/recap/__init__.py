"""Recaps of Case Closed."""

from collections.abc import Sequence
from typing import Any

from companion.game import AnyRules, Step
from companion.games.case_closed.recap.account import account
from companion.games.case_closed.recap.dossiers import game_dossier
from companion.games.case_closed.recap.telling import tell_game, tell_in_brief
from companion.recap.document import Recap
from companion.recap.dossier import Dossier
from companion.recap.short import ShortRecap
from companion.recap.writer import RecapWriter


def tell(rules: AnyRules, steps: Sequence[Step[Any, Any]], voice: str) -> Recap:  # noqa: ARG001
    game = account(steps)
    return tell_game(RecapWriter(__name__, voice, game.seed), game)


def tell_short(rules: AnyRules, steps: Sequence[Step[Any, Any]], voice: str) -> ShortRecap:  # noqa: ARG001
    game = account(steps)
    return tell_in_brief(RecapWriter(__name__, voice, game.seed), game)


def dossier(rules: AnyRules, steps: Sequence[Step[Any, Any]]) -> Dossier:  # noqa: ARG001
    return game_dossier(account(steps))
