"""Recaps of every mode of Crimebox."""

from collections.abc import Sequence
from typing import Any

from companion.game import AnyRules, Step
from companion.games.crimebox.recap.account import account
from companion.games.crimebox.recap.cases import tell_case, tell_series
from companion.games.crimebox.recap.dossiers import game_dossier
from companion.games.crimebox.recap.short import short_case, short_series, short_trial
from companion.games.crimebox.recap.trials import tell_trial
from companion.games.crimebox.rules import elite, trial
from companion.recap.document import Recap
from companion.recap.dossier import Dossier
from companion.recap.short import ShortRecap
from companion.recap.writer import RecapWriter


def tell(rules: AnyRules, steps: Sequence[Step[Any, Any]], voice: str) -> Recap:
    game = account(rules, steps)
    writer = RecapWriter(__name__, voice, game.seed)
    match game.view:
        case elite.View():
            return tell_series(writer, game)
        case trial.View():
            return tell_trial(writer, game)
        case _:
            return tell_case(writer, game)


def tell_short(rules: AnyRules, steps: Sequence[Step[Any, Any]], voice: str) -> ShortRecap:
    game = account(rules, steps)
    writer = RecapWriter(__name__, voice, game.seed)
    match game.view:
        case elite.View():
            return short_series(writer, game)
        case trial.View():
            return short_trial(writer, game)
        case _:
            return short_case(writer, game)


def dossier(rules: AnyRules, steps: Sequence[Step[Any, Any]]) -> Dossier:
    return game_dossier(account(rules, steps))
