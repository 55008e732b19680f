"""How The Case is offered in the lobby and listed among the past games."""

from companion.the_case.cards import DECKS
from companion.the_case.state import FILES
from companion.the_case.view import View
from companion.ui.presentation import Presentation
from companion.ui.the_case.captions import caption
from companion.ui.the_case.page import show_game
from companion.ui.the_case.wording import counted


def headline(view: View) -> str:
    if view.outcome:
        best = max(score.points for score in view.scores)
        return f"A cold case, closed with {counted(best, 'point')}"
    return f"A cold case, {view.desks[0].filed} of {FILES} cards filed"


PRESENTATION = Presentation(
    "Ten minutes of memory and bluff. Stack your deck, and tamper if you dare.",
    "fedora",
    show_game,
    caption,
    headline,
    picks=lambda: [("Any deck", None), *((colour.capitalize(), colour) for colour in DECKS)],
)
