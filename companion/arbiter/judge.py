"""Makes the ruling: reads the story, examines the claims, and words the objections."""

from collections.abc import Mapping
from dataclasses import replace

from companion.arbiter import questions, values
from companion.arbiter.claims import Claim, Reader
from companion.arbiter.findings import DOUBT, SURE, Examination, Finding
from companion.arbiter.people import Cast
from companion.arbiter.text import Sentence, excerpt, is_english
from companion.crimebox.cards import Board, Case
from companion.crimebox.ruling import (
    CardFinding,
    Objection,
    Ruling,
    Span,
    StatedClaim,
    Status,
    Verdict,
)

EMPTY = "The story is empty. Tell who did it, why and how, using every card."
NOT_ENGLISH = (
    "This story does not seem to be in English, the only language that the arbiter reads. "
    "Tell it in English, or let the table judge it."
)


def rule(case: Case, reader: Reader, pointed: Mapping[str, Span] | None = None) -> Ruling:
    """`pointed` holds the words with which the teller answered objections, by card or topic."""
    board, sentences = case.board, Cast(case.board).read(case.story)
    if not sentences:
        return _unread(board, reader, "invalid", "missing", EMPTY)
    if not is_english(sentences):
        return _unread(board, reader, "open", "doubtful", NOT_ENGLISH)
    examination = _examine(board, sentences, reader)
    findings = examination.findings()
    claims, culprit = examination.claims, examination.culprit
    for about, span in (pointed or {}).items():
        if about != "coherence" and findings[about].risk >= DOUBT:
            words = excerpt(sentences, [span, *_held_against(findings[about])])
            second = _examine(board, words, reader)
            if (finding := second.findings()[about]).risk < DOUBT:
                claims = [c for c in claims if c not in findings[about].claims] + [*finding.claims]
                findings[about] = finding
                culprit = second.culprit if about == "culprit" else culprit
    flaws = sorted((f for f in findings.values() if f.risk >= DOUBT), key=lambda f: -f.risk)
    return Ruling(
        reader=reader.name,
        verdict="valid" if not flaws else "invalid" if flaws[0].risk >= SURE else "open",
        culprit=culprit,
        claims=_stated(board, claims),
        cards={card.id: _card_finding(findings[card.id]) for card in board},
        objections=tuple(
            questions.objection(board, case.story, flaw, sure=flaw.risk >= SURE) for flaw in flaws
        ),
    )


def _examine(board: Board, sentences: list[Sentence], reader: Reader) -> Examination:
    claims = reader.read(board, sentences)
    for denial in list(values.mismatches(board, sentences, claims)):
        claims.append(replace(denial, confidence=denial.confidence - reader.blind_spot))
    return Examination(board, sentences, claims, reader.blind_spot)


def _held_against(finding: Finding) -> list[Span]:
    """Pointing elsewhere does not unsay a contradiction, so its words are read again too."""
    return [] if finding.flaw == "missing" else [s for c in finding.claims for s in c.spans]


def _card_finding(finding: Finding) -> CardFinding:
    heard = [claim for claim in finding.claims if claim.confidence >= DOUBT]
    spans = () if finding.status == "missing" else [s for claim in heard for s in claim.spans]
    return CardFinding(finding.status, tuple(sorted(set(spans))))


def _stated(board: Board, claims: list[Claim]) -> tuple[StatedClaim, ...]:
    """The claims that the story more likely makes than not, each once."""
    likely = sorted((c for c in claims if c.confidence >= 0.5), key=lambda c: c.confidence)
    best = {(claim.kind, claim.card, claim.value): claim for claim in likely}
    return tuple(
        StatedClaim(c.kind, c.card or None, c.value or None, c.spans, questions.statement(board, c))
        for c in sorted(best.values(), key=lambda c: (c.spans[:1], c.kind, c.card, c.value))
    )


def _unread(board: Board, reader: Reader, verdict: Verdict, status: Status, why: str) -> Ruling:
    objection = Objection("coherence", why, sure=verdict == "invalid")
    cards = {card.id: CardFinding(status) for card in board}
    return Ruling(reader.name, verdict, None, (), cards, (objection,), notice=why)
