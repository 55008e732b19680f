"""A turn: the decks, the two drawn cards and where they may go."""

from collections import defaultdict
from collections.abc import Sequence

import streamlit as st

from companion.games.crimebox.pages.board import Moves
from companion.games.crimebox.rules.actions import Draw, Play
from companion.games.crimebox.rules.cards import SCENE, Board, Card, the
from companion.games.crimebox.rules.slots import OPENING, PILES, Slot, free_slots
from companion.games.crimebox.rules.spread import SpreadView
from companion.ui.recap import show_scene
from companion.ui.screen import Screen
from companion.ui.surface import show


class Turn:
    """`movers` are the seats whose turn it is: one player, or a team."""

    def __init__(self, screen: Screen, movers: Sequence[int]) -> None:
        self._screen, self._movers = screen, movers
        self._seat = next((seat for seat in movers if seat in screen.seats), None)
        self._spread: SpreadView = screen.view(self._seat).spread
        self._occasion = (len(self._spread.board), self._spread.hand)
        self._picked = screen.choice("card", self._occasion)
        self.moves = self._moves()

    def _moves(self) -> Moves:
        """The buttons for the card that the player has picked."""
        buttons = defaultdict(list)
        for play in self._screen.legal_actions(self._seat):
            if isinstance(play, Play) and play.card == self._picked:
                card = self._spread.hand[play.card]
                button = (
                    _label(self._spread.board, card, play),
                    self._screen.tap(self._seat, play),
                )
                buttons[Slot(play.area, card.kind, play.link)].append(button)
        return buttons

    def show_scene(self) -> None:
        """The narrator's opening, for the first round of the table."""
        with st.container():
            if self._screen.live and len(self._spread.board) < OPENING + len(self._screen.players):
                show_scene(self._screen.access.game)

    def show(self, advice: str = "") -> None:
        screen, board = self._screen, self._spread.board
        grouped: dict[str, list[tuple[str, str]]] = defaultdict(list)
        for slot, buttons in self.moves.items():
            heading = f"Counts for {area_name(board, slot.area)}" if slot.kind == "relation" else ""
            grouped[heading] += buttons
        show(
            "crimebox/turn",
            "turn",
            screen.taps,
            mover=screen.names(self._movers),
            mine=self._seat is not None,
            spread=self._spread,
            advice=advice,
            decks=[(kind, screen.offer(self._seat, Draw(kind))) for kind in PILES],
            free={slot.kind for slot in free_slots(board)},
            hand=[
                (card, _face(board, card), screen.tap_to_choose("card", self._occasion, n))
                for n, card in enumerate(self._spread.hand)
            ],
            picked=self._picked,
            moves=grouped,
            latest=board.describe(board.cards[-1]) if len(board) > OPENING else "",
        )


def area_name(board: Board, area: str) -> str:
    return "the scene" if area == SCENE else board.name(area)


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
