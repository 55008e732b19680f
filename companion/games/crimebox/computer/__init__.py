"""A computer player for any seat of any mode of Crimebox."""

from collections.abc import Sequence
from random import Random

from companion.games.crimebox.computer import juror, lawyer, prosecutor, rival, team_mate
from companion.games.crimebox.computer.table_decisions import decide
from companion.games.crimebox.rules import closed_folder, elite, investigation, trial
from companion.games.crimebox.rules.actions import Action
from companion.games.crimebox.rules.roles import PROSECUTOR
from companion.games.crimebox.rules.view import CaseView

__all__ = ["choose", "decide"]


def choose(view: CaseView, seat: int, legal: Sequence[Action], random: Random) -> Action | None:
    """A `Computer`."""
    match view:
        case elite.View():
            return rival.investigate(view.case, seat, legal, random)
        case investigation.View() if view.as_team:
            return team_mate.choose(view, seat, legal, random)
        case investigation.View():
            return rival.investigate(view, seat, legal, random)
        case closed_folder.View():
            return rival.race(view, seat, legal, random)
        case trial.View() if view.roles[seat] == PROSECUTOR:
            return prosecutor.choose(view, legal, random)
        case trial.View() if view.court and view.court.sides[seat] is None:
            return juror.choose(view.board, view.court, seat, legal, random)
        case trial.View():
            return lawyer.choose(view, view.roles[seat], legal, random)
    raise ValueError(f"No computer player knows a view of type {type(view).__name__}.")
