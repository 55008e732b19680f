"""Spot the flaw: the player cross-examines the storyteller."""

from functools import partial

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
from companion.ui.alone import table_for
from companion.ui.frame import board_and_panel
from companion.ui.routes import go
from companion.ui.screen import Screen
from companion.ui.surface import Button, prompt, show, verdict


def show_page() -> None:
    if (screen := table_for(DRILL)) is None:
        show_menu()
        return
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
    chosen, buttons = screen.choice("suspected"), []
    if chosen and chosen not in view.misses:
        if screen.may(PLAYER, Ask()) and chosen not in view.answers:
            ask = screen.tap(PLAYER, Ask(chosen))
            buttons.append(Button("Ask about it", ask, hint=f"costs {QUESTION_COST}"))
        accuse = screen.tap(PLAYER, Object(chosen))
        buttons.append(Button("This is the flaw", accuse, True, f"a miss costs {MISS_COST}"))
    show(
        "crimebox/drill",
        "cards",
        screen.taps,
        view=view,
        cards=[
            (view.board[c], screen.tap_to_choose("suspected", None, c)) for c in numbers(view.board)
        ],
        chosen=chosen,
        buttons=buttons,
        questions=QUESTIONS - len(view.answers),
        tries=TRIES - len(view.misses),
        give_up=Button("Show me the flaw", screen.tap(PLAYER, Pass())),
    )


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
