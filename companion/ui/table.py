"""One stored game as this rendering of a page sees it, and the taps that act on it."""

from typing import Any

import streamlit as st

from companion.crimebox.actions import Action
from companion.game import Seat
from companion.rooms.store import Game
from companion.ui.services import store
from companion.ui.surface import Taps


class Table:
    def __init__(self, game: Game[Any, Action, Any], players: tuple[str, ...] = ()) -> None:
        self.game, self.players = game, players
        self._moment = (game.id, game.version)
        self.taps = Taps(self._moment)

    def name(self, seat: Seat, otherwise: str) -> str:
        return otherwise if seat is None else self.players[seat]

    def may(self, seat: Seat, action: Action) -> bool:
        return action in self.game.legal_actions(seat)

    def act(self, seat: Seat, action: Action) -> None:
        store().act(self.game, seat, action)

    def tap(self, seat: Seat, action: Action) -> str:
        return self.taps.on((seat, action), lambda: self.act(seat, action))

    def tap_to_choose(self, choice: object) -> str:
        """A choice is half a move, such as a picked card. It lapses when the game moves on."""
        return self.taps.on(choice, lambda: st.session_state.update(choice=(self._moment, choice)))

    def chose(self, choice: object) -> bool:
        return bool(st.session_state.get("choice") == (self._moment, choice))
