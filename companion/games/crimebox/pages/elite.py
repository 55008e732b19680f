"""Elite investigators: an investigation under a scoreboard."""

from companion.games.crimebox.pages.ending import show_win, solution
from companion.games.crimebox.pages.investigation import show_case
from companion.games.crimebox.rules.actions import NextCase
from companion.games.crimebox.rules.elite import View, worth
from companion.games.crimebox.rules.ruling import Status
from companion.ui.room.ending import show_afterwards
from companion.ui.screen import Screen
from companion.ui.surface import Button, show, verdict


def show_game(screen: Screen) -> None:
    view: View = screen.view()

    def top() -> None:
        if view.case.outcome:
            _show_result(screen, view)
        show(
            "crimebox/scoreboard",
            "scoreboard",
            view=view,
            tags=[screen.tag(seat) for seat in range(len(view.players))],
            worth=worth(view.board),
        )
        if view.outcome:
            show_afterwards(screen)

    show_case(screen, view.case, top, view.number)


def _show_result(screen: Screen, view: View) -> None:
    last = view.results[-1]
    result, detail = f"Case {view.number} goes unsolved", "Nobody scores."
    if last.winner is not None:
        result = f"{screen.name(last.winner)} solves case {view.number} for {last.points} points"
        detail = solution(view.case.record[-1])
    if view.outcome is None:
        tap = screen.offer(None, NextCase())
        buttons = [Button("Open the next case", tap, primary=True)] if tap else []
        tone: Status = "missing" if last.winner is None else "explained"
        verdict("outcome", tone, result, detail, buttons=buttons, taps=screen.taps)
    elif winners := view.outcome.winners:
        headline = f"{screen.names(winners)} {'share' if winners[1:] else 'wins'} the series!"
        show_win(screen, view.outcome, headline, f"{result}. {detail}")
    else:
        verdict("outcome", "missing", "Nobody wins the series", "Not one case was solved.")
