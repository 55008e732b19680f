"""Plays any game to its end with a computer in every seat."""

from collections.abc import Callable, Mapping, Sequence
from random import Random
from typing import Any

from companion.computer.player import Computer, computer_move
from companion.game import Action, Rules, Seat, State, View

MOST_ACTIONS = 10_000


class StalledError(RuntimeError):
    """A simulated game that would never end."""


def play_out(
    rules: Rules[State, Action, View],
    setup: Mapping[str, Any],
    computer: Computer[View, Action],
    random: Random,
    *,
    table: Callable[[View, Sequence[Action]], Action | None] | None = None,
    read: Callable[[State], Action | None] | None = None,
) -> list[tuple[Seat, Action]]:
    """The log of a whole game.

    `read` gives the referee's answer, or None if none is due. It is asked first, then the seats in
    a random order, and `table` only when no seat wants to act.
    """
    seats = range(len(setup["players"]))

    def next_move(state: State) -> tuple[Seat, Action, State] | None:
        if read and (action := read(state)) is not None:
            return None, action, rules.apply(state, None, action)
        for seat in random.sample(seats, len(seats)):
            if move := computer_move(rules, state, seat, computer, random):
                return seat, *move
        if table and (legal := rules.legal_actions(state, None)):
            action = table(rules.view(state, None), legal)
            return None if action is None else (None, action, rules.apply(state, None, action))
        return None

    state = rules.start(setup)
    log: list[tuple[Seat, Action]] = []
    while not rules.outcome(state):
        if len(log) >= MOST_ACTIONS:
            raise StalledError(
                f"{rules.title} is not over after {len(log):,} actions. The last was {log[-1]}."
            )
        if (move := next_move(state)) is None:
            waiting = ", ".join(f"seat {seat}" for seat in rules.waiting_for(state))
            raise StalledError(
                f"{rules.title} stalled after {len(log):,} actions, "
                f"waiting for {waiting or 'the table or the arbiter'}."
            )
        seat, action, state = move
        log.append((seat, action))
    return log
