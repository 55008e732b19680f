"""How a case was scored before working cards were told from recited ones. Those scores stand."""

from collections import defaultdict

from companion.games.crimebox.practice.score_lines import Line, clock_line, explained
from companion.games.crimebox.rules.actions import HintKind
from companion.games.crimebox.rules.cards import Board
from companion.games.crimebox.rules.practice import State
from companion.games.crimebox.rules.ruling import Ruling, Span

FIRST_TRY, MENDED, WOVEN = 10, 4, 3  # points a card
_LADDER: tuple[HintKind, ...] = ("cards", "question", "motive", "example")


def priced_hints(state: State) -> list[tuple[HintKind, int]]:
    """The kind and cost of each hint. One that has no kind was the next of a fixed four."""
    costs = (0, 10, 15, FIRST_TRY * len(state.board))
    return [
        (hint.kind, hint.cost) if hint.kind else (_LADDER[min(n, 3)], costs[min(n, 3)])
        for n, hint in enumerate(state.hints)
    ]


def woven(board: Board, ruling: Ruling) -> set[str]:
    """Cards that are explained in the same sentence as another.

    People do not count, nor does a lab result beside its own evidence: those come for free.
    """
    told: dict[Span, set[str]] = defaultdict(set)
    for card in explained(ruling):
        for span in ruling.cards[card].spans if board[card].kind != "identity" else ():
            told[span].add(card)
    together = [cards for cards in told.values() if len({board[c].on or c for c in cards}) > 1]
    return set().union(*together)


def lines(state: State, last: Ruling) -> list[Line]:
    board, first = state.board, explained(state.first_ruling) & explained(last)
    mended, together = len(explained(last) - first), len(woven(board, last))
    overruled = sum(c.decision == "overruled" and not c.dropped for c in state.hearing.challenges)
    count = f"{len(first)} of {len(board)}"
    parts = [
        Line("Cards explained at the first try", count, FIRST_TRY * len(first)),
        Line("Cards explained later", str(mended), MENDED * mended),
        Line("Cards woven together in a sentence", str(together), WOVEN * together),
        Line("Hints", str(len(state.hints)), -sum(cost for _, cost in priced_hints(state))),
    ]
    if state.terms.timed:
        parts.append(clock_line(state))
    if overruled:
        label = "Objections that you overruled (their cards score nothing)"
        parts.append(Line(label, str(overruled), 0))
    return parts
