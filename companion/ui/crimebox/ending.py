"""How an investigation or a closed folder ended."""

from collections.abc import Sequence

from companion.crimebox.cards import VICTIM
from companion.crimebox.hearing import Hearing
from companion.crimebox.ruling import Ruling
from companion.game import Outcome
from companion.ui.crimebox.hearing import show_record
from companion.ui.crimebox.story import show_story
from companion.ui.surface import verdict
from companion.ui.table import Table


def winning_ruling(record: Sequence[Hearing]) -> Ruling | None:
    return record[-1].ruling if record and record[-1].stands else None


def solution(hearing: Hearing) -> str:
    named, board = hearing.ruling and hearing.ruling.culprit, hearing.board
    killer = f"{board[named].name} killed {board[VICTIM].name}. " if named else ""
    return f"{killer}The table accepted the solution, and the case is closed."


def show_outcome(table: Table, outcome: Outcome, record: Sequence[Hearing]) -> None:
    if not outcome.winners:
        detail = "Nobody's story fitted the board, so everybody loses."
        verdict("outcome", "missing", "The case goes unsolved", detail)
    else:
        winner = "The team" if record[-1].shared else table.names(outcome.winners)
        show_win(table, outcome, f"{winner} wins!", solution(record[-1]))


def show_win(
    table: Table, outcome: Outcome, headline: str, detail: str, footnote: str = ""
) -> None:
    """A screen with one seat is told how that seat has fared."""
    own = table.seats[0] if len(table.seats) == 1 else None
    lost = own is not None and own not in outcome.winners
    if own is not None and len(table.players) > 1:
        detail = f"{'You lose' if lost else 'You win'}. {detail}"
    verdict("outcome", "contradicted" if lost else "explained", headline, detail, footnote=footnote)


def show_stories(table: Table, record: Sequence[Hearing]) -> None:
    if ruling := winning_ruling(record):
        show_story("The winning story", record[-1].board, record[-1].story, ruling)
    show_record(table, record)
