"""What happened in a game of Case Closed: each attempt at a case, and what stood in its way."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import takewhile
from typing import Literal

from companion.game import Step
from companion.games.case_closed.rules.actions import (
    Action,
    Assign,
    AssignAll,
    Move,
    Recruit,
    Reveal,
    Use,
)
from companion.games.case_closed.rules.cards import TALENTS, Card, Talent
from companion.games.case_closed.rules.effects import scores
from companion.games.case_closed.rules.solving import clue_gap, clues_of, clues_used, outlook
from companion.games.case_closed.rules.state import Happening, Piece, Site, State
from companion.games.case_closed.rules.view import View, view_of

TwistKind = Literal[
    "waiting", "criminal", "obstacle", "bluff", "caught", "lost", "spoil", "stall", "clear", "boost"
]
Cause = Literal["routed", "clues", "other"] | Talent


@dataclass(frozen=True)
class Twist:
    kind: TwistKind
    piece: Piece  # revealed, used, or the winner of a challenge
    target: Piece | None = None
    talent: Talent | None = None  # of a challenge


@dataclass
class Attempt:
    turn: int
    seat: int
    case: Piece
    team: list[Card] = field(default_factory=list)
    twists: list[Twist] = field(default_factory=list)
    cause: Cause | None = None  # of its failure
    clues: tuple[Card, ...] = ()  # that solved it
    unsprung: tuple[Piece, ...] = ()  # rivals' face-down cards, which went to the discards with it


@dataclass
class Account:
    view: View  # the table's, at the end
    attempts: list[Attempt] = field(default_factory=list)
    first_hires: dict[int, Card] = field(default_factory=dict)
    planted: list[Piece] = field(default_factory=list)

    @property
    def players(self) -> tuple[str, ...]:
        return self.view.players

    @property
    def winners(self) -> tuple[int, ...]:
        return self.view.outcome.winners if self.view.outcome else ()

    @property
    def standings(self) -> list[tuple[str, int]]:
        solved = [len(agency.solved) for agency in self.view.agencies]
        return sorted(zip(self.players, solved, strict=True), key=lambda entry: -entry[1])

    @property
    def seed(self) -> str:
        return f"{self.players} {[(a.turn, a.seat, a.case.id, a.cause) for a in self.attempts]}"


def account(steps: Sequence[Step[State, Action]]) -> Account:
    """Of a finished game."""
    game = Account(view_of(steps[-1].after, None))
    under_way: dict[int, Attempt] = {}  # by case, in the order in which they will end
    for step in steps:
        seat = step.seat or 0
        view = view_of(step.before, seat)
        match action := step.action:
            case Recruit(card):
                game.first_hires.setdefault(seat, view.piece(card).card)
            case Move(card):
                game.planted.append(view.piece(card))
            case Assign() | AssignAll():
                _assign(under_way, view, action)
            case Reveal(card):
                case = next(p.case for p in view.planted if p.piece.id == card)
                if case in under_way and seat != view.lead:
                    under_way[case].twists.append(_revealed(view.piece(card)))
            case Use() if view.present:
                under_way[view.present.id].twists.extend(_used(view, action))
        for happening in _news(step):
            if happening.what in ("solved", "unsolved"):
                attempt = under_way.pop(next(iter(under_way)))
                game.attempts.append(_ended(attempt, step, solved=happening.what == "solved"))
    return game


def _news(step: Step[State, Action]) -> list[Happening]:
    latest = step.before.happenings[-1]
    return list(takewhile(lambda h: h is not latest, reversed(step.after.happenings)))[::-1]


def _assign(under_way: dict[int, Attempt], view: View, action: Assign | AssignAll) -> None:
    site = view.site(action.case)
    waiting = [Twist("waiting", piece) for piece in site.face_up if piece.owner != view.lead]
    attempt = under_way.setdefault(site.id, Attempt(view.turn, view.lead, site.case, [], waiting))
    at_home = view.agencies[view.lead].headquarters
    attempt.team += [
        d.card for d in at_home if isinstance(action, AssignAll) or d.id == action.card
    ]


def _revealed(piece: Piece) -> Twist:
    if piece.card.kind == "criminal":
        return Twist("criminal", piece)
    return Twist("obstacle" if piece.card.kind == "obstacle" else "bluff", piece)


def _used(view: View, action: Use) -> Iterator[Twist]:
    source, is_lead = view.piece(action.card), view.seat == view.lead
    if (effect := source.card.effect) is None:
        return
    target = None if action.target is None else view.piece(action.target)
    if target and action.challenger is not None:
        challenger = view.piece(action.challenger)
        own, other = scores(effect, challenger, target)
        victor, loser = (challenger, target) if own > other else (target, challenger)
        if own != other:
            kind: TwistKind = "caught" if victor.owner == view.lead else "lost"
            yield Twist(kind, victor, loser, effect.talent)
    elif (is_lead and effect.do in ("clear", "boost")) or (
        not is_lead and effect.do in ("spoil", "stall")
    ):
        yield Twist(effect.do, source, target)


def _ended(attempt: Attempt, step: Step[State, Action], *, solved: bool) -> Attempt:
    site = step.before.sites[attempt.case.id]
    if not solved:
        return replace(attempt, cause=_cause(attempt, site, step.action))
    rivals = (player for seat, player in enumerate(step.before.players) if seat != attempt.seat)
    return replace(
        attempt,
        clues=tuple(clue.card for clue in clues_used(site, attempt.seat)),
        unsprung=tuple(p.piece for rival in rivals for p in rival.planted if p.case == site.id),
    )


def _cause(attempt: Attempt, site: Site, last: Action) -> Cause:
    """`site` is as it was before the last action, which tells little if that was an effect."""
    if sum(twist.kind == "lost" for twist in attempt.twists) == len(attempt.team):
        return "routed"
    if isinstance(last, Use | Assign | AssignAll):
        return "other"
    if clue_gap(site, attempt.seat, clues_of(site.detectives)).size:
        return "clues"
    obstacles = tuple(piece for piece in site.face_up if piece.card.kind == "obstacle")
    short = outlook(replace(site, face_up=obstacles), attempt.seat, site.detectives)
    return max(TALENTS, key=short.__getitem__) if short.above_zero() else "other"
