"""Every game and mode that can be stored, by the name that it is stored under."""

from typing import Any

from companion.case_closed.rules import CASE_CLOSED
from companion.crimebox.closed_folder import CLOSED_FOLDER
from companion.crimebox.dispute import DISPUTE
from companion.crimebox.drill import DRILL
from companion.crimebox.elite import ELITE
from companion.crimebox.investigation import INVESTIGATION, TEAM
from companion.crimebox.practice import PRACTICE
from companion.crimebox.trial import TRIAL
from companion.game import AnyRules
from companion.players import case_closed, crimebox, the_case
from companion.players.computer import Computer
from companion.the_case.rules import THE_CASE

CRIMEBOX: tuple[AnyRules, ...] = (INVESTIGATION, TEAM, ELITE, CLOSED_FOLDER, TRIAL)
SMALLER_GAMES: tuple[AnyRules, ...] = (THE_CASE, CASE_CLOSED)
TABLE_GAMES = (*CRIMEBOX, *SMALLER_GAMES)  # played in a room
RULES: dict[str, AnyRules] = {
    rules.name: rules for rules in (*TABLE_GAMES, DISPUTE, PRACTICE, DRILL)
}
COMPUTERS: dict[str, Computer[Any, Any]] = {
    **{rules.name: crimebox.choose for rules in CRIMEBOX},
    THE_CASE.name: the_case.choose,
    CASE_CLOSED.name: case_closed.choose,
}
