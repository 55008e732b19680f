"""Recaps of every mode of Crimebox."""

from collections.abc import Sequence
from typing import Any

from companion.game import AnyRules, Step
from companion.narration.crimebox.account import account
from companion.narration.crimebox.cases import tell_case, tell_series
from companion.narration.crimebox.dossiers import game_dossier
from companion.narration.crimebox.trials import tell_trial
from companion.narration.document import Recap
from companion.narration.dossier import Dossier
from companion.narration.pen import Pen

MODES = ("investigation", "team", "elite", "closed-folder", "practice", "trial")


def tell(rules: AnyRules, steps: Sequence[Step[Any, Any]], voice: str) -> Recap:
    game = account(rules, steps)
    teller = {"elite": tell_series, "trial": tell_trial}.get(game.mode, tell_case)
    return teller(Pen("crimebox", voice, game.seed), game)


def dossier(rules: AnyRules, steps: Sequence[Step[Any, Any]]) -> Dossier:
    return game_dossier(account(rules, steps))
