"""What a player's practice adds up to."""

from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, datetime, timedelta, tzinfo

from companion.game import from_json, to_json
from companion.games.crimebox.practice import scoring
from companion.games.crimebox.rules.cards import Kind
from companion.games.crimebox.rules.practice import State
from companion.rooms.database import StorageError
from companion.rooms.store import AnyGame, Store

FEWEST_SEEN = 3  # cards of a kind, before missing them counts as a habit


@dataclass(frozen=True)
class Attempt:
    """A finished practice case, in brief."""

    game: str
    ended: float
    solved: bool
    points: int
    day: str  # if it was a case of the day
    seen: tuple[Kind, ...]  # every card that was ruled on
    missed: tuple[Kind, ...]  # those not explained at the first try

    @property
    def first_try(self) -> float:
        return 1 - len(self.missed) / len(self.seen) if self.seen else 0.0

    def date(self, zone: tzinfo) -> date:
        return datetime.fromtimestamp(self.ended, zone).date()


def attempts(store: Store, game_ids: Sequence[str]) -> list[Attempt]:
    """Oldest first. Each is worked out once and then kept, so a long history opens fast."""
    kept, found = store.drafts([f"{game_id}:attempt" for game_id in game_ids]), []
    for game_id in game_ids:
        if brief := kept.get(name := f"{game_id}:attempt"):
            found.append(from_json(Attempt, brief))
            continue
        with suppress(StorageError):  # the list of past games names a damaged one
            if (game := store.load(game_id)) and game.outcome:
                found.append(_attempt(game))
                store.save_draft(name, to_json(found[-1]))
    return sorted(found, key=lambda attempt: attempt.ended)


def _attempt(game: AnyGame) -> Attempt:
    state: State = game.state
    ruled, first = state.board if state.first_ruling else (), scoring.explained(state.first_ruling)
    return Attempt(
        game=game.id,
        ended=game.updated,
        solved=bool(state.outcome and state.outcome.winners),
        points=scoring.total(state),
        day=state.terms.day,
        seen=tuple(card.kind for card in ruled),
        missed=tuple(card.kind for card in ruled if card.id not in first),
    )


def streaks(days: Iterable[date], today: date) -> tuple[int, int]:
    """The present run of days with a solved case, and the longest. Today can still be saved."""
    runs: dict[date, int] = {}
    for day in sorted(set(days)):
        runs[day] = runs.get(day - timedelta(1), 0) + 1
    return runs.get(today) or runs.get(today - timedelta(1), 0), max(runs.values(), default=0)


def blind_spots(history: Sequence[Attempt]) -> list[tuple[Kind, int, int]]:
    """The kinds of card that tend to be missed, worst first, with how many of how many."""
    seen = Counter(kind for attempt in history for kind in attempt.seen)
    missed = Counter(kind for attempt in history for kind in attempt.missed)
    spots = [(kind, n, seen[kind]) for kind, n in missed.items() if seen[kind] >= FEWEST_SEEN]
    return sorted(spots, key=lambda spot: -spot[1] / spot[2])
