"""A trial from the accusation on: two speeches, the cross-examination and the jury."""

from dataclasses import dataclass, field, replace
from typing import Literal

from companion.game import Refused
from companion.games.crimebox.rules import exchanges
from companion.games.crimebox.rules.actions import (
    Action,
    Ask,
    Contribute,
    Deliberate,
    Overrule,
    Reply,
    Rest,
    Revise,
    Rule,
    Skip,
    Tell,
    Vote,
)
from companion.games.crimebox.rules.cards import Board, Case
from companion.games.crimebox.rules.exchanges import CONCESSION, Exchange, Plea, Side, other
from companion.games.crimebox.rules.roles import PROSECUTOR
from companion.games.crimebox.rules.ruling import WHOLE_STORY, Ruling
from companion.games.crimebox.rules.ruling_request import Answered, RulingRequest
from companion.games.crimebox.rules.speech import (
    BREAK,
    Part,
    Speech,
    checked_question,
    checked_story,
    within,
)

Phase = Literal["indictment", "pleading", "cross-examination", "deliberation", "verdict"]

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
class Ballot:
    seat: int
    guilty: bool | None  # None for a juror who was skipped
    reason: str = ""


@dataclass(frozen=True)
class Court:
    board: Board
    roles: tuple[str, ...]
    accused: str
    solo: int | None = None  # the seat of the only person, if the others are computers
    indictment: Address = field(default_factory=Address)
    pleading: Address = field(default_factory=Address)
    plea: Plea = field(default_factory=Plea)
    exchanges: tuple[Exchange, ...] = ()
    rested: tuple[Side, ...] = ()
    deliberation: tuple[Part, ...] = ()
    ballots: tuple[Ballot, ...] = ()
    overruled: tuple[str, ...] = ()  # cards, topics or CONCESSION, in the solo player's favour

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
        whole = Answered(exchange.about, exchange.question, answer, (0, len(answer)))
        return replace(
            self._ruling_request(side),
            apart=RulingRequest(Case(self.board, answer), partial=True, answered=(whole,)),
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
            if seat != self.solo or self._is_last_to_speak(side):
                actions.append(Rest())
        return [*actions, Overrule()] if seat == self.solo else actions

    def _is_last_to_speak(self, side: Side) -> bool:
        """A solo player sends the jury out, and so sees every ruling in time to overrule it."""
        return other(side) in self.rested and all(e.after for e in self.exchanges)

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
                asked = Exchange(
                    side, seat, about, checked_question(self.board, about, question), "fits"
                )
                theirs = self.address(other(side))
                speeches = BREAK.join([self.indictment.speech.text, self.pleading.speech.text])
                asked = exchanges.put(self.board, self.accused, speeches, theirs.ruling, asked)
                return replace(self, exchanges=(*self.exchanges, asked))
            case Reply(n, text):
                answer = Part(seat, within(text.strip(), REMARK_LIMIT, "answer"))
                replied = exchanges.answered(self.board, self.accused, self.exchanges[n], answer)
                return self._with_exchange(n, replied)
            case Overrule(about):
                return self._overruling(about)
            case Skip() if unanswered := self._unanswered(side):
                return self.after(seat, Reply(unanswered[0])).after(seat, Skip())
            case _:
                return self if side in self.rested else replace(self, rested=(*self.rested, side))

    def after_reading(self, rule: Rule) -> "Court":
        if side := self.floor:
            address = replace(self.address(side), ruling=rule.ruling, pressed=rule.pressed)
            court = self._with_address(side, address)
            if side == "prosecution":
                return court
            text, brief = address.speech.text, self.indictment.ruling
            plea = exchanges.plea(self.board, self.accused, text, rule.ruling, brief)
            return replace(court, plea=plea)
        n = next(n for n, e in enumerate(self.exchanges) if e.answer and e.after is None)
        exchange = self.exchanges[n]
        if request := self.ruling_request:
            exchange = exchanges.ruled(exchange, request, rule.ruling, rule.apart)
        follow_up = dict(rule.pressed).get(exchange.about, "")
        return self._with_exchange(n, replace(exchange, follow_up=follow_up))

    def _overruling(self, about: str) -> "Court":
        if about not in self.board and about not in (*WHOLE_STORY, CONCESSION):
            raise Refused("no_such_card", "There is no such point to overrule.")
        return replace(self, overruled=tuple(sorted({*self.overruled} ^ {about})))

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

    def _with_exchange(self, n: int, changed: Exchange) -> "Court":
        return replace(self, exchanges=(*self.exchanges[:n], changed, *self.exchanges[n + 1 :]))
