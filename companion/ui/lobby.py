"""Starting games and disputes, and going back to stored ones."""

import secrets
import time
from collections.abc import Sequence
from functools import partial
from typing import Any

import streamlit as st

from companion.crimebox import dispute, investigation
from companion.crimebox.actions import Tell
from companion.crimebox.cards import VICTIM, Case
from companion.crimebox.deck import deal
from companion.crimebox.dispute import DISPUTE
from companion.crimebox.investigation import INVESTIGATION
from companion.crimebox.slots import SOLVABLE
from companion.rooms.store import Game
from companion.ui.routes import go
from companion.ui.services import store
from companion.ui.surface import Taps, show

LISTED = 5


def start_investigation(players: Sequence[str]) -> None:
    game = store().create(INVESTIGATION, investigation.set_up(players, secrets.randbits(64)))
    go("investigation", game=game.id)


def story_draft(dispute_id: str) -> str:
    return f"{dispute_id}:story"


def open_dispute(case: Case, *, rule_now: bool = False) -> None:
    game = store().create(DISPUTE, dispute.set_up(case.board))
    store().save_draft(story_draft(game.id), case.story)
    if rule_now and case.story.strip():
        store().act(game, None, Tell(case.story))
    go("dispute", case=game.id)


def deal_dispute(size: int = SOLVABLE) -> None:
    open_dispute(Case(deal(secrets.randbits(64), size)))


def show_saved(*, games: bool = True, disputes: bool = True) -> None:
    taps, entries = Taps(), []

    def add(game: Game[Any, Any, Any], detail: str, page: str, parameter: str) -> None:
        victim = game.view(None).board[VICTIM].name
        when = time.strftime("%d %b, %H:%M", time.localtime(game.updated))
        tap = taps.on(game.id, partial(go, page, **{parameter: game.id}))
        entries.append((game.updated, (f"Who killed {victim}?", f"{detail} · {when}", tap)))

    for game in store().recent(INVESTIGATION, LISTED) if games else ():
        view = game.view(None)
        progress = view.outcome.reason if view.outcome else f"{len(view.board)} cards down"
        add(game, f"{', '.join(view.players)} · {progress}", "investigation", "game")
    for case in store().recent(DISPUTE, LISTED) if disputes else ():
        add(case, f"One story · {len(case.view(None).board)} cards", "dispute", "case")
    if entries:
        st.subheader("Pick up a case", anchor=False)
        latest = [entry for _, entry in sorted(entries, reverse=True)[:LISTED]]
        show("saved", "saved", taps, games=latest)
