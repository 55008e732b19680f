"""Case Closed, for rooms and commands."""

from companion.entry import GameEntry
from companion.games.case_closed import recap
from companion.games.case_closed.computer import choose
from companion.games.case_closed.rules.rules import CASE_CLOSED

ENTRY = GameEntry(CASE_CLOSED.name, [CASE_CLOSED], choose, recap)
