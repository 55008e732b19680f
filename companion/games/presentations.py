"""How each game and mode is offered in the lobby and shown at the table."""

from collections.abc import Callable
from typing import Any

from companion.games.case_closed.pages import presentation as case_closed
from companion.games.crimebox.pages import captions, closed_folder, elite, investigation, trial
from companion.games.crimebox.rules.cards import VICTIM
from companion.games.crimebox.rules.elite import MOST_CASES, USUAL_CASES
from companion.games.crimebox.rules.roles import ROLES
from companion.games.the_case.pages import presentation as the_case
from companion.ui.presentation import Option, Presentation
from companion.ui.screen import Screen

_ROLE_LABELS = ("Any role", "Prosecutor", "Lawyer 1", "Lawyer 2", "Lawyer 3")


def murder(view: Any) -> str:
    return f"Who killed {view.board[VICTIM].name}?"


def _crimebox(blurb: str, symbol: str, show: Callable[[Screen], None], **more: Any) -> Presentation:
    return Presentation(blurb, symbol, show, captions.caption, murder, **more)


PRESENTATIONS = {
    "investigation": _crimebox(
        "Take turns pinning clues. The first story that explains them all wins.",
        "magnifying-glass",
        investigation.show_game,
    ),
    "team": _crimebox(
        "Build one story together and share the win. Best for a first game.",
        "three-friends",
        investigation.show_game,
    ),
    "elite": _crimebox(
        "A series of investigations. A solved case scores a point for each card played.",
        "police-badge",
        elite.show_game,
        options={"cases": Option("Cases in the series", range(2, MOST_CASES + 1), USUAL_CASES)},
    ),
    "closed-folder": _crimebox(
        "All 29 cards at once, and a race to the first story that holds.",
        "full-folder",
        closed_folder.show_game,
    ),
    "trial": _crimebox(
        "A prosecutor, three lawyers, one accusation. The others become the jury.",
        "gavel",
        trial.show_game,
        picks=lambda: list(zip(_ROLE_LABELS, (None, *ROLES), strict=True)),
    ),
    "the-case": the_case.PRESENTATION,
    "case-closed": case_closed.PRESENTATION,
}
