"""What a computer player is."""

from collections.abc import Callable, Sequence
from random import Random
from typing import TypeAlias

from companion.game import Action, View

# (its view, its seat, its legal actions, its luck) -> an action with its words and choices filled
# in, or None to let the moment pass. It is asked whenever it has a legal action, keeps nothing
# between calls, and must act when the game is waiting for it.
Computer: TypeAlias = Callable[[View, int, Sequence[Action], Random], Action | None]
