"""Elite investigators: an investigation under a scoreboard."""

from companion.crimebox.actions import NextCase
from companion.crimebox.elite import View, worth
from companion.crimebox.ruling import Status
from companion.ui.crimebox.ending import show_win, solution
from companion.ui.crimebox.investigation import show_case
from companion.ui.room.ending import show_afterwards
from companion.ui.surface import Button, show, verdict
from companion.ui.table import Table


def show_game(table: Table) -> None:
    view: View = table.view()

    def top() -> None:
        if view.case.outcome:
            _show_result(table, view)
        show(
            "scoreboard",
            "scoreboard",
            view=view,
            tags=[table.tag(seat) for seat in range(len(view.players))],
            worth=worth(view.board),
        )
        if view.outcome:
            show_afterwards(table)

    show_case(table, view.case, top, view.number)


def _show_result(table: Table, view: View) -> None:
    last = view.results[-1]
    result, detail = f"Case {view.number} goes unsolved", "Nobody scores."
    if last.winner is not None:
        result = f"{table.name(last.winner)} solves case {view.number} for {last.points} points"
        detail = solution(view.case.record[-1])
    if view.outcome is None:
        tap = table.offer(None, NextCase())
        buttons = [Button("Open the next case", tap, primary=True)] if tap else []
        tone: Status = "missing" if last.winner is None else "explained"
        verdict("outcome", tone, result, detail, buttons=buttons, taps=table.taps)
    elif winners := view.outcome.winners:
        headline = f"{table.names(winners)} {'share' if winners[1:] else 'wins'} the series!"
        show_win(table, view.outcome, headline, f"{result}. {detail}")
    else:
        verdict("outcome", "missing", "Nobody wins the series", "Not one case was solved.")
