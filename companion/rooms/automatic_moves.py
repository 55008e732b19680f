"""The moves that no person makes: the referee's, computer players', and removed players' skips."""

import time
from collections.abc import Iterator, Mapping
from random import Random
from typing import Any

from companion.computer.player import computer_move
from companion.computer.referee import Referee
from companion.game import Refused, Seat
from companion.rooms.room import COMPUTER, REMOVED, Room
from companion.rooms.rooms import Rooms
from companion.rooms.store import AnyGame, Store
from companion.rooms.token_counter import GameTokenCounter
from companion.settings import settings

WRITING_TIME = (200, 400)  # paces that a computer takes over each laborious action

Plan = tuple[float, int, Any]  # when a computer player will move, its seat, and its action


class AutomaticMoves:
    def __init__(self, store: Store, rooms: Rooms, referees: Mapping[str, Referee]) -> None:
        self._store, self._rooms, self._referees = store, rooms, referees

    def move(self, game: AnyGame) -> float | None:
        """Makes at most one move, since storing it queues this job again. If a computer player is
        taking its time, this is when to come back."""
        referee, counter = self._referee(game), GameTokenCounter(self._store.database, game.id)
        if game.request:
            self._settle(game, referee.answer(game.rules, game.state, counter, game.id))
            return None
        if game.outcome or (room := self._rooms.of_game(game.id)) is None:
            return None
        for seat in _held_up_by(game, room.seats_with(REMOVED)):
            self._act(game, seat, game.rules.skip(game.state, seat))
            return None
        plans = [plan for s in room.seats_with(COMPUTER) if (plan := self._plan(game, room, s))]
        if not plans:
            return None
        ready, seat, action = min(plans, key=lambda plan: plan[0])
        if ready > time.time():
            return ready
        self._act(game, seat, referee.reword(game.view(seat), seat, action, counter))
        return None

    def give_up(self, game: AnyGame, cause: str) -> None:
        """Makes the plainest move that lets play go on, once `move` has failed too often."""
        if game.request:
            self._settle(game, self._referee(game).fall_back(game.rules, game.state, cause))
        elif room := self._rooms.of_game(game.id):
            for seat in _held_up_by(game, (*room.seats_with(COMPUTER), *room.seats_with(REMOVED))):
                failure = f"The computer failed to move for {game.players[seat]} ({cause})"
                self._act(game, seat, game.rules.skip(game.state, seat), f"{failure}, and passed.")
                return

    def _referee(self, game: AnyGame) -> Referee:
        return self._referees[self._store.games.entry(game.rules).name]

    def _act(self, game: AnyGame, seat: Seat, action: Any, failure: str = "") -> bool:
        """False if somebody else moved first."""
        try:
            self._store.act(game, seat, action, tapped=False, failure=failure)
        except Refused:
            if self._store.version(game.id) == game.version:
                raise
            return False
        return True

    def _settle(self, asked: AnyGame, answer: Any) -> None:
        """Others may move during slow work. Its result counts for as long as it is asked for."""
        while (game := self._store.load(asked.id)) and game.request == asked.request:
            if self._act(game, None, answer):
                return

    def _plan(self, game: AnyGame, room: Room, seat: int) -> Plan | None:
        rules, entry = game.rules, self._store.games.entry(game.rules)
        people = {seat for seat, place in enumerate(room.places) if place.is_person}
        if people & {*rules.partners(game.state, seat)}:
            return None
        luck = Random(f"{game.id} {game.version} {seat} {game.created}")
        if (move := computer_move(rules, game.state, seat, entry.computer, luck)) is None:
            return None
        action, pace, person_is_due = move[0], settings().pace, people & set(game.waiting_for)
        if rules.is_race(action) and person_is_due:
            return None
        if isinstance(action, entry.laborious) and (person_is_due or not game.waiting_for):
            done = sum(e.seat == seat and type(e.action) is type(action) for e in game.entries)
            paces = (done + 1) * Random(f"{game.id} {seat}").uniform(*WRITING_TIME)
            return game.created + paces * pace, seat, action
        if rules.is_simultaneous(action) and not entry.paces_simultaneous:
            return game.updated, seat, action
        return game.updated + pace, seat, action


def _held_up_by(game: AnyGame, seats: tuple[int, ...]) -> Iterator[int]:
    """Those of these seats that the game waits for, and that nobody else can move for."""
    return (s for s in game.waiting_for if {s, *game.rules.partners(game.state, s)} <= {*seats})
