"""Which module tells which game."""

from collections.abc import Sequence
from typing import Any, Protocol

from companion.game import AnyRules, Step
from companion.games.case_closed import recap as case_closed
from companion.games.crimebox import recap as crimebox
from companion.games.the_case import recap as the_case
from companion.recap.document import Recap
from companion.recap.dossier import Dossier

Steps = Sequence[Step[Any, Any]]


class Chronicler(Protocol):
    """A module with these two functions. It is given finished games only."""

    def tell(self, rules: AnyRules, steps: Steps, voice: str) -> Recap: ...

    def dossier(self, rules: AnyRules, steps: Steps) -> Dossier: ...


CHRONICLERS: dict[str, Chronicler] = {
    **dict.fromkeys(crimebox.MODES, crimebox),
    "the-case": the_case,
    "case-closed": case_closed,
}


def chronicler(rules: AnyRules, steps: Steps) -> Chronicler:
    if rules.name not in CHRONICLERS:
        raise ValueError(f"{rules.title} has no recap.")
    if not steps or rules.outcome(steps[-1].after) is None:
        raise ValueError("This game is not over, so it has no recap yet.")
    return CHRONICLERS[rules.name]


def recap(rules: AnyRules, steps: Steps, voice: str) -> Recap:
    """A finished game, told with no model. The same game and voice give the same words."""
    return chronicler(rules, steps).tell(rules, steps, voice)
