"""A stored game: its setup and its log. The state is always replayed, never stored."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Generic

from companion.game import Action, Json, Outcome, Refused, Rules, Seat, State, Step, View

TAKE_BACK: Json = {"type": "take_back"}  # in the log, it cancels the last tap and all since
FAILURE = "failure"  # in the log, beside an action's own fields
MOST_ACTIONS = 20_000


@dataclass(frozen=True)
class Entry(Generic[Action]):
    version: int
    seat: Seat
    action: Action
    tapped: bool  # by a person, not by the arbiter or a computer player
    failure: str = ""  # why this move was made in place of a better one


@dataclass(frozen=True)
class TakenBack(Generic[Action, View]):
    """A move that was made and seen, and then cancelled."""

    version: int  # of the take-back
    seat: Seat
    action: Action
    view: View  # the table's, after the move


@dataclass(frozen=True)
class Game(Generic[State, Action, View]):
    """A game as it stood at one version."""

    id: str
    rules: Rules[State, Action, View]
    setup: Json
    state: State
    created: float
    updated: float
    version: int = 0
    entries: tuple[Entry[Action], ...] = ()  # without those that were taken back
    taken_back: int = 0  # the version of the last take-back
    cancelled: tuple[TakenBack[Action, View], ...] = ()

    @property
    def players(self) -> tuple[str, ...]:
        return tuple(self.setup["players"])

    @property
    def outcome(self) -> Outcome | None:
        return self.rules.outcome(self.state)

    @property
    def waiting_for(self) -> tuple[int, ...]:
        return self.rules.waiting_for(self.state)

    @property
    def request(self) -> object:
        return self.rules.request(self.state)

    @property
    def last_tap(self) -> Entry[Action] | None:
        """What a take-back would cancel. The end is final, since it shows every secret."""
        taps = (entry for entry in reversed(self.entries) if entry.tapped)
        return None if self.outcome else next(taps, None)

    @property
    def table_view(self) -> View:
        return self.view(None)

    def count(self, seat: Seat, *kinds: type) -> int:
        """How many actions of these kinds the seat has made."""
        return sum(entry.seat == seat and isinstance(entry.action, kinds) for entry in self.entries)

    def unsaid(self, seat: Seat, sentences: Iterable[str]) -> list[str]:
        """Those that are in none of the seat's moves."""
        moves = (entry.action for entry in self.entries if entry.seat == seat)
        said = "\n".join(v for move in moves for v in vars(move).values() if isinstance(v, str))
        return [words for words in sentences if words.strip() not in said]

    def failure_since(self, version: int) -> str:
        """The latest, if there has been one."""
        return next(
            (e.failure for e in self.entries[::-1] if e.failure and e.version > version), ""
        )

    def view(self, seat: Seat) -> View:
        return self.rules.view(self.state, seat)

    def legal_actions(self, seat: Seat) -> list[Action]:
        return list(self.rules.legal_actions(self.state, seat))

    def steps(self) -> list[Step[State, Action]]:
        return list(self.rules.replay(self.setup, ((e.seat, e.action) for e in self.entries)))

    def moment(self, seat: Seat, action: Action) -> int:
        """The oldest version from which this action may still be sent."""
        overtaking = (
            entry.version
            for entry in reversed(self.entries)
            if self.rules.is_overtaken(seat, action, entry.seat, entry.action)
        )
        return max(next(overtaking, 0), self.taken_back)

    def after(self, seat: Seat, data: Json, *, tapped: bool) -> "Game[State, Action, View]":
        """The game after one more entry of the log, or raises Refused."""
        version = self.version + 1
        if version > MOST_ACTIONS:
            raise Refused("too_long", f"A game can have at most {MOST_ACTIONS:,} moves.")
        if data != TAKE_BACK:
            entry = Entry(version, seat, self.rules.decode(data), tapped, data.get(FAILURE, ""))
            state = self.rules.apply(self.state, seat, entry.action)
            return replace(self, state=state, version=version, entries=(*self.entries, entry))
        if (tap := self.last_tap) is None:
            raise Refused("nothing_to_take_back", "There is no move to take back.")
        kept = self.entries[: self.entries.index(tap)]
        step = self.steps()[len(kept)]
        undone = TakenBack(version, tap.seat, tap.action, self.rules.view(step.after, None))
        earlier = replace(self, state=step.before, entries=kept, version=version)
        return replace(earlier, taken_back=version, cancelled=(*self.cancelled, undone))
