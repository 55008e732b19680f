"""The storyteller: seeded solutions for any board, with no model."""

from companion.games.crimebox.computer.storyteller.account import Account
from companion.games.crimebox.computer.storyteller.flaws import compose_flawed
from companion.games.crimebox.computer.storyteller.hints import linking_question
from companion.games.crimebox.computer.storyteller.solution import Flaw, FlawKind, Solution
from companion.games.crimebox.computer.storyteller.telling import compose

__all__ = [
    "Account",
    "Flaw",
    "FlawKind",
    "Solution",
    "compose",
    "compose_flawed",
    "linking_question",
]
