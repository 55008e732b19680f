"""A story as a map: its working cards from cause to effect, with a string for each link."""

from collections.abc import Iterator
from dataclasses import dataclass

from companion.games.crimebox.pages.board import numbers
from companion.games.crimebox.pages.reminders import short
from companion.games.crimebox.rules.cards import VICTIM, Board, Card
from companion.games.crimebox.rules.weave import MURDER, Job, Weave, clues
from companion.ui.surface import show

ROW, GUTTER = 38, 58  # px
_JOBS: dict[Job, str] = {
    "motive": "the motive",
    "means": "how it was done",
    "misleads": "misleads",
    "cause": "causes something",
    "result": "has a cause",
    "action": "in the action",
}


@dataclass(frozen=True)
class _Row:
    card: Card
    label: str
    job: str = ""
    number: int | str = ""


def show_map(board: Board, weave: Weave, culprit: str | None) -> None:
    order = list(dict.fromkeys(_causes_first(weave, _as_told(weave))))
    killer = board.name(culprit) if culprit else "Somebody"
    murder = _Row(board[culprit or VICTIM], f"{killer} kills {board.name(VICTIM)}")

    def row(end: str) -> _Row:
        if end == MURDER:
            return murder
        job = "where" if board[end].kind == "place" else _JOBS[weave.working[end].job]
        return _Row(board[end], short(board, board[end]), job, numbers(board)[end])

    links = [(order.index(a), order.index(b)) for a, b in weave.links if {a, b} <= {*order}]
    show(
        "crimebox/story_map",
        "story_map",
        rows=list(map(row, order)),
        links=links,
        strings=[_string(*link) for link in links],
        size=(GUTTER, ROW),
        loose=[short(board, card) for card in clues(board) if card.id not in weave.working],
    )


def _as_told(weave: Weave) -> list[str]:
    """The murder comes as soon as all that leads to it has been told."""
    order = sorted(weave.working, key=lambda card: weave.working[card].span)
    causes = [n for n, card in enumerate(order, 1) if (card, MURDER) in weave.links]
    order.insert(max(causes, default=len(order)), MURDER)
    return order


def _causes_first(weave: Weave, order: list[str]) -> Iterator[str]:
    waiting = list(order)
    while waiting:
        free = (end for end in waiting if not any((a, end) in weave.links for a in waiting))
        waiting.remove(end := next(free, waiting[0]))
        yield end


def _string(start: int, end: int) -> str:
    """It leaves a row a little below the middle, and comes to one a little above."""
    top, bottom = ROW * (start + 0.5) + 5, ROW * (end + 0.5) - 5
    bend = max(GUTTER - 14 - 13 * abs(end - start), -16)
    return f"M{GUTTER} {top}C{bend} {top} {bend} {bottom} {GUTTER - 7} {bottom}"
