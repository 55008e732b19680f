"""What a player's practice adds up to."""

from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, date, datetime, timedelta, tzinfo

from companion.games.crimebox.practice import challenges, scoring
from companion.games.crimebox.practice.score_lines import explained
from companion.games.crimebox.rules.cards import Kind
from companion.games.crimebox.rules.practice import PRACTICE, ChallengeKind, State
from companion.games.crimebox.rules.weave import clues
from companion.rooms.app import App
from companion.rooms.database import DamagedGameError
from companion.rooms.store import AnyGame
from companion.rooms.visitor import Visitor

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
    cards: int = 0
    at_work: float | None = None  # the share of its clues, if they were told apart
    words: int = 0
    challenge: ChallengeKind | None = None
    met: bool = False

    @property
    def first_try(self) -> float:
        return 1 - len(self.missed) / len(self.seen) if self.seen else 0.0

    def date(self, zone: tzinfo) -> date:
        return datetime.fromtimestamp(self.ended, zone).date()


def attempts(app: App, visitor: Visitor) -> list[Attempt]:
    """Oldest first."""
    found = app.summaries(visitor, PRACTICE, Attempt, _attempt)
    return sorted(found, key=lambda attempt: attempt.ended)


def case_of(app: App, visitor: Visitor, day: date) -> str | None:
    """The game in which they were dealt that day's case, if they have been."""
    for game_id in app.past_games(visitor, [PRACTICE]):
        with suppress(DamagedGameError):
            game = app.past_game(visitor, game_id).game
            if game.table_view.terms.day == day.isoformat():
                return game.id
            if datetime.fromtimestamp(game.updated, UTC).date() < day - timedelta(1):
                break  # the rest are older still
    return None


def walk_through_is_due(app: App, visitor: Visitor) -> tuple[bool, str | None]:
    """It is until they finish it or take another case. With it, the one that they left open."""
    left_open = None
    for game_id in app.past_games(visitor, [PRACTICE]):
        with suppress(DamagedGameError):
            view: State = app.past_game(visitor, game_id).game.table_view
            if view.outcome or not view.terms.guided:
                return False, None
            left_open = left_open or game_id
    return True, left_open


def _attempt(game: AnyGame) -> Attempt:
    state: State = game.state
    first = scoring.first_readings(state)
    ruled = [card for card in state.board if card.id in first]
    return Attempt(
        game=game.id,
        ended=game.updated,
        solved=bool(state.outcome and state.outcome.winners),
        points=scoring.total(state),
        day=state.terms.day,
        seen=tuple(card.kind for card in ruled),
        missed=tuple(c.kind for c in ruled if c.id not in explained(first[c.id].ruling)),
        cards=len(state.board),
        at_work=len(state.weave.working) / len(clues(state.board)) if state.weave else None,
        words=len(state.hearing.story.split()),
        challenge=state.terms.challenge,
        met=challenges.is_met(state),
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
