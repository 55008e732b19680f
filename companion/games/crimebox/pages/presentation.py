"""How Crimebox's modes are offered in the lobby, shown at the table and listed afterwards."""

from collections.abc import Callable
from typing import Any

import streamlit as st
from markupsafe import Markup

from companion.games.crimebox.casefile import dump
from companion.games.crimebox.disputes.minutes import outcome
from companion.games.crimebox.pages import captions, closed_folder, elite, investigation, trial
from companion.games.crimebox.pages.board import laid_out
from companion.games.crimebox.pages.box.boxes import show_boxes, show_open_box
from companion.games.crimebox.pages.box.dealing import deck_buttons, deck_options
from companion.games.crimebox.pages.captions import murder
from companion.games.crimebox.pages.check import result as check
from companion.games.crimebox.pages.notices import show_reader_state
from companion.games.crimebox.pages.past_case import show_past_case
from companion.games.crimebox.pages.pictures import icon, picture
from companion.games.crimebox.pages.sharing import show_sharing
from companion.games.crimebox.practice import scoring
from companion.games.crimebox.rules import drill, practice
from companion.games.crimebox.rules.cards import SUSPECTS
from companion.games.crimebox.rules.check import CHECK
from companion.games.crimebox.rules.closed_folder import CLOSED_FOLDER
from companion.games.crimebox.rules.dispute import DISPUTE
from companion.games.crimebox.rules.elite import ELITE, MOST_CASES, USUAL_CASES
from companion.games.crimebox.rules.investigation import INVESTIGATION, TEAM
from companion.games.crimebox.rules.mode import Mode
from companion.games.crimebox.rules.roles import PROSECUTOR, ROLES
from companion.games.crimebox.rules.ruling import MARKS
from companion.games.crimebox.rules.trial import TRIAL
from companion.rooms.access import GameAccess
from companion.ui.markup import render
from companion.ui.presentation import (
    DeckPages,
    GamePages,
    Listing,
    Option,
    Presentation,
    QuickStart,
    Route,
)
from companion.ui.screen import Screen

_ROLE_LABELS = ("Any role", "Prosecutor", "Lawyer 1", "Lawyer 2", "Lawyer 3")


def _mode(blurb: str, symbol: str, show: Callable[[Screen], None], **more: Any) -> Presentation:
    return Presentation(blurb, symbol, show, captions.caption, murder, **more)


def _practice_facts(view: practice.State) -> list[str]:
    title = "The case of the day" if view.terms.day else practice.PRACTICE.title
    if view.outcome is None:
        return [title, "unfinished"]
    return [title, f"solved, {scoring.total(view)} points" if view.outcome.winners else "given up"]


def _drill_facts(view: drill.View) -> list[str]:
    return [drill.DRILL.title, view.outcome.reason if view.outcome else "unfinished"]


def _show_keepsakes(access: GameAccess) -> None:
    if access.game.rules is CHECK:
        return
    case = access.view(None).as_case()
    st.download_button(
        "Save the case file", dump(case), "case.json", "application/json", on_click="ignore"
    )
    show_sharing(case.board)


def _boards(rules: Any, state: Any) -> list[Markup]:
    mode: Mode[Any, Any] = rules
    return [Markup(render("crimebox/board", **laid_out(board))) for board in mode.boards(state)]  # noqa: S704 - escaped by its template


PAGES = GamePages(
    {
        INVESTIGATION.name: _mode(
            "Take turns pinning clues. The first story that explains them all wins.",
            "magnifying-glass",
            investigation.show_game,
        ),
        TEAM.name: _mode(
            "Build one story together and share the win. Best for a first game.",
            "three-friends",
            investigation.show_game,
        ),
        ELITE.name: _mode(
            "A series of investigations. A solved case scores a point for each card played.",
            "police-badge",
            elite.show_game,
            options={"cases": Option("Cases in the series", range(2, MOST_CASES + 1), USUAL_CASES)},
        ),
        CLOSED_FOLDER.name: _mode(
            "The whole board at once, and a race to the first story that holds.",
            "full-folder",
            closed_folder.show_game,
        ),
        TRIAL.name: _mode(
            "A prosecutor, three lawyers, one accusation. The others become the jury.",
            "gavel",
            trial.show_game,
            picks=lambda: list(zip(_ROLE_LABELS, (None, *ROLES), strict=True)),
        ),
    },
    solo={
        DISPUTE.name: Listing(
            murder, lambda view: [DISPUTE.title, outcome(view.hearing)], show_past_case
        ),
        CHECK.name: Listing(check.headline, check.facts, check.show_past_check),
        practice.PRACTICE.name: Listing(murder, _practice_facts, show_past_case),
        drill.DRILL.name: Listing(murder, _drill_facts),
    },
    routes={
        "home": Route("Crimebox Companion", "home", f"{__package__}.home", place=0),
        "practice": Route("Practice", "edit_note", f"{__package__}.practice.page", place=10),
        "check": Route("Check one card", "bolt", f"{__package__}.check.page"),
        "dispute": Route("Settle a dispute", "gavel", f"{__package__}.dispute", place=30),
        "drill": Route("Spot the flaw", "search", f"{__package__}.drill"),
        "how_to_play": Route("How to play", "menu_book", f"{__package__}.how_to_play", place=90),
    },
    quick_starts=[
        QuickStart("Prosecute in a trial", TRIAL, 4, PROSECUTOR),
        QuickStart("Defend in a trial", TRIAL, 4, SUSPECTS[0], {"accusable": [SUSPECTS[0]]}),
        QuickStart("Race two rival investigators", INVESTIGATION, 3),
    ],
    decks=DeckPages(show_boxes, show_open_box),
    deck_buttons=deck_buttons,
    deck_options=deck_options,
    show_notices=show_reader_state,
    show_keepsakes=_show_keepsakes,
    exhibits=_boards,
    draw=picture,
    template_helpers={"icon": icon, "picture": picture, "MARKS": MARKS},
)
