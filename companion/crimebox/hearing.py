"""One solution on trial: the story, the objections, the answers and the table's decisions."""

from dataclasses import dataclass, replace
from typing import Literal

from companion.crimebox.actions import (
    Action,
    Add,
    Close,
    Decide,
    Decision,
    Object,
    Point,
    Rule,
    Tell,
)
from companion.crimebox.cards import STORY_LIMIT, Board
from companion.crimebox.ruling import WHOLE_STORY, Objection, Ruling, Span
from companion.game import Refused, Seat

QUESTION_LIMIT = 500

Stage = Literal["telling", "reading", "examining", "closed"]


@dataclass(frozen=True)
class Answer:
    added: bool  # False if the teller pointed at words that were already there
    span: Span


@dataclass(frozen=True)
class Challenge:
    """An objection and what became of it. The arbiter's view and the table's are kept apart."""

    objection: Objection
    by_arbiter: bool
    by: Seat = None
    answers: tuple[Answer, ...] = ()
    dropped: bool = False  # the arbiter read again and no longer objects
    decision: Decision | None = None

    @property
    def is_open(self) -> bool:
        return self.decision is None and not self.dropped


@dataclass(frozen=True)
class Hearing:
    teller: Seat
    stage: Stage = "telling"
    story: str = ""
    rulings: tuple[Ruling, ...] = ()
    challenges: tuple[Challenge, ...] = ()

    @property
    def ruling(self) -> Ruling | None:
        return self.rulings[-1] if self.rulings else None

    @property
    def stands(self) -> bool | None:
        """Whether the solution holds by the table's decisions; None while that is undecided."""
        if any(challenge.decision == "sustained" for challenge in self.challenges):
            return False
        return None if any(challenge.is_open for challenge in self.challenges) else True

    @property
    def pointed(self) -> dict[str, Span]:
        """The words at which the teller last pointed, for each card or topic."""
        return {
            challenge.objection.about: answer.span
            for challenge in self.challenges
            for answer in challenge.answers
            if not answer.added
        }

    def legal_actions(self, seat: Seat) -> list[Action]:
        """The arbiter's Rule is no seat's choice, so it is not listed."""
        if self.stage == "telling":
            return [Tell()] if seat == self.teller else []
        if self.stage != "examining":
            return []
        actions: list[Action] = []
        for n, challenge in enumerate(self.challenges):
            if seat == self.teller and challenge.is_open:
                actions += [Point(n), Add(n)]
            if seat is None:
                decisions: list[Decision | None] = ["sustained", "overruled", None]
                actions += [Decide(n, d) for d in decisions if d != challenge.decision]
        if seat != self.teller or seat is None:
            actions.append(Object())
        if seat is None and self.stands is not None:
            actions.append(Close())
        return actions

    def apply(self, board: Board, seat: Seat, action: Action) -> "Hearing":
        if isinstance(action, Rule) and seat is None and self.stage == "reading":
            return self._rule(action.ruling)
        if _blank(action) not in self.legal_actions(seat):
            raise Refused("not_now", "That can't be done at this point of the cross-examination.")
        match action:
            case Tell(story):
                return replace(self, stage="reading", story=_checked(story))
            case Object(about, question):
                return self._object(board, seat, Objection(about, question.strip()))
            case Point(n, start, end):
                if not 0 <= start < end <= len(self.story):
                    raise Refused("no_such_words", "Point at words that are in the story.")
                return self._answer(n, Answer(added=False, span=(start, end)))
            case Add(n, text):
                story = _checked(f"{self.story}\n\n{_checked(text).strip()}")
                answer = Answer(added=True, span=(len(self.story) + 2, len(story)))
                return replace(self._answer(n, answer), story=story)
            case Decide(n, decision):
                return self._with(n, replace(self.challenges[n], decision=decision))
            case _:
                return replace(self, stage="closed")

    def _rule(self, ruling: Ruling) -> "Hearing":
        standing = {objection.about: objection for objection in ruling.objections}
        challenges = [
            _renew(challenge, standing.pop(challenge.objection.about, None))
            if challenge.by_arbiter
            else challenge
            for challenge in self.challenges
        ]
        challenges += [Challenge(objection, by_arbiter=True) for objection in standing.values()]
        rulings = (*self.rulings, ruling)
        return replace(self, stage="examining", rulings=rulings, challenges=tuple(challenges))

    def _object(self, board: Board, seat: Seat, objection: Objection) -> "Hearing":
        if objection.about not in board and objection.about not in WHOLE_STORY:
            raise Refused("no_such_card", "Choose the card that your objection is about.")
        if not 0 < len(objection.question) <= QUESTION_LIMIT:
            raise Refused("bad_question", f"Put your question, in up to {QUESTION_LIMIT} letters.")
        challenge = Challenge(objection, by_arbiter=False, by=seat)
        return replace(self, challenges=(*self.challenges, challenge))

    def _answer(self, n: int, answer: Answer) -> "Hearing":
        answered = replace(self.challenges[n], answers=(*self.challenges[n].answers, answer))
        return replace(self._with(n, answered), stage="reading")

    def _with(self, n: int, challenge: Challenge) -> "Hearing":
        challenges = (*self.challenges[:n], challenge, *self.challenges[n + 1 :])
        return replace(self, challenges=challenges)


def _renew(challenge: Challenge, objection: Objection | None) -> Challenge:
    """A challenge after a new reading. Once the table has decided a question, it stays as put."""
    if objection and challenge.decision is None:
        return replace(challenge, objection=objection, dropped=False)
    return replace(challenge, dropped=objection is None)


def _blank(action: Action) -> Action:
    """An action as `legal_actions` lists it, without the player's own words."""
    match action:
        case Tell() | Object():
            return type(action)()
        case Point(n) | Add(n):
            return type(action)(n)
        case _:
            return action


def _checked(story: str) -> str:
    if not story.strip():
        raise Refused("empty_story", "There is nothing to read yet. Type your words first.")
    if len(story) > STORY_LIMIT:
        message = f"The story would have {len(story):,} characters; the limit is {STORY_LIMIT:,}."
        raise Refused("story_too_long", message)
    return story
