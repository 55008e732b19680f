"""What a juror has heard against the indictment, and for it, with the words that it was said in."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from companion.games.crimebox.computer import listening
from companion.games.crimebox.rules.cards import Board
from companion.games.crimebox.rules.exchanges import CONCESSION, Exchange, Opinion, Slip
from companion.games.crimebox.rules.slots import OPENING, SOLVABLE
from companion.games.crimebox.rules.trial import CourtView
from companion.games.crimebox.talk import questions, stances
from companion.games.crimebox.talk.mentions import is_told
from companion.games.crimebox.talk.stances import Charge

# A full case is 1. A hole acquits, a worry sways some jurors, and a quibble none.
FATAL, HOLE, WORRY, QUIBBLE = 2.0, 0.7, 0.4, 0.15
BARE_BOARD = 0.4  # the doubt left by a charge brought before any card is played
ENOUGH_HEARD = 0.55  # of the cards; the rest may have been put in other words
ENOUGH_WORDS = 30, 4  # for the crime itself, and for each card


@dataclass(frozen=True)
class Reason:
    weight: float
    phrase: str  # in phrases.toml
    about: str = ""
    words: str = ""  # as they were spoken


def doubts(board: Board, court: CourtView) -> list[Reason]:
    """Against the indictment, the gravest first, and one at most for each card or topic."""
    asked = [exchange for exchange in court.exchanges if exchange.side == "defence"]
    found = [
        *(Reason(FATAL, "admitted", CONCESSION, e.concession) for e in asked if e.concession),
        *(_slip(board, slip) for exchange in asked for slip in exchange.slips),
        *_points(board, court, asked),
        *_evasions(board, court, asked),
        *_thinness(board, court),
    ]
    if court.solo == "prosecution":
        found = [doubt for doubt in found if doubt.about not in court.overruled]
    gravest: dict[str, Reason] = {}
    for doubt in sorted(found, key=lambda doubt: -doubt.weight):
        gravest.setdefault(doubt.about or doubt.phrase, doubt)
    return [doubt for doubt in gravest.values() if doubt.weight]


def supports(board: Board, court: CourtView) -> list[Reason]:
    """For the indictment, the most telling first. One with no weight is only something to say."""
    asked = [e for e in court.exchanges if e.side == "defence" and e.answer and not e.idle]
    theirs = [e for e in court.exchanges if e.side == "prosecution"]
    slips = [*court.plea.slips, *(slip for exchange in theirs for slip in exchange.slips)]
    confessions = filter(None, (court.plea.concession, *(e.concession for e in theirs)))
    against = [
        *(Reason(1, "confessed", CONCESSION, words) for words in confessions),
        *(Reason(0.1, "defence_slipped", s.about, s.words) for s in slips if s.sure),
    ]
    if court.solo == "defence":
        against = [reason for reason in against if reason.about not in court.overruled]
    met = [e for e in asked if e.standing == "fits" and _said(e)]
    speech = court.indictment.speech.text
    return [
        *(reason for reason in against if reason.about in board or reason.about == CONCESSION),
        *(Reason(0, "mended", e.about, _said(e)) for e in met if e.before != "fits"),
        *(
            Reason(0, "unfounded", point.about, point.words)
            for point in court.plea.points
            if point.charge == "omission" and point.opinion == "fits" and point.about in board
            if is_told(board, point.about, speech)
        ),
        *(Reason(0, "answered", e.about, _said(e)) for e in met),
        *(Reason(0, "defence_evaded", e.about, _said(e)) for e in theirs if _is_ducked(e)),
    ]


def _said(exchange: Exchange) -> str:
    return exchange.answer.text if exchange.answer else ""


def _is_ducked(exchange: Exchange) -> bool:
    return exchange.evasive and not exchange.idle


def _slip(board: Board, slip: Slip) -> Reason:
    phrase = "slipped" if slip.about in board else "muddled"
    return Reason(HOLE if slip.sure else QUIBBLE, phrase, slip.about, slip.words)


def _points(board: Board, court: CourtView, asked: Sequence[Exchange]) -> Iterator[Reason]:
    """Each fault that the defence found, in its speech or a question, as the answers left it."""
    standing = {
        p.about: Reason(
            _worth(board, court, p.about, p.opinion, p.charge), "raised", p.about, p.words
        )
        for p in court.plea.points
    }
    mended: set[str] = set()
    for exchange in asked:
        about, answer = exchange.about, _said(exchange)
        if exchange.idle or about in mended:
            continue
        charge = _question(board, court, exchange).charge
        worth = _worth(board, court, about, exchange.before, charge)
        worth = max(worth, standing[about].weight if about in standing else 0)
        if not answer or exchange.evasive:
            standing[about] = _unanswered(exchange, HOLE if worth >= WORRY else worth)
        elif court.solo == "defence" and about in court.overruled:
            standing[about] = Reason(HOLE, "unmended", about, answer)
        elif _mends(board, exchange):
            mended.add(about)
            standing.pop(about, None)
        else:
            again = any(slip.about == about for slip in exchange.slips)
            heard = f"{court.indictment.speech.text} {exchange.question}"
            stands = exchange.after == "flaw" or again or stances.repeats(board, answer, heard)
            left = worth if stands else min(worth, QUIBBLE)
            standing[about] = Reason(left, "unmended", about, answer)
    # A mended trace has mended its object too, and the other way round.
    mended |= {lab.on for lab in board.of_kind("lab") if lab.id in mended}
    answers = " ".join(_said(e) for e in asked if e.standing == "fits")
    for about, reason in standing.items():
        passing = about in board and is_told(board, about, answers) and reason.phrase == "raised"
        absent = not is_told(board, about, court.indictment.speech.text)
        yield replace(reason, weight=QUIBBLE) if about in mended or (passing and absent) else reason


def _mends(board: Board, exchange: Exchange) -> bool:
    """A speaker may take back a mistake, though the arbiter still finds it in the speech."""
    answer = _said(exchange)
    if any(slip.about == exchange.about for slip in exchange.slips):
        return False
    retracts = stances.corrects(board, answer) and is_told(board, exchange.about, answer)
    return exchange.after == "fits" or retracts


def _worth(
    board: Board, court: CourtView, about: str, opinion: Opinion, charge: Charge | None
) -> float:
    """Where the arbiter is unsure, the juror checks the complaint against the speech."""
    if court.solo == "defence" and about in court.overruled:
        return HOLE
    absent = not is_told(board, about, court.indictment.speech.text)
    if opinion == "flaw":
        return WORRY if charge == "reminder" and not absent else HOLE
    pointed = charge in ("omission", "contradiction")
    if opinion == "doubt":
        return HOLE if absent and charge else WORRY if charge == "contradiction" else QUIBBLE
    return WORRY if absent and pointed else 0


def _unanswered(exchange: Exchange, weight: float) -> Reason:
    if answer := _said(exchange):
        return Reason(weight, "evaded", exchange.about, answer)
    return Reason(weight, "declined", exchange.about, exchange.question)


def _evasions(board: Board, court: CourtView, asked: Sequence[Exchange]) -> Iterator[Reason]:
    """To duck a fair question is a hole if half are ducked, however sound the speech was."""
    fair = [e for e in asked if not e.idle and _is_fair(board, court, e)]
    met = {e.about for e in fair if _said(e) and not e.evasive}
    ducked = [e for e in fair if e.about not in met]
    for exchange in ducked:
        yield _unanswered(exchange, HOLE if len(ducked) >= len(met) else 2 * QUIBBLE)


def _is_fair(board: Board, court: CourtView, exchange: Exchange) -> bool:
    """It is not fair to ask why something was left out that was not."""
    question = _question(board, court, exchange)
    told = exchange.about in board and is_told(board, exchange.about, court.indictment.speech.text)
    return question.is_searching and not (question.charge == "omission" and told)


def _question(board: Board, court: CourtView, exchange: Exchange) -> questions.Question:
    speech = court.indictment.speech.text
    return questions.understand(board, exchange.question, exchange.about, court.accused, speech)


def _thinness(board: Board, court: CourtView) -> Iterator[Reason]:
    """What any juror sees unaided. Answers that hold may fill out a slight speech."""
    speech = court.indictment.speech.text
    answers = [_said(e) for e in court.exchanges if e.side == "defence" and e.standing == "fits"]
    if not listening.can_follow(speech):
        yield Reason(1, "unfollowed", "coherence")
        return
    told = " ".join([speech, *answers])
    heard = listening.listen(board, told)
    unheard = listening.unheard(heard)
    if court.accused in unheard and heard.culprit != court.accused:
        yield Reason(1, "unnamed", "culprit")
    fullness = min(
        len(told.split()) / (ENOUGH_WORDS[0] + ENOUGH_WORDS[1] * len(board)),
        ((1 - len(unheard) / len(board)) / ENOUGH_HEARD) ** 2,
        0 if any(o.about == "coherence" and o.sure for o in heard.objections) else 1,
    )
    if fullness < 1:
        yield Reason(1 - fullness, "thin_speech", words=speech)
    if len(board) < SOLVABLE:
        yield Reason(BARE_BOARD * (SOLVABLE - len(board)) / (SOLVABLE - OPENING), "thin_board")
