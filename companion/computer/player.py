"""What a computer player is, and how it is asked for a move, in a room or a simulation."""

from collections.abc import Callable, Sequence
from random import Random
from typing import TypeAlias

from companion.game import Action, Refused, Rules, State, View

# (its view, its seat, its legal actions, its luck) -> an action with its words and choices filled
# in, or None to let the moment pass. It is asked whenever it has a legal action, keeps nothing
# between calls, and must act when the game is waiting for it.
Computer: TypeAlias = Callable[[View, int, Sequence[Action], Random], Action | None]


def computer_move(
    rules: Rules[State, Action, View],
    state: State,
    seat: int,
    computer: Computer[View, Action],
    luck: Random,
) -> tuple[Action, State] | None:
    """What a computer does in this seat now, and the state that it leads to, if anything."""
    if not (legal := rules.legal_actions(state, seat)):
        return None
    if (action := computer(rules.view(state, seat), seat, legal, luck)) is None:
        return None
    try:
        return action, rules.apply(state, seat, action)
    except Refused:  # such as more words for a story that is at its limit
        if seat not in rules.waiting_for(state):
            return None
    action = rules.skip(state, seat)
    return action, rules.apply(state, seat, action)


COMPUTER_NAMES = ("Ash", "Birch", "Cedar", "Elm", "Hazel", "Larch", "Rowan", "Willow", "Yew")
