"""The points of a pleading and the questions of a trial, each with the arbiter's view of it."""

from dataclasses import dataclass, replace
from typing import Literal

from companion.games.crimebox.rules.cards import Board
from companion.games.crimebox.rules.ruling import Objection, Ruling
from companion.games.crimebox.rules.ruling_request import RulingRequest
from companion.games.crimebox.rules.speech import Part
from companion.games.crimebox.talk import questions, stances
from companion.games.crimebox.talk.mentions import is_told
from companion.games.crimebox.talk.stances import Charge

Side = Literal["prosecution", "defence"]
Opinion = Literal["fits", "doubt", "flaw"]  # the arbiter's, on one card or topic

CONCESSION = "concession"  # what is overruled when words were not meant as one
_CALLED_IT = ("evidence", "lab", "identity")  # an answer may well not name these
_GRAVITY: tuple[Opinion, ...] = ("fits", "doubt", "flaw")


@dataclass(frozen=True)
class Point:
    """A fault that the pleading finds with the indictment."""

    about: str
    charge: Charge
    words: str
    opinion: Opinion  # on the indictment


@dataclass(frozen=True)
class Slip:
    """Words of a pleading or an answer that go against a card, or against the side's own story."""

    about: str
    words: str
    sure: bool


@dataclass(frozen=True)
class Plea:
    """What the pleading comes to."""

    points: tuple[Point, ...] = ()
    slips: tuple[Slip, ...] = ()
    concession: str = ""  # the words in which it gives the defence's case away


@dataclass(frozen=True)
class Exchange:
    side: Side  # that asks
    by: int
    about: str  # what the question asks about, wherever it was filed
    question: str
    before: Opinion  # on the other side's speech alone
    answer: Part | None = None  # with no text if they declined
    after: Opinion | None = None  # on the speech and the answer together
    follow_up: str = ""  # a chat model's next question
    idle: bool = False  # the question asks nothing about the case
    evasive: bool = False
    concession: str = ""  # the words in which the answer gives its side's case away
    slips: tuple[Slip, ...] = ()

    @property
    def standing(self) -> Opinion:
        """On the answer as a whole, or on the speech until there is one."""
        if self.concession or any(slip.sure for slip in self.slips):
            return "flaw"
        if self.evasive and not self.idle:
            return gravest(self.before, "doubt")
        return gravest(self.after or self.before, "doubt" if self.slips else "fits")


def other(side: Side) -> Side:
    return "defence" if side == "prosecution" else "prosecution"


def opinion(ruling: Ruling | None, about: str) -> Opinion:
    found = [o for o in (ruling.objections if ruling else ()) if o.about == about]
    return "fits" if not found else "flaw" if found[0].sure else "doubt"


def gravest(*opinions: Opinion) -> Opinion:
    return max(opinions, key=_GRAVITY.index)


def plea(
    board: Board, accused: str, pleading: str, ruling: Ruling | None, brief: Ruling | None
) -> Plea:
    """`ruling` is on the pleading, and `brief` on the indictment."""
    points = tuple(
        Point(found.about, found.charge, found.words, opinion(brief, found.about))
        for found in stances.complaints(board, pleading, accused)
    )
    traced = {board[p.about].on for p in points if p.about in board}  # named for a trace's sake
    points = tuple(p for p in points if p.about not in traced or p.opinion != "fits")
    slips = _pleading_slips(board, pleading, ruling, points)
    return Plea(points, slips, stances.concession(board, pleading, accused, "defence"))


def _pleading_slips(
    board: Board, pleading: str, ruling: Ruling | None, points: tuple[Point, ...]
) -> tuple[Slip, ...]:
    """To repeat the prosecution's mistake, so as to expose it, is no slip."""
    exposed = {point.about for point in points if point.opinion != "fits"}
    slips = (_slip(pleading, o) for o in (ruling.objections if ruling else ()) if o.spans)
    return tuple(
        slip
        for slip in slips
        if slip.about not in exposed and not stances.is_reported(board, slip.words)
    )


def put(
    board: Board, accused: str, speech: str, ruling: Ruling | None, asked: Exchange
) -> Exchange:
    """A question counts for the weakest of the points that it asks about."""
    if any(asked.question == o.question for o in (ruling.objections if ruling else ())):
        return replace(asked, before=opinion(ruling, asked.about))
    subjects = questions.understand(board, asked.question, asked.about, accused, speech).subjects
    if not subjects:
        return replace(asked, idle=True)
    about = max(subjects, key=lambda s: (_GRAVITY.index(opinion(ruling, s)), s == asked.about))
    return replace(asked, about=about, before=opinion(ruling, about))


def answered(board: Board, accused: str, exchange: Exchange, answer: Part) -> Exchange:
    """An answer with words in it then waits for the arbiter."""
    if not answer.text:
        return replace(exchange, answer=answer, after=exchange.before)
    return replace(
        exchange,
        answer=answer,
        evasive=stances.evades(board, exchange.question, answer.text, accused),
        concession=stances.concession(board, answer.text, accused, other(exchange.side)),
    )


def ruled(
    exchange: Exchange, request: RulingRequest, ruling: Ruling, apart: tuple[Objection, ...]
) -> Exchange:
    """The arbiter has read the answer at the end of the speech, and `apart` from it."""
    board, story, answer = request.case.board, request.case.story, request.answered[-1].answer
    start = len(story) - len(answer)
    found = [
        *(_slip(answer, o) for o in apart if o.spans and o.about in board),
        *(
            _slip(story, objection, start)
            for objection in ruling.objections
            if any(span[0] >= start for span in objection.spans)
            and _goes_against(objection, request.earlier, ruling)
        ),
    ]
    if request.partial:
        found = [slip for slip in found if not stances.is_reported(board, slip.words)]
    slips = {slip.about: slip for slip in sorted(found, key=lambda slip: slip.sure)}
    after = "fits" if exchange.idle else opinion(ruling, exchange.about)
    if (exchange.about in slips and slips[exchange.about].sure) or _insists(exchange, request):
        after = "flaw"
    return replace(exchange, after=after, slips=tuple(slips.values()))


def _insists(exchange: Exchange, request: RulingRequest) -> bool:
    """A contradiction is not mended by saying it again, or by leaving the card's fact unsaid."""
    board, about, answer = request.case.board, exchange.about, request.answered[-1].answer
    found = request.earlier.cards.get(about) if request.earlier else None
    if exchange.idle or not found or found.status != "contradicted":
        return False
    if stances.corrects(board, answer):
        return False
    unsaid = board[about].kind not in _CALLED_IT and not is_told(board, about, answer)
    mistaken = " ".join(request.case.story[slice(*span)] for span in found.spans)
    return unsaid or stances.repeats(board, answer, mistaken)


def _goes_against(objection: Objection, earlier: Ruling | None, ruling: Ruling) -> bool:
    """An objection that is new is the answer's doing. An old one may be only about a silence."""
    card = ruling.cards.get(objection.about)
    is_new = opinion(earlier, objection.about) == "fits"
    return not objection.name and (is_new or bool(card and card.status == "contradicted"))


def _slip(story: str, objection: Objection, start: int = 0) -> Slip:
    span = next(span for span in objection.spans if span[0] >= start)
    return Slip(objection.about, story[slice(*span)], objection.sure)
