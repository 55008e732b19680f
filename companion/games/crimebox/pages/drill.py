"""Spot the flaw: the player cross-examines the storyteller."""

from functools import partial

import streamlit as st

from companion.games.crimebox.pages.board import laid_out, numbers
from companion.games.crimebox.pages.practice.menu import show_menu
from companion.games.crimebox.pages.practice.starting import open_drill
from companion.games.crimebox.rules.actions import Ask, Object, Pass
from companion.games.crimebox.rules.drill import (
    DRILL,
    MISS_COST,
    PLAYER,
    QUESTION_COST,
    QUESTIONS,
    TRIES,
    View,
)
from companion.games.crimebox.rules.ruling import Status
from companion.games.crimebox.rules.speech import QUESTION_LIMIT
from companion.ui.alone import table_for
from companion.ui.editor import editor
from companion.ui.frame import board_and_panel
from companion.ui.live import watch_game
from companion.ui.routes import go
from companion.ui.screen import Screen
from companion.ui.surface import Button, prompt, show, verdict
from companion.ui.unsent import offering_unsent


def show_page() -> None:
    if (screen := table_for(DRILL)) is None:
        show_menu()
        return
    watch_game(screen.access)
    with offering_unsent(screen):
        _show_drill(screen)


def _show_drill(screen: Screen) -> None:
    view: View = screen.view()
    marks: dict[str, Status] = dict.fromkeys(view.misses, "explained")
    board, panel = board_and_panel()
    with board:
        flaw: dict[str, Status] = {view.flaw: "missing" if view.left_out else "contradicted"}
        show("crimebox/board", "board", **laid_out(view.board, marks=marks | flaw))
    with panel:
        if view.outcome:
            _show_result(screen, view)
        else:
            text = (
                "This story is wrong about exactly one card: it leaves it out, or goes against it."
            )
            prompt("call", "Spot the flaw", text)
        show(
            "crimebox/parts",
            "testimony",
            title="The story (it scrolls)",
            parts=[("", view.story, "")],
        )
        if not view.outcome:
            _show_cards(screen, view)


def _show_cards(screen: Screen, view: View) -> None:
    """The list breaks after the chosen card, so that the box for a question comes under it."""
    chosen, buttons = screen.choice("suspected"), []
    cards = [
        (view.board[c], screen.tap_to_choose("suspected", None, c)) for c in numbers(view.board)
    ]
    may_ask = chosen in view.board and chosen not in view.misses and screen.may(PLAYER, Ask())
    if chosen and chosen not in view.misses:
        if may_ask and not any(i.about == chosen and not i.question for i in view.asked):
            ask = screen.tap(PLAYER, Ask(chosen))
            buttons.append(Button("Ask about it", ask, hint=f"costs {QUESTION_COST}"))
        accuse = screen.tap(PLAYER, Object(chosen))
        buttons.append(Button("This is the flaw", accuse, True, f"a miss costs {MISS_COST}"))
    cut = next((n + 1 for n, (card, _) in enumerate(cards) if card.id == chosen), 0)
    listed = partial(show, "crimebox/drill", view=view, chosen=chosen, buttons=buttons)
    left = {"questions": QUESTIONS - len(view.asked), "tries": TRIES - len(view.misses)}
    listed("cards", screen.taps, cards=cards[:cut], left=left, give_up=None)
    with st.container():
        if may_ask:
            editor(
                screen.draft("question", PLAYER, Ask),
                lambda text: screen.act(PLAYER, Ask(chosen, text or " ")),
                label="Or ask in your own words",
                button=f"Ask (costs {QUESTION_COST})",
                placeholder="Where, why, who, how\u2026",
                rows=2,
                limit=QUESTION_LIMIT,
            )
    question = "Give up on this story, for no points?"
    give_up = Button("Show me the flaw", screen.tap(PLAYER, Pass()), confirm=question)
    listed("more_cards", screen.taps, cards=cards[cut:], left=None, give_up=give_up)


def _show_result(screen: Screen, view: View) -> None:
    if view.outcome and view.outcome.winners:
        verdict("outcome", "explained", f"Spotted! {view.points} points", view.explanation)
    else:
        verdict("outcome", "missing", "It got past you", view.explanation)
    buttons = [
        Button("Another story", screen.on("next", open_drill), primary=True),
        Button("Back to practice", screen.on("menu", partial(go, "practice"))),
    ]
    prompt("next", "", "", buttons, screen.taps)
