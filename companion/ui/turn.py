"""A turn of an investigation: the decks, the two drawn cards and where they may go."""

from collections import defaultdict

from companion.crimebox.actions import Announce, Draw, Pass, Play
from companion.crimebox.cards import SCENE, Board, Card, the
from companion.crimebox.investigation import View
from companion.crimebox.slots import OPENING, PILES, Slot, cards_needed
from companion.ui.board import Moves
from companion.ui.surface import show
from companion.ui.table import Table


def moves(table: Table, view: View) -> Moves:
    """The buttons for the card that the player has picked."""
    buttons = defaultdict(list)
    for play in table.game.legal_actions(view.turn):
        if isinstance(play, Play) and table.chose(play.card):
            card = view.hand[play.card]
            label = _label(view.board, card, play)
            buttons[Slot(play.area, card.kind, play.link)].append(
                (label, table.tap(view.turn, play))
            )
    return buttons


def _label(board: Board, card: Card, play: Play) -> str:
    match card.kind:
        case "evidence":
            return "At the scene" if play.area == SCENE else f"In {board.name(play.area)}'s home"
        case "report":
            return f"About {board.name(play.area)}"
        case "lab":
            return f"On {the(board[play.link].text)}"
        case _:
            pair = (play.link, play.area) if play.reverse else (play.area, play.link)
            return card.tie(*map(board.name, pair))


def _face(board: Board, card: Card) -> str:
    if card.kind == "lab":
        return board.trace(card)
    return card.tie("X", "Y") if card.kind == "relation" else card.text


def _area(board: Board, area: str) -> str:
    return "the scene" if area == SCENE else board.name(area)


def show_turn(table: Table, view: View, offered: Moves) -> None:
    def tap(action: Draw | Pass) -> str:
        return table.tap(view.turn, action) if table.may(view.turn, action) else ""

    board = view.board
    grouped: dict[str, list[tuple[str, str]]] = defaultdict(list)
    for slot, buttons in offered.items():
        grouped[f"Counts for {_area(board, slot.area)}" * (slot.kind == "relation")] += buttons
    show(
        "turn",
        "turn",
        table.taps,
        view=view,
        decks=[(kind, tap(Draw(kind))) for kind in PILES],
        hand=[
            (card, _face(view.board, card), table.tap_to_choose(n), table.chose(n))
            for n, card in enumerate(view.hand)
        ],
        moves=grouped,
        latest=board.describe(board.cards[-1]) if len(board) > OPENING else "",
        solvers=[
            (name, table.tap(seat, Announce()))
            for seat, name in enumerate(view.players)
            if table.may(seat, Announce())
        ],
        pass_tap=tap(Pass()),
        needed=[f"{_area(board, area)} {n}" for area, n in cards_needed(board).items() if n],
    )
