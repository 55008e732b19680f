"""How an investigation or a closed folder ended."""

from collections.abc import Sequence

from companion.game import Outcome
from companion.games.crimebox.pages.hearing import show_record
from companion.games.crimebox.pages.story import show_story
from companion.games.crimebox.rules.cards import VICTIM
from companion.games.crimebox.rules.hearing import Hearing
from companion.games.crimebox.rules.ruling import Ruling
from companion.ui.screen import Screen
from companion.ui.surface import verdict


def winning_ruling(record: Sequence[Hearing]) -> Ruling | None:
    return record[-1].ruling if record and record[-1].stands else None


def solution(hearing: Hearing) -> str:
    named, board = hearing.ruling and hearing.ruling.culprit, hearing.board
    killer = f"{board[named].name} killed {board[VICTIM].name}. " if named else ""
    return f"{killer}The table accepted the solution, and the case is closed."


def show_outcome(screen: Screen, outcome: Outcome, record: Sequence[Hearing]) -> None:
    if not outcome.winners:
        detail = "Nobody's story fitted the board, so everybody loses."
        verdict("outcome", "missing", "The case goes unsolved", detail)
    else:
        winner = "The team" if record[-1].shared else screen.names(outcome.winners)
        show_win(screen, outcome, f"{winner} wins!", solution(record[-1]))


def show_win(
    screen: Screen, outcome: Outcome, headline: str, detail: str, footnote: str = ""
) -> None:
    """A screen with one seat is told how that seat has fared."""
    own = screen.seats[0] if len(screen.seats) == 1 else None
    lost = own is not None and own not in outcome.winners
    if own is not None and len(screen.players) > 1:
        detail = f"{'You lose' if lost else 'You win'}. {detail}"
    verdict("outcome", "contradicted" if lost else "explained", headline, detail, footnote=footnote)


def show_stories(screen: Screen, record: Sequence[Hearing]) -> None:
    if ruling := winning_ruling(record):
        show_story("The winning story", record[-1].board, record[-1].story, ruling)
    show_record(screen, record)
