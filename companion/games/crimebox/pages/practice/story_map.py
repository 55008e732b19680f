"""A story as a map: its working cards from cause to effect, with a string for each link."""

from collections.abc import Iterator
from dataclasses import dataclass

from companion.games.crimebox.pages.board import numbers
from companion.games.crimebox.pages.reminders import short
from companion.games.crimebox.rules.cards import VICTIM, Board, Card
from companion.games.crimebox.rules.weave import MURDER, Job, Weave, clues
from companion.text.english import excerpt, quoted
from companion.ui.surface import show

ROW, GUTTER = 38, 52  # px
_QUOTED = 70  # characters
_JOBS: dict[Job, str] = {"motive": "The motive", "means": "The means", "misleads": "Misleads"}


@dataclass(frozen=True)
class _Row:
    card: Card
    label: str
    job: str = ""
    number: int | str = ""


def show_map(
    story: str, board: Board, weave: Weave, culprit: str | None, *, with_loose: bool = True
) -> None:
    order = list(_causes_first(weave, _as_told(board, weave)))
    killer = board.name(culprit) if culprit else "Somebody"
    murder = _Row(board[culprit or VICTIM], f"{killer} kills {board.name(VICTIM)}")

    def row(end: str) -> _Row:
        if end == MURDER:
            return murder
        work = weave.working[end]
        words = quoted(excerpt(story[slice(*work.gist)], _QUOTED).strip(" ,;"))
        job = "The place" if board[end].kind == "place" else _JOBS.get(work.job, words)
        return _Row(board[end], short(board, board[end]), job, numbers(board)[end])

    links = [(order.index(a), order.index(b)) for a, b in weave.links if {a, b} <= {*order}]
    show(
        "crimebox/story_map",
        "story_map",
        rows=list(map(row, order)),
        links=links,
        strings=[_string(*link) for link in links],
        size=(GUTTER, ROW),
        loose=[
            short(board, card)
            for card in clues(board)
            if with_loose and card.id not in weave.working
        ],
    )


def _as_told(board: Board, weave: Weave) -> list[str]:
    """The murder, with its where and how, comes once all that leads to it has been told."""
    order = sorted(weave.working, key=lambda card: weave.working[card].span)
    stage = [card for card in order if board[card].kind in ("place", "autopsy")]
    cut = max((n for n, card in enumerate(order, 1) if (card, MURDER) in weave.links), default=None)
    before = [card for card in order[:cut] if card not in stage]
    return list(dict.fromkeys([*before, *stage, MURDER, *order]))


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
