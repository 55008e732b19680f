"""The table of The Case, and whose cards this screen may show."""

import streamlit as st

from companion.game import Seat
from companion.games.the_case.pages.ending import show_ending
from companion.games.the_case.pages.moves import Moves
from companion.games.the_case.pages.news import news
from companion.games.the_case.pages.wording import past, picture, say
from companion.games.the_case.rules.state import FILES
from companion.games.the_case.rules.view import View
from companion.ui.screen import Screen
from companion.ui.surface import show

_OPEN = ("accuse", "offer")  # stages that need nobody's cards

_PHASES = {  # and their stages. Drawing takes no tap
    "File": ["file"],
    "Play": ["play", "call", "wiretap", "arrange"],
    "Log": ["stack", "accuse", "offer", "search", "order"],
    "Draw": [],
}


def show_game(screen: Screen) -> None:
    if screen.view().outcome:
        show_ending(screen, screen.view())
        return
    with st.container():
        seat = _holder(screen, screen.view())
    view: View = screen.view(seat)
    effects = {card.title: card for desk in view.desks for card in desk.cards if card.effect}
    is_opening = view.stage == "file" and view.turn <= len(view.players)
    show(
        "the_case/table",
        "the_case",
        screen.taps,
        desks=[(screen.name(s), screen.tag(s), desk) for s, desk in enumerate(view.desks)],
        active=view.active,
        is_own_turn=screen.seats == (view.active,),
        aim=say("opening", "aim") if is_opening else "",
        undecided=view.undecided,
        phases=_PHASES,
        stage=view.stage,
        cold=view.turns_until_cold,
        move=Moves(screen, view, seat).move(),
        news=news(view),
        effects=effects.values(),
        art=picture,
        files=FILES,
        past=past,
    )


def _holder(screen: Screen, view: View) -> Seat:
    """A screen that is passed round asks again after it has lain open for an accusation, and
    after a take-back."""
    if screen.seats and not screen.is_shared:
        return screen.seats[0]
    if view.stage in _OPEN or view.actor not in screen.seats:
        return None
    searching = view.stage in ("search", "order")
    occasion = (view.turn, searching, screen.access.game.taken_back)
    purpose = say("curtain", "search" if searching else "turn", name=screen.name(view.actor))
    return screen.behind_curtain([view.actor], occasion, purpose)
