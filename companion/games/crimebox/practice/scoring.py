"""The score of a practice case. It counts cards, hints and seconds, and never judges the prose."""

from collections import defaultdict
from dataclasses import dataclass

from companion.games.crimebox.rules.cards import Board
from companion.games.crimebox.rules.practice import HINTS, HintKind, State
from companion.games.crimebox.rules.ruling import Ruling, Span

FIRST_TRY, MENDED, WOVEN = 10, 4, 3  # points a card
PAR, SECONDS_A_POINT = 45, 10  # par is in seconds a card


@dataclass(frozen=True)
class Line:
    label: str
    count: str
    points: int


def hint_cost(kind: HintKind, board: Board) -> int:
    return {"cards": 0, "question": 10, "motive": 15, "example": FIRST_TRY * len(board)}[kind]


def explained(ruling: Ruling | None) -> set[str]:
    cards = ruling.cards.items() if ruling else ()
    return {card for card, finding in cards if finding.status == "explained"}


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


def lines(state: State) -> list[Line]:
    """The parts of a solved case's score."""
    board, last = state.board, state.hearing.ruling
    if not (state.outcome and state.outcome.winners and last):
        return []
    first = explained(state.first_ruling) & explained(last)
    mended, together = len(explained(last) - first), len(woven(board, last))
    overruled = sum(c.decision == "overruled" and not c.dropped for c in state.hearing.challenges)
    hints = HINTS[: len(state.hints)]
    parts = [
        Line(
            "Cards explained at the first try",
            f"{len(first)} of {len(board)}",
            FIRST_TRY * len(first),
        ),
        Line("Cards explained later", str(mended), MENDED * mended),
        Line("Cards woven together in a sentence", str(together), WOVEN * together),
        Line("Hints", str(len(hints)), -sum(hint_cost(kind, board) for kind in hints)),
    ]
    if state.terms.timed:
        par = PAR * len(board)
        bonus = max(par - state.seconds, 0) // SECONDS_A_POINT
        parts.append(Line("Clock", f"{clock(state.seconds)}, par {clock(par)}", bonus))
    if overruled:
        label = "Objections that you overruled (their cards score nothing)"
        parts.append(Line(label, str(overruled), 0))
    return parts


def total(state: State) -> int:
    return max(sum(line.points for line in lines(state)), 0)


def clock(seconds: int) -> str:
    return f"{seconds // 60}:{seconds % 60:02}"
