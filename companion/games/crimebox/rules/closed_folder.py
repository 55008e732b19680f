"""Closed folder: the whole board at once. Solutions are heard in the order they came in."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from companion.game import Json, Outcome, Seat
from companion.games.crimebox.decks.deck import chosen_deck, deal_up_to
from companion.games.crimebox.rules.actions import (
    Action,
    Excuse,
    Identify,
    Pass,
    Skip,
    Submit,
    Tell,
)
from companion.games.crimebox.rules.cards import Board
from companion.games.crimebox.rules.hearing import Hearing
from companion.games.crimebox.rules.mode import Mode
from companion.games.crimebox.rules.slots import FULL
from companion.games.crimebox.rules.view import CaseView


@dataclass(frozen=True)
class State:
    players: tuple[str, ...]
    board: Board
    queue: tuple[Hearing, ...] = ()  # the first is being heard
    given_up: tuple[int, ...] = ()
    excused: frozenset[int] = frozenset()  # not waited for, until they submit
    record: tuple[Hearing, ...] = ()


@dataclass(frozen=True, kw_only=True)
class View(CaseView):
    queued: tuple[Seat, ...]  # whose solutions wait behind the one being heard, unseen
    given_up: tuple[int, ...]
    excused: frozenset[int]


class ClosedFolder(Mode[State, View]):
    name, title, fewest, most = "closed-folder", "Closed folder", 1, 6

    def set_up(self, players: Sequence[str], seed: int, options: Json | None = None) -> Json:
        """The board is as full as the deck can make it."""
        board = deal_up_to(seed, FULL, chosen_deck(options))
        return {"players": list(self.checked_players(players)), "board": board.to_json()}

    def start(self, setup: Mapping[str, Any]) -> State:
        return State(self.checked_players(setup["players"]), Board.from_json(setup["board"]))

    def legal_actions(self, state: State, seat: Seat) -> list[Action]:
        if self.outcome(state) or (seat is not None and not 0 <= seat < len(state.players)):
            return []
        heard = state.queue[0].legal_actions(seat) if state.queue else []
        return [*heard, Submit(), Pass()] if seat in _writing(state) else heard

    def advance(self, state: State, seat: Seat, action: Action) -> State:
        if isinstance(action, Submit):
            latest = (*state.record, *state.queue[:1]) or (Hearing(state.board, seat),)
            told = latest[-1].anew(seat).after(seat, Tell(action.story))
            return replace(state, queue=(*state.queue, told), excused=state.excused - {seat})
        if isinstance(action, Excuse) and seat is not None:
            return replace(state, excused=state.excused | {seat})
        if isinstance(action, Pass | Skip) and seat is not None:
            return replace(state, given_up=(*state.given_up, seat))
        hearing = state.queue[0].after(seat, action)
        if isinstance(action, Identify):  # the name holds for the solutions that follow
            queue = (
                replace(h, board=hearing.board, outsiders=hearing.outsiders) for h in state.queue
            )
            state = replace(state, board=hearing.board, queue=tuple(queue))
        if hearing.stage != "closed":
            return replace(state, queue=(hearing, *state.queue[1:]))
        rest = () if hearing.stands else state.queue[1:]
        return replace(state, queue=rest, record=(*state.record, hearing))

    def view(self, state: State, seat: Seat) -> View:  # noqa: ARG002 - all seats see the same
        return View(
            players=state.players,
            board=state.board,
            hearing=state.queue[0] if state.queue else None,
            queued=tuple(hearing.teller for hearing in state.queue[1:]),
            given_up=state.given_up,
            excused=state.excused,
            record=state.record,
            outcome=self.outcome(state),
        )

    def outcome(self, state: State) -> Outcome | None:
        if state.record and state.record[-1].stands and state.record[-1].teller is not None:
            return Outcome("solved", (state.record[-1].teller,))
        out = {*state.given_up, *state.excused}
        return Outcome("unsolved", ()) if len(out) == len(state.players) else None

    def hearing(self, state: State) -> Hearing | None:
        return state.queue[0] if state.queue else None

    def waiting_for(self, state: State) -> tuple[int, ...]:
        if state.queue or self.outcome(state):
            return ()
        return tuple(seat for seat in _writing(state) if seat not in state.excused)

    def skip(self, state: State, seat: int) -> Action:  # noqa: ARG002
        return Excuse()

    def is_simultaneous(self, action: Action) -> bool:
        return isinstance(action, Pass) or super().is_simultaneous(action)


CLOSED_FOLDER = ClosedFolder()


def _writing(state: State) -> tuple[int, ...]:
    busy = {*state.given_up, *(hearing.teller for hearing in state.queue)}
    return tuple(seat for seat in range(len(state.players)) if seat not in busy)
