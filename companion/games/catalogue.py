"""Every game and mode that can be stored, by the name that it is stored under."""

from typing import Any

from companion.computer.player import Computer
from companion.game import AnyRules
from companion.games.case_closed import computer as case_closed
from companion.games.case_closed.rules.rules import CASE_CLOSED
from companion.games.crimebox import computer as crimebox
from companion.games.crimebox.rules.closed_folder import CLOSED_FOLDER
from companion.games.crimebox.rules.dispute import DISPUTE
from companion.games.crimebox.rules.drill import DRILL
from companion.games.crimebox.rules.elite import ELITE
from companion.games.crimebox.rules.investigation import INVESTIGATION, TEAM
from companion.games.crimebox.rules.practice import PRACTICE
from companion.games.crimebox.rules.trial import TRIAL
from companion.games.the_case import computer as the_case
from companion.games.the_case.rules.rules import THE_CASE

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
