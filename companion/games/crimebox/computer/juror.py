"""A juror: weighs the indictment as spoken against what the defence showed, and says why."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from random import Random

from companion.games.crimebox.computer import habits, listening
from companion.games.crimebox.computer.phrases import point, say
from companion.games.crimebox.rules.actions import Action, Deliberate, Vote
from companion.games.crimebox.rules.cards import Board
from companion.games.crimebox.rules.court import Exchange
from companion.games.crimebox.rules.slots import OPENING, SOLVABLE
from companion.games.crimebox.rules.trial import CourtView

STANDARDS = (0.45, 0.7)  # each juror's standard of proof lies between these; a full case is 1
WEIGHTS = {"flaw": 0.6, "declined": 0.5, "pleaded": 0.3, "doubt": 0.2, "patched": 0.15}
BARE_BOARD = 0.4  # the doubt left by a charge brought before any card is played
DEFENCE_SLIP = 0.1
ENOUGH_HEARD = 0.55  # of the cards; the rest may have been put in other words
ENOUGH_WORDS = 30, 4  # for the crime itself, and for each card


@dataclass(frozen=True)
class Doubt:
    weight: float
    phrase: str
    about: str = ""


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
    luck = habits.luck(board, "juror", seat)
    doubts = sorted(_doubts(board, court), key=lambda doubt: -doubt.weight)
    slips = [e.about for e in court.exchanges if e.side == "prosecution" and e.before == "flaw"]
    # Each further doubt counts half as much, so that a heap of quibbles is not a flaw.
    proof = 1.0 - sum(doubt.weight / 2**n for n, doubt in enumerate(doubts))
    if slips:
        proof += DEFENCE_SLIP
    guilty = proof >= luck.uniform(*STANDARDS)
    if not guilty:
        phrase, about = doubts[0].phrase, doubts[0].about
    elif slips:
        phrase, about = "defence_slipped", slips[0]
    else:
        about = next((doubt.about for doubt in doubts if doubt.about), "")
        phrase = "despite" if about else "sound"
    words = {"accused": board.name(court.accused), "point": about and point(board, about)}
    return guilty, say(
        "juror", phrase, habits.luck(board, "jury"), court.sides[:seat].count(None), **words
    )


def _doubts(board: Board, court: CourtView) -> Iterator[Doubt]:
    speech = court.indictment.speech.text
    heard = listening.listen(board, speech)
    unheard = listening.unheard(heard)
    if court.accused in unheard and heard.culprit != court.accused:
        yield Doubt(1, "unnamed")
    fullness = min(
        len(speech.split()) / (ENOUGH_WORDS[0] + ENOUGH_WORDS[1] * len(board)),
        ((1 - len(unheard) / len(board)) / ENOUGH_HEARD) ** 2,
        0 if any(o.about == "coherence" and o.sure for o in heard.objections) else 1,
    )
    if fullness < 1:
        yield Doubt(1 - fullness, "thin_speech")
    if len(board) < SOLVABLE:
        yield Doubt(BARE_BOARD * (SOLVABLE - len(board)) / (SOLVABLE - OPENING), "thin_board")
    tested = {e.about: e for e in court.exchanges if e.side == "defence"}  # the last word on each
    for about, exchange in tested.items():
        if phrase := _outcome(exchange):
            yield Doubt(WEIGHTS[phrase], phrase, about)
    pleaded = court.pleading.ruling.cards if court.pleading.ruling else {}
    for card in unheard:
        if card not in tested and card in pleaded and pleaded[card].spans:
            yield Doubt(WEIGHTS["pleaded"], "pleaded", card)


def _outcome(exchange: Exchange) -> str:
    """What a question did to the indictment, if anything."""
    if exchange.after == "fits":
        return "patched" if exchange.before == "flaw" else ""
    if exchange.answer and not exchange.answer.text and exchange.after == "doubt":
        return "declined"
    return exchange.after or ""
