"""Makes the ruling: reads the story, examines the claims, and words the objections."""

from dataclasses import dataclass, replace

from companion.games.crimebox.arbiter import questions, values
from companion.games.crimebox.arbiter.claims import Claim, Reader
from companion.games.crimebox.arbiter.findings import DOUBT, SURE, Examination, Finding
from companion.games.crimebox.arbiter.people import Cast
from companion.games.crimebox.arbiter.text import Sentence, excerpt, is_english, split
from companion.games.crimebox.rules.cards import Board, Case
from companion.games.crimebox.rules.ruling import (
    CardFinding,
    Objection,
    Ruling,
    Span,
    StatedClaim,
    Status,
    Verdict,
)
from companion.games.crimebox.rules.ruling_request import RulingRequest

EMPTY = "The story is empty. Tell who did it, why and how, using every card."
NOT_ENGLISH = (
    "This story does not seem to be in English, the only language that the arbiter reads. "
    "Tell it in English, or let the table judge it."
)


@dataclass(frozen=True)
class Opinion:
    """What one reader's claims come to, before it is put into words."""

    findings: dict[str, Finding]
    claims: list[Claim]
    culprit: str | None

    @classmethod
    def of(cls, examination: Examination) -> "Opinion":
        return cls(examination.findings(), examination.claims, examination.culprit)


def rule(case: Case, reader: Reader) -> Ruling:
    """The ruling on a whole solution, as first told."""
    return rule_on(RulingRequest(case), reader)


def rule_on(request: RulingRequest, reader: Reader) -> Ruling:
    return ruling(request, reader.name, opinion(request, reader))


def opinion(request: RulingRequest, reader: Reader) -> Opinion | None:
    """None if the story is empty, or not in English."""
    sentences = Cast(request.case.board).read(request.case.story)
    if not sentences or not is_english(sentences):
        return None
    examination = _examine(request, sentences, reader)
    findings = examination.findings()
    claims, culprit = examination.claims, examination.culprit
    for about, span in request.pointed:
        if about != "coherence" and findings[about].risk >= DOUBT:
            words = excerpt(sentences, [span, *_held_against(findings[about])])
            second = _examine(request, words, reader)
            if (finding := second.findings()[about]).risk < DOUBT:
                claims = [c for c in claims if c not in findings[about].claims] + [*finding.claims]
                findings[about] = finding
                culprit = second.culprit if about == "culprit" else culprit
    return Opinion(findings, claims, culprit)


def ruling(request: RulingRequest, reader: str, opinion: Opinion | None) -> Ruling:
    case, board = request.case, request.case.board
    if opinion is None:
        if not split(case.story):
            return _unread(board, reader, "invalid", "missing", EMPTY)
        return _unread(board, reader, "open", "doubtful", NOT_ENGLISH)
    findings = opinion.findings
    flaws = sorted((f for f in findings.values() if f.risk >= DOUBT), key=lambda f: -f.risk)
    return Ruling(
        reader=reader,
        verdict="valid" if not flaws else "invalid" if flaws[0].risk >= SURE else "open",
        culprit=opinion.culprit,
        claims=_stated(board, opinion.claims),
        cards={card.id: _card_finding(findings[card.id]) for card in board},
        objections=tuple(
            questions.objection(board, case.story, flaw, sure=flaw.risk >= SURE) for flaw in flaws
        ),
    )


def _examine(request: RulingRequest, sentences: list[Sentence], reader: Reader) -> Examination:
    board = request.case.board
    claims = reader.read(board, sentences)
    for denial in list(values.mismatches(board, sentences, claims)):
        claims.append(replace(denial, confidence=denial.confidence - reader.blind_spot))
    return Examination(request, sentences, claims, reader.blind_spot)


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


def _unread(board: Board, reader: str, verdict: Verdict, status: Status, why: str) -> Ruling:
    objection = Objection("coherence", why, sure=verdict == "invalid")
    cards = {card.id: CardFinding(status) for card in board}
    return Ruling(reader, verdict, None, (), cards, (objection,), notice=why)
