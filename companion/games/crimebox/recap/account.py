"""What happened in a game of Crimebox, gathered from what everybody saw at each step."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

from companion.game import AnyRules, Outcome, Step
from companion.games.crimebox.rules import trial
from companion.games.crimebox.rules.actions import Accuse, Pass, Skip
from companion.games.crimebox.rules.cards import Board, Card
from companion.games.crimebox.rules.hearing import Challenge, Hearing
from companion.games.crimebox.rules.speech import Part
from companion.games.crimebox.rules.view import CaseView

View_co = TypeVar("View_co", bound=CaseView, covariant=True)


@dataclass(frozen=True)
class Find:
    card: Card
    seat: int


@dataclass(frozen=True)
class Theory:
    hearing: Hearing
    parts: tuple[Part, ...]  # one, unless a team told it

    @property
    def teller(self) -> int:
        return self.hearing.teller or 0

    @property
    def suspect(self) -> str | None:
        """None if the arbiter could not tell whom the story blames."""
        return self.hearing.ruling.culprit if self.hearing.ruling else None

    @property
    def flaws(self) -> list[Challenge]:
        return [c for c in self.hearing.challenges if c.decision == "sustained"]


@dataclass
class Inquiry:
    """One board, from the deal to the end."""

    board: Board
    events: list[Find | Theory] = field(default_factory=list)
    absent: set[int] = field(default_factory=set)  # skipped at least once
    passed: set[int] = field(default_factory=set)
    accuser: int = 0  # in a trial

    @property
    def finds(self) -> list[Find]:
        return [event for event in self.events if isinstance(event, Find)]

    @property
    def theories(self) -> list[Theory]:
        return [event for event in self.events if isinstance(event, Theory)]

    @property
    def failures(self) -> list[Theory]:
        return [theory for theory in self.theories if not theory.hearing.stands]

    @property
    def solution(self) -> Theory | None:
        return next((t for t in reversed(self.theories) if t.hearing.stands), None)


@dataclass(frozen=True)
class Account(Generic[View_co]):
    mode: str  # only to vary the wording
    players: tuple[str, ...]
    inquiries: tuple[Inquiry, ...]  # one, except in a series
    outcome: Outcome
    view: View_co  # the table's, at the end

    def names(self, seats: Sequence[int] | set[int]) -> list[str]:
        return [self.players[seat] for seat in sorted(seats)]

    def holders(self: "Account[trial.View]", *roles: str) -> list[str]:
        """Who has these roles in a trial."""
        return self.names([seat for seat, role in enumerate(self.view.roles) if role in roles])

    @property
    def seed(self) -> str:
        told = [[t.hearing.story for t in inquiry.theories] for inquiry in self.inquiries]
        boards = [inquiry.board.to_json() for inquiry in self.inquiries]
        return f"{self.mode} {self.players} {boards} {told} {self.outcome.winners}"


def account(rules: AnyRules, steps: Sequence[Step[Any, Any]]) -> Account[Any]:
    """Of a finished game."""
    view = rules.view(steps[0].before, None)
    inquiries = [Inquiry(view.board)]
    for step in steps:
        view = rules.view(step.after, None)
        if view.number > len(inquiries):
            inquiries.append(Inquiry(view.board))
        _note(inquiries[-1], step, view)
    return Account(rules.name, tuple(view.players), tuple(inquiries), view.outcome, view)


def _note(inquiry: Inquiry, step: Step[Any, Any], view: CaseView) -> None:
    seat = step.seat or 0
    inquiry.events += [Find(card, seat) for card in view.board.cards[len(inquiry.board) :]]
    inquiry.board = view.board
    for hearing in view.record[len(inquiry.theories) :]:
        parts = view.speech.parts if hearing.shared else [Part(hearing.teller or 0, hearing.story)]
        inquiry.events.append(Theory(hearing, tuple(part for part in parts if part.text)))
    match step.action:
        case Skip():
            inquiry.absent.add(seat)
        case Pass():
            inquiry.passed.add(seat)
        case Accuse():
            inquiry.accuser = seat
