"""A practice case or a dispute under Past games: its board, its story and its recap."""

from functools import partial

from companion.games.crimebox.disputes.minutes import minutes
from companion.games.crimebox.pages.board import laid_out
from companion.games.crimebox.pages.story import show_story
from companion.games.crimebox.pages.written import show_written
from companion.games.crimebox.recap.short import short_dispute
from companion.games.crimebox.rules.view import CaseView
from companion.rooms.access import GameAccess
from companion.ui.frame import board_and_panel
from companion.ui.recap import show_recap, show_short_recap
from companion.ui.surface import prompt, show


def show_past_case(access: GameAccess) -> None:
    view: CaseView = access.view(None)
    told = [hearing for hearing in (*view.record, view.hearing) if hearing and hearing.story]
    hearing = told[-1] if told else None
    ruling = hearing.ruling if hearing else None
    board, panel = board_and_panel()
    with board:
        show("crimebox/board", "board", **laid_out(view.board, ruling))
    with panel:
        if view.outcome:
            show_recap(access)
        elif hearing and ruling and not view.players:
            show_written(access.game, *minutes(hearing))
            show_short_recap(access.game, partial(short_dispute, hearing, ruling))
        if hearing and ruling:
            show_story("The story", view.board, hearing.story, ruling)
        else:
            prompt("story", "The story", hearing.story if hearing else "None was told.")
