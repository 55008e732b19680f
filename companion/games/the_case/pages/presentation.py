"""How The Case is offered in the lobby and listed among the past games."""

from companion.games.the_case.pages.captions import caption
from companion.games.the_case.pages.page import show_game
from companion.games.the_case.pages.wording import counted
from companion.games.the_case.rules.cards import DECKS
from companion.games.the_case.rules.rules import THE_CASE
from companion.games.the_case.rules.state import FILES
from companion.games.the_case.rules.view import View
from companion.ui.presentation import GamePages, Presentation, QuickStart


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
    exclusive_picks=True,
)
PAGES = GamePages({THE_CASE.name: PRESENTATION}, quick_starts=[QuickStart("The Case", THE_CASE, 2)])
