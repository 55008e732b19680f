"""Spot the flaw: the player cross-examines the storyteller."""

from functools import partial

from companion.crimebox.actions import Ask, Object, Pass
from companion.crimebox.drill import DRILL, MISS_COST, PLAYER, QUESTION_COST, QUESTIONS, TRIES, View
from companion.crimebox.ruling import Status
from companion.ui.alone import table_for
from companion.ui.crimebox.board import laid_out, numbers
from companion.ui.frame import board_and_panel
from companion.ui.practice.menu import show_menu
from companion.ui.practice.starting import open_drill
from companion.ui.routes import go
from companion.ui.surface import Button, prompt, show, verdict
from companion.ui.table import Table


def show_page() -> None:
    if (table := table_for(DRILL)) is None:
        show_menu()
        return
    view: View = table.view()
    marks: dict[str, Status] = dict.fromkeys(view.misses, "explained")
    board, panel = board_and_panel()
    with board:
        flaw: dict[str, Status] = {view.flaw: "missing" if view.left_out else "contradicted"}
        show("board", "board", **laid_out(view.board, marks=marks | flaw))
    with panel:
        if view.outcome:
            _show_result(table, view)
        else:
            text = (
                "This story is wrong about exactly one card: it leaves it out, or goes against it."
            )
            prompt("call", "Spot the flaw", text)
        show("parts", "testimony", title="The story (it scrolls)", parts=[("", view.story, "")])
        if not view.outcome:
            _show_cards(table, view)


def _show_cards(table: Table, view: View) -> None:
    chosen, buttons = table.choice("suspected"), []
    if chosen and chosen not in view.misses:
        if table.may(PLAYER, Ask()) and chosen not in view.answers:
            ask = table.tap(PLAYER, Ask(chosen))
            buttons.append(Button("Ask about it", ask, hint=f"costs {QUESTION_COST}"))
        accuse = table.tap(PLAYER, Object(chosen))
        buttons.append(Button("This is the flaw", accuse, True, f"a miss costs {MISS_COST}"))
    show(
        "drill",
        "cards",
        table.taps,
        view=view,
        cards=[
            (view.board[c], table.tap_to_choose("suspected", None, c)) for c in numbers(view.board)
        ],
        chosen=chosen,
        buttons=buttons,
        questions=QUESTIONS - len(view.answers),
        tries=TRIES - len(view.misses),
        give_up=Button("Show me the flaw", table.tap(PLAYER, Pass())),
    )


def _show_result(table: Table, view: View) -> None:
    if view.outcome and view.outcome.winners:
        verdict("outcome", "explained", f"Spotted! {view.points} points", view.explanation)
    else:
        verdict("outcome", "missing", "It got past you", view.explanation)
    buttons = [
        Button("Another story", table.on("next", open_drill), primary=True),
        Button("Back to practice", table.on("menu", partial(go, "practice"))),
    ]
    prompt("next", "", "", buttons, table.taps)
