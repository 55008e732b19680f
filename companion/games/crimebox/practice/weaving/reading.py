"""Weighs what a story does with each card that the arbiter finds explained.

A card works if the story ties it to something else: by a reason or a result, by a part in the
killing or in a false trail, or by what people do about it. Whether the tie is likely is not judged.
"""

from collections.abc import Sequence
from typing import get_args

from companion.games.crimebox.practice.weaving import cues, passages
from companion.games.crimebox.practice.weaving.links import links_of
from companion.games.crimebox.practice.weaving.telling import Telling
from companion.games.crimebox.rules.cards import VICTIM, Card
from companion.games.crimebox.rules.ruling import Ruling
from companion.games.crimebox.rules.ruling_request import RulingRequest
from companion.games.crimebox.rules.weave import Job, Weave, Work, clues

ENOUGH = 2  # signs of action that make up for a missing "because"
ENOUGH_ALONE = 4  # the same, where nobody else comes into it and nothing is at stake
_INVENTIVE = 5  # words around a card that are on no card


def read_weave(request: RulingRequest, ruling: Ruling) -> Weave:
    told = Telling(request, ruling)
    cards = [card for card in clues(told.board) if ruling.cards[card.id].status == "explained"]
    working = {card.id: work for card in cards if (work := _work(told, card))}
    recited = {c.id: told.span(told.anchors[c.id][:1]) for c in cards if c.id not in working}
    return Weave(working, recited, links_of(told, working))


def _work(told: Telling, card: Card) -> Work | None:
    kept = [n for n in told.anchors[card.id] if n in told.killing or not told.is_dismissed(n)]
    works = [
        Work(job, told.span(told.around(n, card)), told.span(_gist(told, card, n, job)))
        for n in kept
        if (job := _job(told, card, n))
    ]
    if (answer := told.answers.get(card.id)) and (job := _answered_job(told, card, answer)):
        works.append(Work(job, told.span(answer), told.span(answer)))
    return min(works, key=lambda work: get_args(Job).index(work.job), default=None)


def _gist(told: Telling, card: Card, n: int, job: Job) -> list[int]:
    """The far end of a card's tie, or else the clause in which most is done."""
    far = [b if n in a else a for a, b in told.ties if n in (a if job == "cause" else b)]
    if far and job in ("cause", "result"):
        return far[0]
    return [max(told.around(n, card), key=lambda m: (len(told.deeds([m], card)), m == n))]


def _job(told: Telling, card: Card, n: int) -> Job | None:
    around = told.around(n, card)
    ties = [(a, b) for a, b in told.ties if n in a + b and _bears(told, card, n, a, b)]
    effects = [effect for cause, effect in ties if n in cause]
    needed = ENOUGH if _reaches_out(told, card, around) else ENOUGH_ALONE
    is_active = _signs(told, card, n, around) >= needed
    if card.kind in ("place", "autopsy"):
        people = told.people(around)
        acted = ties or told.killing & {*around} or told.deeds(around, card)
        is_quoted = card.kind == "place" or cues.FINDING.search(told.text(around))
        return "means" if people - {VICTIM} or (acted and people) or not is_quoted else None
    if _is_motive(told, card, n, effects, is_tied=bool(ties) or is_active):
        return "motive"
    is_wielded = told.killing & {*around} and told.ruling.culprit in told.clauses[n].people
    if card.kind == "evidence" and (n in told.killing or (is_wielded and told.deeds([n], card))):
        return "means"
    if cues.MISLEADS.search(told.text(around)):
        return "misleads"
    if card.kind == "observation" and _is_brought_about(told, card, n, around):
        return "result"
    if ties:
        return "cause" if effects else "result"
    return "action" if is_active else None


def _bears(told: Telling, card: Card, n: int, cause: list[int], effect: list[int]) -> bool:
    """Whether a tie goes anywhere. "He has a rope because he likes climbing" does not."""
    other_end = effect if n in cause else cause
    meaning = {s for m in other_end for s in told.clauses[m].stems} - passages.card_stems(card)
    cards = {c for m in other_end for c in told.tells[m]} - {card.id}
    if not (meaning or cards):
        return False
    is_errand = told.clauses[
        effect[0]
    ].joint == "purpose" and told.ruling.culprit not in told.people(cause)
    is_cause = n in cause and not is_errand
    happens = told.deeds(other_end, card) and (is_cause or card.kind == "observation")
    apart = [c for c in cards if (told.board[c].on or c) != (card.on or card.id)]
    return bool(happens or apart or _reaches_out(told, card, [*cause, *effect]))


def _reaches_out(told: Telling, card: Card, numbers: Sequence[int]) -> bool:
    """Whether these words go beyond the private life of the card's own people."""
    stakes = cues.STAKES.search(told.text(numbers)) or told.killing & {*numbers}
    central = told.people(numbers) & {VICTIM, told.ruling.culprit}
    acts = central and len(told.deeds(numbers, card)) > 1
    return bool(stakes or acts or told.newcomers(card, numbers))


def _is_motive(
    told: Telling, card: Card, n: int, effects: list[list[int]], *, is_tied: bool
) -> bool:
    if any(told.killing & {*effect} for effect in effects) and n not in told.killing:
        is_why = told.clauses[n].joint == "reason" or n in told.motive
        return is_why or card.kind in ("report", "relation")
    roots = {claim.value for claim in told.ruling.claims if claim.kind == "motive"}
    labelled = "motive" in " ".join(c.text for c in told.clauses[max(n - 1, 0) : n + 1]).split()
    if labelled and n in told.motive:
        return True
    is_the_killers = told.ruling.culprit in (card.about, *card.between)
    is_a_grudge = is_the_killers and VICTIM in told.people(told.around(n, card))
    return is_tied and (card.id in roots or (n in told.motive and is_a_grudge))


def _is_brought_about(told: Telling, card: Card, n: int, around: Sequence[int]) -> bool:
    """Whether something happens that leaves the body in this state."""
    if told.clauses[n].deeds and told.clauses[n].people - {VICTIM}:
        return True
    if cues.LEAVES.search(told.clauses[n].text):
        return True
    is_invented = bool(told.clauses[n].stems - told.printed)
    if n - 1 in told.killing and told.clauses[n].deeds and is_invented:
        return True
    so_far = [m for m in around if m <= n or told.clauses[m].joint == "time"]
    return bool(told.clauses[n].deeds and told.deeds(so_far, card)) or n in told.killing


def _signs(told: Telling, card: Card, n: int, around: Sequence[int]) -> int:
    """How much is going on around a card."""
    run = [told.clauses[m] for m in around]
    deeds = told.deeds(around, card)
    invented = {s for c in run for s in c.stems} - told.printed
    stakes = any(cues.STAKES.search(clause.text) for clause in run)
    handled = (
        card.kind in ("evidence", "lab") and told.deeds([n], card) and any(c.people for c in run)
    )
    if not (deeds or stakes):
        return 0
    signs = (
        len(deeds) > 0,
        len(deeds) > 1,
        handled,
        handled and told.ruling.culprit in told.clauses[n].people,
        told.newcomers(card, around),
        stakes,
        len(invented) >= _INVENTIVE,
        told.killing & {*around},
        any(clause.joint == "time" for clause in run),
        any(clause.opener.endswith("but") for clause in run[1:]),
    )
    return sum(map(bool, signs))


def _answered_job(told: Telling, card: Card, numbers: Sequence[int]) -> Job | None:
    """The question has made the tie already, so the answer need only bring something."""
    run = [told.clauses[n] for n in numbers]
    text = " ".join(clause.text for clause in run)
    invented = {s for c in run for s in c.stems} - passages.card_stems(card)
    misleads, stakes = cues.MISLEADS.search(text), cues.STAKES.search(text)
    happens = misleads or stakes or told.deeds(numbers, card) or told.killing & {*numbers}
    has_people = misleads or any(clause.people for clause in run)
    if not (happens and has_people and len(invented) > 1) or cues.DISMISSAL.search(text):
        return None
    kills = told.killing & {*numbers}
    if "motive" in text.split() or (kills and card.kind in ("report", "relation")):
        return "motive"
    if card.kind in ("place", "autopsy") or (kills and card.kind == "evidence"):
        return "means"
    return "misleads" if misleads else "result" if card.kind in ("observation", "lab") else "cause"
