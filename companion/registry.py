"""Every game: a line for each, naming its folder. The lobby offers them in this order."""

from companion.entry import Registry

GAMES = Registry(
    "companion.games.crimebox",
    "companion.games.the_case",
    "companion.games.case_closed",
)
