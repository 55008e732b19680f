"""The Case, for rooms and commands."""

from companion.entry import GameEntry
from companion.games.the_case import recap
from companion.games.the_case.computer import choose
from companion.games.the_case.rules.rules import THE_CASE

ENTRY = GameEntry(THE_CASE.name, [THE_CASE], choose, recap)
