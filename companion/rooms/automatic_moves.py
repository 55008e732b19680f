"""The moves that no person makes: the arbiter's, computer players', and removed players' skips."""

import time
from collections.abc import Callable
from dataclasses import replace
from random import Random
from typing import Any

from companion.game import Refused, Seat
from companion.games.catalogue import COMPUTERS
from companion.games.crimebox.arbiter.arbiter import Arbiter
from companion.games.crimebox.computer.ghostwriter import Ghostwriter
from companion.games.crimebox.practice import coach
from companion.games.crimebox.rules.actions import Rule, Submit
from companion.games.crimebox.rules.mode import Mode
from companion.games.crimebox.rules.practice import PRACTICE
from companion.games.crimebox.rules.ruling_request import RulingRequest
from companion.llm import ChatError
from companion.rooms.room import COMPUTER, REMOVED
from companion.rooms.rooms import Rooms
from companion.rooms.store import AnyGame, Store
from companion.rooms.token_counter import GameTokenCounter
from companion.settings import settings

WRITING_TIME = (200, 400)  # paces that a computer takes over each solution to a closed folder


def ruling_request(game: AnyGame) -> RulingRequest | None:
    return game.rules.ruling_request(game.state) if isinstance(game.rules, Mode) else None


class AutomaticMoves:
    def __init__(self, store: Store, rooms: Rooms, arbiter: Arbiter) -> None:
        self._store, self._rooms, self._arbiter = store, rooms, arbiter

    def move(self, game: AnyGame) -> float | None:
        """Makes at most one move, since storing it queues this job again. If a computer player is
        taking its time, this is when to come back."""
        if due := ruling_request(game):
            self._rule(game.id, due)
            return None
        writer = Ghostwriter(self._arbiter, GameTokenCounter(self._store.database, game.id))
        if game.rules is PRACTICE and game.state.wanted and not game.outcome:
            hint = coach.hint(game.state, game.state.wanted, self._arbiter, writer, game.id)
            self._settle(game.id, hint, lambda now: now.state.wanted and not now.outcome)
            return None
        if game.outcome or (room := self._rooms.of_game(game.id)) is None:
            return None
        for seat in game.waiting_for:
            if {seat, *game.rules.partners(game.state, seat)} <= {*room.seats_with(REMOVED)}:
                self._act(game, seat, game.rules.skip(game.state, seat))
                return None
        people = {seat for seat, place in enumerate(room.places) if place.is_person}
        moves = [
            move for seat in room.seats_with(COMPUTER) if (move := _thought_of(game, seat, people))
        ]
        if not moves:
            return None
        ready, seat, action = min(moves, key=lambda move: move[0])
        if ready > time.time():
            return ready
        self._act(game, seat, writer.action(game.view(seat), seat, action))
        return None

    def _act(self, game: AnyGame, seat: Seat, action: Any) -> bool:
        """False if somebody else moved first."""
        try:
            self._store.act(game, seat, action, tapped=False)
        except Refused:
            if self._store.version(game.id) == game.version:
                raise
            return False
        return True

    def _rule(self, game_id: str, due: RulingRequest) -> None:
        counter = GameTokenCounter(self._store.database, game_id)
        rule = Rule(self._arbiter.rule_on(due, counter))
        if self._arbiter.reader != "chat" or rule.ruling.reader == "chat":  # it has not just failed
            try:
                rule = replace(rule, pressed=self._arbiter.press(due, rule.ruling, counter))
            except ChatError as error:
                notice = f"{rule.ruling.notice} {error} The questions are the arbiter's own."
                rule = Rule(replace(rule.ruling, notice=notice.strip()))
        self._settle(game_id, rule, lambda now: ruling_request(now) == due)

    def _settle(self, game_id: str, action: Any, is_due: Callable[[AnyGame], object]) -> None:
        """Others may move during slow work. Its result counts for as long as it is due."""
        while (game := self._store.load(game_id)) and is_due(game):
            if self._act(game, None, action):
                return


def _thought_of(game: AnyGame, seat: int, people: set[int]) -> tuple[float, int, Any] | None:
    """When a computer player will move, and how."""
    if not (legal := game.legal_actions(seat)) or people & {*game.rules.partners(game.state, seat)}:
        return None
    luck = Random(f"{game.id} {game.version} {seat} {game.created}")
    if (action := COMPUTERS[game.rules.name](game.view(seat), seat, legal, luck)) is None:
        return None
    try:
        game.rules.apply(game.state, seat, action)
    except Refused:  # such as more words for a story that is at its limit
        if seat not in game.waiting_for:
            return None
        action = game.rules.skip(game.state, seat)
    if game.rules.is_race(action) and people & set(game.waiting_for):
        return None
    if isinstance(action, Submit) and (not game.waiting_for or people & set(game.waiting_for)):
        tries = 1 + sum(e.seat == seat and isinstance(e.action, Submit) for e in game.entries)
        paces = tries * Random(f"{game.id} {seat}").uniform(*WRITING_TIME)
        return game.created + paces * settings().pace, seat, action
    hurried = game.rules.is_simultaneous(action) and not isinstance(game.rules, Mode)
    return game.updated + (0 if hurried else settings().pace), seat, action
