"""The storyteller: seeded solutions for any board dealt from the deck, with no model."""

from companion.players.storyteller.flaws import compose_flawed
from companion.players.storyteller.hints import linking_question
from companion.players.storyteller.solution import Flaw, FlawKind, Solution
from companion.players.storyteller.telling import compose

__all__ = ["Flaw", "FlawKind", "Solution", "compose", "compose_flawed", "linking_question"]
