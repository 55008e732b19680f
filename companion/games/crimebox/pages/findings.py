"""What the arbiter made of a pleading or an answer, as lines that a solo player may overrule."""

from collections.abc import Iterator
from dataclasses import dataclass

from companion.games.crimebox.pages.questions import Subject
from companion.games.crimebox.rules.actions import Overrule
from companion.games.crimebox.rules.exchanges import (
    CONCESSION,
    Exchange,
    Opinion,
    Side,
    Slip,
    other,
)
from companion.games.crimebox.rules.ruling import Status
from companion.games.crimebox.rules.trial import CourtView, View
from companion.text.english import excerpt
from companion.ui.screen import Screen

_MARKS: dict[Opinion, Status] = {"fits": "explained", "doubt": "doubtful", "flaw": "contradicted"}
_SPEECHES = {"defence": "indictment", "prosecution": "pleading"}  # that each side asks about
_BEFORE = {
    "fits": "The arbiter had found no fault with the {} here.",
    "doubt": "The arbiter too had a doubt about the {} here.",
    "flaw": "The arbiter too had found a flaw in the {} here.",
}
_AFTER = {
    "fits": "The answer mends it.",
    "doubt": "It is not sure that the answer fits.",
    "flaw": "The answer does not mend it.",
}
_QUOTE_LIMIT = 140


@dataclass(frozen=True)
class Finding:
    text: str
    status: Status
    subject: Subject | None = None
    words: str = ""
    overruled: bool = False
    tap: str = ""


def _finding(
    screen: Screen, view: View, about: str, against: Side | None, found: Finding
) -> Finding:
    """`against` is the side that it tells against, if any."""
    court = _court(view)
    if against is None or against != court.solo:
        return found
    seats = screen.who_may(Overrule())
    tap = screen.tap(seats[0], Overrule(about)) if seats else ""
    return Finding(
        found.text, found.status, found.subject, found.words, about in court.overruled, tap
    )


def _court(view: View) -> CourtView:
    if view.court is None:
        raise ValueError("nobody has been accused")
    return view.court


def _slip(screen: Screen, view: View, slip: Slip, side: Side) -> Finding:
    verb = "goes" if slip.sure else "may go"
    text = f"This {verb} against " + (
        "the card:" if slip.about in view.board else "the indictment:"
    )
    status: Status = "contradicted" if slip.sure else "doubtful"
    words = excerpt(slip.words, _QUOTE_LIMIT)
    found = Finding(text, status, Subject.of(view.board, slip.about), words)
    return _finding(screen, view, slip.about, side, found)


def _concession(screen: Screen, view: View, words: str, side: Side) -> Finding:
    text = f"This gives the {side}'s case away."
    found = Finding(text, "contradicted", words=excerpt(words, _QUOTE_LIMIT))
    return _finding(screen, view, CONCESSION, side, found)


def pleading_findings(screen: Screen, view: View) -> list[Finding]:
    plea = _court(view).plea
    found = [_concession(screen, view, plea.concession, "defence")] if plea.concession else []
    for point in plea.points:
        if point.opinion != "fits" or point.charge in ("omission", "contradiction"):
            text = _BEFORE[point.opinion].format("indictment")
            line = Finding(text, _MARKS[point.opinion], Subject.of(view.board, point.about))
            found.append(_finding(screen, view, point.about, _loser(view, point.opinion), line))
    return [*found, *(_slip(screen, view, slip, "defence") for slip in plea.slips)]


def _loser(view: View, on_the_indictment: Opinion) -> Side | None:
    """A doubt satisfies neither side."""
    sides: dict[Opinion, Side | None] = {"fits": "defence", "flaw": "prosecution"}
    return sides.get(on_the_indictment, _court(view).solo)


def answer_findings(screen: Screen, view: View, exchange: Exchange) -> list[Finding]:
    answering = other(exchange.side)
    found = list(_on_the_point(screen, view, exchange))
    if exchange.concession:
        found = [_concession(screen, view, exchange.concession, answering)]
    return [*found, *(_slip(screen, view, slip, answering) for slip in exchange.slips)]


def _on_the_point(screen: Screen, view: View, exchange: Exchange) -> Iterator[Finding]:
    if exchange.idle:
        yield Finding("The question asks nothing about the case, so it does not count.", "missing")
        return
    text, opinion = _BEFORE[exchange.before].format(_SPEECHES[exchange.side]), exchange.after
    if exchange.side == "prosecution" and exchange.before == "fits":
        text = ""  # a pleading need not cover the board, so that would say nothing
    if exchange.answer and opinion is None:
        text += " It is reading the answer\u2026"
    elif exchange.evasive:
        text, opinion = f"{text} The answer avoids the question.", exchange.standing
    elif opinion and exchange.answer and exchange.answer.text and exchange.before != "fits":
        text += f" {_AFTER[opinion]}"
    elif exchange.slips or not text:
        return
    found = Finding(text.strip(), _MARKS[opinion or exchange.before])
    if opinion is None or exchange.side == "prosecution":
        yield found
    else:
        declined = exchange.answer is not None and not exchange.answer.text
        loser = _loser(view, "doubt" if declined and opinion == "fits" else opinion)
        yield _finding(screen, view, exchange.about, loser, found)


def status_of(view: View, exchange: Exchange) -> Status:
    """The mark on a question: how the side that was asked has come out of it."""
    court, silent = _court(view), not (exchange.after and exchange.answer and exchange.answer.text)
    if exchange.idle and exchange.standing == "fits":
        return "missing"
    points = {exchange.about, *(slip.about for slip in exchange.slips)}
    if ({CONCESSION} if exchange.concession else points) <= set(court.overruled):
        return "contradicted" if exchange.side == court.solo else "explained"
    return "doubtful" if silent and exchange.standing == "fits" else _MARKS[exchange.standing]
