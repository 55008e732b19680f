"""One solution on trial: the story, the objections, the answers and the table's decisions."""

from dataclasses import dataclass, replace
from typing import Literal

from companion.game import Refused, Seat
from companion.games.crimebox.rules.actions import (
    Action,
    Add,
    Close,
    Decide,
    Decision,
    Drop,
    Identify,
    Object,
    Point,
    Rule,
    Stand,
    Tell,
)
from companion.games.crimebox.rules.cards import PEOPLE, Board, Case
from companion.games.crimebox.rules.opinion import CloseLook
from companion.games.crimebox.rules.ruling import Objection, Ruling, Span
from companion.games.crimebox.rules.ruling_request import Answered, RulingRequest
from companion.games.crimebox.rules.speech import BREAK, checked_question, checked_story

Stage = Literal["telling", "reading", "examining", "closed"]
MOST_OBJECTIONS = 20  # by players, in one hearing


@dataclass(frozen=True)
class Answer:
    added: bool  # False if the teller pointed at words that were already there
    span: Span
    by: Seat = None
    pressed: str = ""  # the chat model's question that this answers


@dataclass(frozen=True)
class Challenge:
    """An objection and what became of it. The arbiter's view and the table's are kept apart."""

    objection: Objection
    by_arbiter: bool
    by: Seat = None
    answers: tuple[Answer, ...] = ()
    dropped: bool = False  # whoever raised it has heard the answer and no longer objects
    decision: Decision | None = None
    pressed: str = ""  # the chat model's latest question, not yet answered
    replies: tuple[int, ...] = ()  # for each of the teller's, how many rulings came before it
    look: CloseLook | None = None
    identified: str | None = None  # the answer to "Who is Peggy?", as `Identify` gave it

    @property
    def is_open(self) -> bool:
        return self.decision is None and not self.dropped


@dataclass(frozen=True)
class Hearing:
    board: Board
    teller: Seat
    stage: Stage = "telling"
    story: str = ""
    rulings: tuple[Ruling, ...] = ()
    challenges: tuple[Challenge, ...] = ()
    shared: bool = False  # a team's story, for which every seat may answer
    outsiders: tuple[str, ...] = ()  # names that the teller says are nobody's on the board
    renamed: bool = False  # somebody has been identified since the last ruling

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
    def ruling_request(self) -> RulingRequest | None:
        if self.stage != "reading":
            return None
        answers = [(c.objection, answer) for c in self.challenges for answer in c.answers]
        pointed = {objection.about: a.span for objection, a in answers if not a.added}
        answered = tuple(
            Answered(
                objection.about,
                a.pressed or objection.question,
                self.story[slice(*a.span)],
                a.span if a.added else None,
            )
            for objection, a in answers
        )
        return RulingRequest(
            Case(self.board, self.story),
            tuple(pointed.items()),
            answered=answered,
            earlier=None if self.renamed else self.ruling,
            outsiders=self.outsiders,
        )

    def anew(self, teller: Seat) -> "Hearing":
        """Another hearing on this board, in which the names that were settled stay so."""
        return Hearing(self.board, teller, shared=self.shared, outsiders=self.outsiders)

    def legal_actions(self, seat: Seat) -> list[Action]:
        """The arbiter's Rule is no seat's choice, so it is not listed."""
        answers = seat == self.teller or (self.shared and seat is not None)
        if self.stage == "telling":
            return [Tell()] if answers else []
        actions: list[Action] = []
        if seat != self.teller or seat is None or self.shared:
            objections = sum(not challenge.by_arbiter for challenge in self.challenges)
            if self.rulings and objections < MOST_OBJECTIONS:
                actions.append(Object())
        if self.stage == "closed" or not self.rulings:
            return actions
        is_read = self.stage == "examining"  # until then a team goes on with its other questions
        for n, challenge in enumerate(self.challenges):
            if answers and challenge.is_open and (is_read or self.shared):
                actions += [Point(n), Add(n)]
            is_settled = challenge.identified is not None  # a slip of the thumb can be mended
            if answers and challenge.objection.name and (is_read or self.shared):
                people = (*PEOPLE, "") if challenge.is_open or is_settled else ()
                actions += [Identify(n, p) for p in people if p != challenge.identified]
            if seat is None:
                decisions: list[Decision | None] = ["sustained", "overruled", None]
                actions += [Decide(n, d) for d in decisions if d != challenge.decision]
        own = [(n, c) for n, c in enumerate(self.challenges) if seat is not None and c.by == seat]
        actions += [Drop(n) for n, c in own if is_read and c.is_open and c.answers]
        if is_read and seat is None and self.stands is not None:
            actions.append(Close())
        return actions

    def after(self, seat: Seat, action: Action) -> "Hearing":
        """The hearing after a legal action."""
        match action:
            case Rule():
                return self._rule(action)
            case Tell(story):
                return replace(self, stage="reading", story=checked_story(story))
            case Object(about, question):
                objection = Objection(about, checked_question(self.board, about, question))
                challenge = Challenge(objection, by_arbiter=False, by=seat)
                return replace(self, challenges=(*self.challenges, challenge))
            case Point(n, start, end):
                if not 0 <= start < end <= len(self.story):
                    raise Refused("no_such_words", "Point at words that are in the story.")
                return self._answer(n, Answer(added=False, span=(start, end), by=seat))
            case Add(n, text):
                story = checked_story(self.story + BREAK + checked_story(text).strip())
                answer = Answer(added=True, span=(len(self.story + BREAK), len(story)), by=seat)
                return replace(self._answer(n, answer), story=story)
            case Stand(n):
                return self._replied(n, self.challenges[n])
            case Identify(n, person):
                return self._identified(n, person)
            case Decide(n, decision):
                return self._with(n, replace(self.challenges[n], decision=decision))
            case Drop(n):
                return self._with(n, replace(self.challenges[n], dropped=True))
            case _:
                return replace(self, stage="closed")

    def _identified(self, n: int, person: str) -> "Hearing":
        """The whole story is read afresh, since any of it may now mean something else."""
        name = self.challenges[n].objection.name
        hearing = self._with(n, replace(self.challenges[n], identified=person, dropped=True))
        outsiders = tuple(other for other in self.outsiders if other != name)
        return replace(
            hearing,
            stage="reading",
            renamed=True,
            board=self.board.with_alias(person, name),
            outsiders=outsiders if person else (*outsiders, name),
        )

    def _rule(self, rule: Rule) -> "Hearing":
        standing = {objection.about: objection for objection in rule.ruling.objections}
        challenges = [
            _renew(challenge, standing.pop(challenge.objection.about, None))
            if challenge.by_arbiter and challenge.identified is None
            else challenge
            for challenge in self.challenges
        ]
        challenges += [Challenge(objection, by_arbiter=True) for objection in standing.values()]
        pressed = dict(rule.pressed)
        challenges = [
            replace(c, pressed=c.pressed or pressed.get(c.objection.about, ""))
            if c.is_open and c.by_arbiter
            else c
            for c in challenges
        ]
        looks = {look.challenge: look for look in rule.looks}
        challenges = [replace(c, look=looks.get(n, c.look)) for n, c in enumerate(challenges)]
        rulings = (*self.rulings, rule.ruling)
        return replace(
            self, stage="examining", rulings=rulings, challenges=tuple(challenges), renamed=False
        )

    def _answer(self, n: int, answer: Answer) -> "Hearing":
        challenge = self.challenges[n]
        answers = (*challenge.answers, replace(answer, pressed=challenge.pressed))
        return self._replied(n, replace(challenge, answers=answers, pressed=""))

    def _replied(self, n: int, challenge: Challenge) -> "Hearing":
        replied = replace(challenge, replies=(*challenge.replies, len(self.rulings)))
        return replace(self._with(n, replied), stage="reading")

    def _with(self, n: int, challenge: Challenge) -> "Hearing":
        challenges = (*self.challenges[:n], challenge, *self.challenges[n + 1 :])
        return replace(self, challenges=challenges)


def _renew(challenge: Challenge, objection: Objection | None) -> Challenge:
    """A challenge after a new reading. Once the table has decided a question, it stays as put."""
    if objection and challenge.decision is None:
        return replace(challenge, objection=objection, dropped=False)
    return replace(challenge, dropped=objection is None)
