"""The table's part, in a game with no people to play it."""

from collections.abc import Sequence

from companion.games.crimebox.computer.phrases import concedes
from companion.games.crimebox.rules.actions import Action, Close, Decide, NextCase
from companion.games.crimebox.rules.exchanges import opinion
from companion.games.crimebox.rules.view import CaseView


def decide(view: CaseView, legal: Sequence[Action]) -> Action | None:
    """Sustains what the arbiter is sure of or the teller concedes. Ask once the seats are done."""
    for action in (NextCase(), Close()):
        if action in legal:
            return action
    if not view.hearing:
        return None
    for n, challenge in enumerate(view.hearing.challenges):
        flawed = opinion(view.hearing.ruling, challenge.objection.about) == "flaw"
        conceded = any(concedes(view.hearing.story[slice(*a.span)]) for a in challenge.answers)
        decision = Decide(n, "sustained" if flawed or conceded else "overruled")
        if challenge.is_open and decision in legal:
            return decision
    return None
