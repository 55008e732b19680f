"""A computer player for Case Closed. It gives each action a worth, and takes the best."""

from collections.abc import Sequence
from random import Random

from companion.games.case_closed.computer import planning, sleuthing
from companion.games.case_closed.rules.actions import Action, Done
from companion.games.case_closed.rules.view import View

_APPRAISERS = {
    "main": planning.main,
    "movement": planning.movement,
    "assignment": sleuthing.assignment,
    "conflict": sleuthing.conflict,
    "solve": sleuthing.solve,
    "end": planning.end,
}
_WHIM = 0.1  # luck breaks near ties, so that its habits are harder to read


def choose(view: View, seat: int, actions: Sequence[Action], random: Random) -> Action | None:
    """An action is taken only if it is worth more than nothing. Otherwise the step is ended."""
    if seat not in view.waiting:
        return None
    worth = _APPRAISERS[view.step](view, seat, random)
    best: Action = Done(view.turn, view.step)
    most = 0.0
    for action in actions:
        value = worth(action)
        if value > 0 and (value := value + random.random() * _WHIM) > most:
            best, most = action, value
    return best
