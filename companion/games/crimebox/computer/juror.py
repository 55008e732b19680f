"""A juror: weighs what was said for and against the indictment, and quotes what decided it."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from companion.games.crimebox.computer import habits
from companion.games.crimebox.computer.doubts import FATAL, Reason, doubts, supports
from companion.games.crimebox.computer.phrases import fact, point, quote, say
from companion.games.crimebox.rules.actions import Action, Deliberate, Vote
from companion.games.crimebox.rules.cards import Board
from companion.games.crimebox.rules.exchanges import CONCESSION
from companion.games.crimebox.rules.trial import CourtView

STANDARDS = (0.45, 0.68)  # each juror's standard of proof lies between these; a full case is 1


def choose(
    board: Board, court: CourtView, seat: int, legal: Sequence[Action], random: Random
) -> Action | None:
    if Vote(guilty=True) not in legal or seat in court.voted:
        return None
    guilty, reason = _verdict(board, court, seat)
    if Deliberate() in legal and not any(part.seat == seat for part in court.deliberation):
        leaning = "guilty" if guilty else "not_guilty"
        opening = say("juror", leaning, random, accused=board.name(court.accused))
        if any(reason in part.text for part in court.deliberation):
            reason = say("juror", "agreeing", random)
        return Deliberate(f"{opening} {reason}")
    return Vote(guilty, reason)


def _verdict(board: Board, court: CourtView, seat: int) -> tuple[bool, str]:
    against, backing = doubts(board, court), supports(board, court)
    # Each further doubt counts half as much, so that a heap of quibbles is not a flaw.
    proof: float = 1 - sum(doubt.weight / 2**n for n, doubt in enumerate(against))
    proof += max((reason.weight for reason in backing), default=0)
    guilty = proof >= habits.luck(board, "juror", seat).uniform(*STANDARDS)
    if guilty:
        reasons = _for_convicting(court, against, backing)
    else:
        reasons = [doubt for doubt in against if doubt.weight >= min(against[0].weight, FATAL)]
    nth = court.sides[:seat].count(None)  # jurors who agree still say different things
    reason = reasons[nth % len(reasons)]
    words = {
        "accused": board.name(court.accused),
        "quote": quote(reason.words),
        "point": point(board, reason.about) if reason.about not in ("", CONCESSION) else "",
        "fact": fact(board, reason.about) if reason.about in board else "",
    }
    return guilty, say("juror", reason.phrase, habits.luck(board, "jury"), nth, **words)


def _for_convicting(court: CourtView, against: list[Reason], backing: list[Reason]) -> list[Reason]:
    if backing and backing[0].phrase == "confessed":
        return backing[:1]
    doubted = {doubt.about for doubt in against}
    reasons = [reason for reason in backing if reason.about not in doubted]
    reasons += [replace(d, phrase="despite") for d in against if d.words and d.about]
    pleading = court.pleading.speech.text
    return reasons or [Reason(0, "sound" if pleading else "unopposed", words=pleading)]
