"""A trial from the accusation on: two speeches, the cross-examination and the jury."""

from dataclasses import dataclass, field, replace
from typing import Literal

from companion.games.crimebox.rules.actions import (
    Action,
    Ask,
    Contribute,
    Deliberate,
    Reply,
    Rest,
    Revise,
    Rule,
    Skip,
    Tell,
    Vote,
)
from companion.games.crimebox.rules.cards import Board, Case
from companion.games.crimebox.rules.roles import PROSECUTOR
from companion.games.crimebox.rules.ruling import Ruling
from companion.games.crimebox.rules.ruling_request import Answered, RulingRequest
from companion.games.crimebox.rules.speech import (
    BREAK,
    Part,
    Speech,
    checked_question,
    checked_story,
    within,
)

Side = Literal["prosecution", "defence"]
Phase = Literal["indictment", "pleading", "cross-examination", "deliberation", "verdict"]
Opinion = Literal["fits", "doubt", "flaw"]  # the arbiter's, on one card or topic

SIDES: tuple[Side, Side] = ("prosecution", "defence")
MOST_QUESTIONS = 6  # by each side
REMARK_LIMIT = 2_000
MOST_REMARKS = 300


@dataclass(frozen=True)
class Address:
    """The indictment or the pleading."""

    speech: Speech = field(default_factory=Speech)
    delivered: bool = False
    ruling: Ruling | None = None  # None until it is read, and in views that may not see it
    pressed: tuple[tuple[str, str], ...] = ()

    @property
    def is_done(self) -> bool:
        return self.delivered and (self.ruling is not None or not self.speech.text)


@dataclass(frozen=True)
class Exchange:
    side: Side  # that asks
    by: int
    about: str
    question: str
    before: Opinion  # on the other side's speech alone
    answer: Part | None = None  # with no text if they declined
    after: Opinion | None = None  # on the speech and the answer together
    follow_up: str = ""  # a chat model's next question


@dataclass(frozen=True)
class Ballot:
    seat: int
    guilty: bool | None  # None for a juror who was skipped
    reason: str = ""


def other(side: Side) -> Side:
    return "defence" if side == "prosecution" else "prosecution"


def opinion(ruling: Ruling | None, about: str) -> Opinion:
    found = [o for o in (ruling.objections if ruling else ()) if o.about == about]
    return "fits" if not found else "flaw" if found[0].sure else "doubt"


@dataclass(frozen=True)
class Court:
    board: Board
    roles: tuple[str, ...]
    accused: str
    indictment: Address = field(default_factory=Address)
    pleading: Address = field(default_factory=Address)
    exchanges: tuple[Exchange, ...] = ()
    rested: tuple[Side, ...] = ()
    deliberation: tuple[Part, ...] = ()
    ballots: tuple[Ballot, ...] = ()

    def side(self, seat: int) -> Side | None:
        """None for a juror."""
        sides: dict[str, Side] = {PROSECUTOR: "prosecution", self.accused: "defence"}
        return sides.get(self.roles[seat])

    def seats(self, side: Side | None) -> tuple[int, ...]:
        return tuple(seat for seat in range(len(self.roles)) if self.side(seat) == side)

    def address(self, side: Side) -> Address:
        return self.indictment if side == "prosecution" else self.pleading

    @property
    def phase(self) -> Phase:
        if not self.indictment.is_done:
            return "indictment"
        if not self.pleading.is_done:
            return "pleading"
        if len(self.rested) < len(SIDES) or any(e.after is None for e in self.exchanges):
            return "cross-examination"
        return "deliberation" if len(self.ballots) < len(self.seats(None)) else "verdict"

    @property
    def convicted(self) -> bool:
        """A tie is an acquittal."""
        votes = [ballot.guilty for ballot in self.ballots]
        return votes.count(True) > votes.count(False)

    @property
    def floor(self) -> Side | None:
        """The side that is giving its speech."""
        return next((side for side in SIDES if not self.address(side).is_done), None)

    @property
    def ruling_request(self) -> RulingRequest | None:
        if side := self.floor:
            return self._ruling_request(side) if self.address(side).delivered else None
        exchange = next((e for e in self.exchanges if e.answer and e.after is None), None)
        if exchange is None or exchange.answer is None:
            return None
        side = other(exchange.side)
        speech, answer = self.address(side), exchange.answer.text
        story = (speech.speech.text + BREAK + answer).strip()
        span = (len(story) - len(answer), len(story))
        return replace(
            self._ruling_request(side),
            case=Case(self.board, story),
            answered=(Answered(exchange.about, exchange.question, answer, span),),
            earlier=speech.ruling,
        )

    def _ruling_request(self, side: Side) -> RulingRequest:
        accused = self.accused if side == "prosecution" else ""
        case = Case(self.board, self.address(side).speech.text)
        return RulingRequest(case, accused=accused, partial=side == "defence")

    def _unanswered(self, side: Side) -> list[int]:
        return [n for n, e in enumerate(self.exchanges) if e.side != side and e.answer is None]

    def legal_actions(self, seat: int) -> list[Action]:
        side, phase = self.side(seat), self.phase
        if side is None:
            talk: list[Action] = [Deliberate()] if len(self.deliberation) < MOST_REMARKS else []
            return [*talk, Vote(guilty=False), Vote(guilty=True)] if phase == "deliberation" else []
        if side == self.floor and not self.address(side).delivered:
            return self.address(side).speech.legal_actions(seat)
        if phase != "cross-examination":
            return []
        actions: list[Action] = list(map(Reply, self._unanswered(side)))
        if side not in self.rested:
            asked = sum(exchange.side == side for exchange in self.exchanges)
            if asked < MOST_QUESTIONS:
                actions.append(Ask())
            actions.append(Rest())
        return actions

    @property
    def waiting_for(self) -> tuple[int, ...]:
        voted = {ballot.seat for ballot in self.ballots}
        seats = range(len(self.roles))
        return tuple(seat for seat in seats if seat not in voted and self.legal_actions(seat))

    def after(self, seat: int, action: Action) -> "Court":
        """The court after a seat's legal action."""
        side = self.side(seat)
        if side is None:
            return self._in_the_jury_room(seat, action)
        match action:
            case Contribute() | Revise() | Tell():
                speech = self.address(side).speech.after(seat, action)
                return self._with_address(side, Address(speech, isinstance(action, Tell)))
            case Skip() if side == self.floor:  # what was said so far is the speech
                return self._with_address(side, replace(self.address(side), delivered=True))
            case Ask(about, question):
                before = opinion(self.address(other(side)).ruling, about)
                asked = Exchange(
                    side, seat, about, checked_question(self.board, about, question), before
                )
                return replace(self, exchanges=(*self.exchanges, asked))
            case Reply(n, text):
                answer = Part(seat, within(text.strip(), REMARK_LIMIT, "answer"))
                after = None if answer.text else self.exchanges[n].before
                return self._with_exchange(n, answer=answer, after=after)
            case Skip() if unanswered := self._unanswered(side):
                return self.after(seat, Reply(unanswered[0])).after(seat, Skip())
            case _:
                return self if side in self.rested else replace(self, rested=(*self.rested, side))

    def after_reading(self, rule: Rule) -> "Court":
        if side := self.floor:
            address = replace(self.address(side), ruling=rule.ruling, pressed=rule.pressed)
            return self._with_address(side, address)
        n = next(n for n, e in enumerate(self.exchanges) if e.answer and e.after is None)
        about = self.exchanges[n].about
        follow_up = dict(rule.pressed).get(about, "")
        return self._with_exchange(n, after=opinion(rule.ruling, about), follow_up=follow_up)

    def _in_the_jury_room(self, seat: int, action: Action) -> "Court":
        if isinstance(action, Deliberate):
            remark = within(checked_story(action.text).strip(), REMARK_LIMIT, "remark")
            return replace(self, deliberation=(*self.deliberation, Part(seat, remark)))
        ballot = Ballot(seat, None)
        if isinstance(action, Vote):
            ballot = Ballot(seat, action.guilty, within(action.reason, REMARK_LIMIT, "reason"))
        others = [ballot for ballot in self.ballots if ballot.seat != seat]
        return replace(self, ballots=tuple(sorted([*others, ballot], key=lambda b: b.seat)))

    def _with_address(self, side: Side, address: Address) -> "Court":
        if side == "prosecution":
            return replace(self, indictment=address)
        return replace(self, pleading=address)

    def _with_exchange(self, n: int, **changes: object) -> "Court":
        changed = replace(self.exchanges[n], **changes)  # type: ignore[arg-type]
        return replace(self, exchanges=(*self.exchanges[:n], changed, *self.exchanges[n + 1 :]))
