"""Opening a dispute."""

import secrets

from companion.games.crimebox.decks.deck import deal_up_to
from companion.games.crimebox.pages.box.shelf import own_deck
from companion.games.crimebox.practice.coach import story_draft
from companion.games.crimebox.rules.actions import Tell
from companion.games.crimebox.rules.cards import Case
from companion.games.crimebox.rules.dispute import DISPUTE
from companion.games.crimebox.rules.slots import SOLVABLE
from companion.ui.identity import visitor
from companion.ui.routes import go
from companion.ui.services import app, drafts


def open_dispute(case: Case, *, rule_now: bool = False) -> None:
    setup = DISPUTE.set_up([], 0, {"board": case.board.to_json()})
    told = [(None, Tell(case.story))] if rule_now and case.story.strip() else []
    game = app().begin_alone(visitor(), DISPUTE, setup, told)
    drafts().save_draft(story_draft(game.id), case.story)
    go("dispute", case=game.id)


def deal_dispute(size: int = SOLVABLE) -> None:
    open_dispute(Case(deal_up_to(secrets.randbits(64), size, own_deck())))
