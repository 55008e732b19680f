"""Opening a dispute."""

import secrets

from companion.crimebox.actions import Tell
from companion.crimebox.cards import Case
from companion.crimebox.deck import deal
from companion.crimebox.dispute import DISPUTE
from companion.crimebox.slots import SOLVABLE
from companion.rooms.coach import story_draft
from companion.ui.identity import visitor
from companion.ui.routes import go
from companion.ui.services import house


def open_dispute(case: Case, *, rule_now: bool = False) -> None:
    setup = DISPUTE.set_up([], 0, {"board": case.board.to_json()})
    told = [(None, Tell(case.story))] if rule_now and case.story.strip() else []
    game = house().begin_alone(visitor(), DISPUTE, setup, told)
    house().store.save_draft(story_draft(game.id), case.story)
    go("dispute", case=game.id)


def deal_dispute(size: int = SOLVABLE) -> None:
    open_dispute(Case(deal(secrets.randbits(64), size)))
