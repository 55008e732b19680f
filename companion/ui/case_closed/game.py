"""The table of Case Closed, as one screen sees it."""

from functools import partial

from companion.case_closed import guide, solving
from companion.case_closed.cards import TALENTS, StepName
from companion.case_closed.table import CASES_TO_WIN, LAST_TURN
from companion.case_closed.view import View
from companion.game import Seat
from companion.ui.case_closed.controls import Controls
from companion.ui.case_closed.pictures import art
from companion.ui.frame import narrow
from companion.ui.room.ending import show_afterwards
from companion.ui.surface import Button, show
from companion.ui.table import Table

STEPS = ("ready", "main", "movement", "sleuth", "end")
SLEUTHING = ("assignment", "conflict", "solve")

# What a player has to look at in each step. The rest is folded, unless it bears a button.
_UNFOLDED: dict[StepName, set[str]] = {
    "main": {"headquarters", "hand", "row", "cases"},
    "movement": {"row", "cases", "agencies"},
    "assignment": {"cases"},
    "conflict": set(),
    "solve": set(),
    "end": {"row", "cases"},
}


def show_game(table: Table) -> None:
    with narrow(820):
        view: View = table.view(_holder(table))
        if view.outcome:
            _show_ending(table, view, view.outcome.winners)
    controls = Controls(table, view)
    unfolded = _UNFOLDED[view.step] if view.seat is not None else set()
    if view.seat is None and not (view.present or view.outcome):
        unfolded = {"cases", "agencies"}
    show(
        "case_closed/table",
        "case_closed",
        table.taps,
        view=view,
        tags=[table.tag(seat) for seat in range(len(view.players))],
        controls=controls,
        buttons=[*_hiding(table, view), *controls.of_the_step()],
        hint=guide.hint(view),
        news=[guide.told(view, happening) for happening in reversed(view.happenings)],
        why_unsolved=partial(guide.why_unsolved, view),
        needs=guide.needs,
        unfolded=unfolded,
        summons=_summons(table, view),
        is_watched=table.live and not (table.seats or view.outcome),
        is_passed_round=table.is_shared,
        step="sleuth" if view.step in SLEUTHING else view.step,
        art=art,
        solving=solving,
        STEPS=STEPS,
        TALENTS=TALENTS,
        CASES_TO_WIN=CASES_TO_WIN,
        LAST_TURN=LAST_TURN,
    )


def _holder(table: Table) -> Seat:
    """Whose cards are shown. Whoever has a passed-round screen keeps it while they may move."""
    view: View = table.view()
    if view.outcome:
        return None
    seats = [seat for seat in table.seats if seat in view.waiting or not table.is_shared]
    occasion = (view.turn, table.choice("hidden"))
    return table.behind_curtain(seats, occasion, f"It is the {view.step} step.")


def _hiding(table: Table, view: View) -> list[Button]:
    if view.seat is None or not table.is_shared:
        return []
    times = table.choice("hidden") or 0
    return [Button("Hide my cards", table.tap_to_choose("hidden", None, times + 1))]


def _summons(table: Table, view: View) -> str:
    """Changes whenever this screen has something new to do."""
    due = set(view.waiting) & set(table.seats)
    return f"{view.turn} {view.step} {view.present and view.present.id} {view.seat}" if due else ""


def _show_ending(table: Table, view: View, winners: tuple[int, ...]) -> None:
    show(
        "case_closed/ending",
        "outcome",
        winners=table.names(winners),
        is_shared=len(winners) > 1,
        won=table.seats[0] in winners if len(table.seats) == 1 else None,
        detail=guide.hint(view),
        cases=[case for seat in winners for case in view.agencies[seat].solved],
        live=table.live,
        art=art,
    )
    show_afterwards(table)
