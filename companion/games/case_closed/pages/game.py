"""The table of Case Closed, as one screen sees it."""

from functools import partial

from companion.game import Seat
from companion.games.case_closed.pages.controls import Controls
from companion.games.case_closed.pages.pictures import art
from companion.games.case_closed.rules import guide, solving
from companion.games.case_closed.rules.cards import TALENTS, StepName
from companion.games.case_closed.rules.state import CASES_TO_WIN, LAST_TURN
from companion.games.case_closed.rules.view import View
from companion.ui.frame import narrow
from companion.ui.room.ending import show_afterwards
from companion.ui.screen import Screen
from companion.ui.surface import Button, show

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


def show_game(screen: Screen) -> None:
    with narrow(820):
        view: View = screen.view(_holder(screen))
        if view.outcome:
            _show_ending(screen, view, view.outcome.winners)
    controls = Controls(screen, view)
    unfolded = _UNFOLDED[view.step] if view.seat is not None else set()
    if view.seat is None and not (view.present or view.outcome):
        unfolded = {"cases", "agencies"}
    show(
        "case_closed/table",
        "case_closed",
        screen.taps,
        view=view,
        tags=[screen.tag(seat) for seat in range(len(view.players))],
        controls=controls,
        buttons=[*_hiding(screen, view), *controls.of_the_step()],
        hint=guide.hint(view),
        news=[guide.told(view, happening) for happening in reversed(view.happenings)],
        why_unsolved=partial(guide.why_unsolved, view),
        needs=guide.needs,
        unfolded=unfolded,
        summons=_summons(screen, view),
        is_watched=screen.live and not (screen.seats or view.outcome),
        is_passed_round=screen.is_shared,
        step="sleuth" if view.step in SLEUTHING else view.step,
        art=art,
        solving=solving,
        STEPS=STEPS,
        TALENTS=TALENTS,
        CASES_TO_WIN=CASES_TO_WIN,
        LAST_TURN=LAST_TURN,
    )


def _holder(screen: Screen) -> Seat:
    """Whose cards are shown. Whoever has a passed-round screen keeps it while they may move."""
    view: View = screen.view()
    if view.outcome:
        return None
    seats = [seat for seat in screen.seats if seat in view.waiting or not screen.is_shared]
    occasion = (view.turn, screen.choice("hidden"))
    return screen.behind_curtain(seats, occasion, f"It is the {view.step} step.")


def _hiding(screen: Screen, view: View) -> list[Button]:
    if view.seat is None or not screen.is_shared:
        return []
    times = screen.choice("hidden") or 0
    return [Button("Hide my cards", screen.tap_to_choose("hidden", None, times + 1))]


def _summons(screen: Screen, view: View) -> str:
    """Changes whenever this screen has something new to do."""
    due = set(view.waiting) & set(screen.seats)
    return f"{view.turn} {view.step} {view.present and view.present.id} {view.seat}" if due else ""


def _show_ending(screen: Screen, view: View, winners: tuple[int, ...]) -> None:
    show(
        "case_closed/ending",
        "outcome",
        winners=screen.names(winners),
        is_shared=len(winners) > 1,
        won=screen.seats[0] in winners if len(screen.seats) == 1 else None,
        detail=guide.hint(view),
        cases=[case for seat in winners for case in view.agencies[seat].solved],
        live=screen.live,
        art=art,
    )
    show_afterwards(screen)
