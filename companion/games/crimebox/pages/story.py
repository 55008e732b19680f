"""A story with its words marked to match the cards, and the claims read from it."""

from collections import defaultdict
from dataclasses import dataclass

from companion.games.crimebox.pages.board import numbers
from companion.games.crimebox.rules.cards import Board
from companion.games.crimebox.rules.ruling import Ruling, Span, Status
from companion.ui.surface import show

_WORST_FIRST: tuple[Status, ...] = ("contradicted", "missing", "doubtful", "explained")


@dataclass(frozen=True)
class Piece:
    text: str
    marks: tuple[tuple[str, Status], ...] = ()

    @property
    def status(self) -> Status:
        return min((status for _, status in self.marks), key=_WORST_FIRST.index)


def pieces(board: Board, story: str, ruling: Ruling) -> list[Piece]:
    """The whole story in runs. People are marked only where something is wrong with their card."""
    marks: dict[Span, list[tuple[str, Status]]] = defaultdict(list)
    for card, number in numbers(board).items():
        finding = ruling.cards[card]
        if board[card].kind != "identity" or finding.status != "explained":
            for span in finding.spans:
                marks[span].append((str(number), finding.status))
    doubted = {objection.about for objection in ruling.objections}
    for claim in ruling.claims:
        if claim.kind in ("culprit", "motive", "method") and claim.spans:
            status: Status = "doubtful" if claim.kind in doubted else "explained"
            marks[claim.spans[0]].append((claim.kind, status))
    runs, done = [], 0
    for (start, end), labels in sorted(marks.items()):
        start = max(start, done)  # noqa: PLW2901 - a name may lie inside a marked sentence
        runs += [Piece(story[done:start]), Piece(story[start:end], tuple(labels))]
        done = max(end, done)
    return [*runs, Piece(story[done:])]


def show_story(title: str, board: Board, story: str, ruling: Ruling) -> None:
    claims = [(c.text, story[slice(*c.spans[0])] if c.spans else "") for c in ruling.claims]
    cards = {str(number): board[card] for card, number in numbers(board).items()}
    runs = pieces(board, story, ruling)
    show("crimebox/story", "story", title=title, pieces=runs, cards=cards, claims=claims)
