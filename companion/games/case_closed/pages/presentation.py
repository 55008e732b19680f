"""Case Closed in the lobby and in lists of games."""

from companion.games.case_closed.pages.captions import caption
from companion.games.case_closed.pages.decks import show_decks, show_open_deck
from companion.games.case_closed.pages.game import show_game
from companion.games.case_closed.pages.shelf import name_of_pick, own_shelf
from companion.games.case_closed.rules.decks import READY_MADE
from companion.games.case_closed.rules.rules import CASE_CLOSED
from companion.games.case_closed.rules.view import View
from companion.ui.presentation import DeckPages, GamePages, Presentation, QuickStart


def _headline(view: View) -> str:
    score = "\N{EN DASH}".join(str(len(agency.solved)) for agency in view.agencies)
    return f"The race for three cases: {score}"


def _picks() -> list[tuple[str, object]]:
    return [
        ("Any ready-made deck", None),
        *((deck.name, deck_id) for deck_id, deck in READY_MADE.items()),
        *own_shelf().picks(),
    ]


PRESENTATION = Presentation(
    "Build a team of detectives, plant criminals in your rivals' way, and solve three cases.",
    "sherlock-holmes",
    show_game,
    caption,
    _headline,
    picks=_picks,
    name_pick=name_of_pick,
    link=("Build a deck of your own", "decks"),
)
PAGES = GamePages(
    {CASE_CLOSED.name: PRESENTATION},
    decks=DeckPages(show_decks, show_open_deck),
    quick_starts=[QuickStart("Case Closed", CASE_CLOSED, 2, question="Which deck will you play?")],
)
