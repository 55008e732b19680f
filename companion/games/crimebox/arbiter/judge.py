"""Makes the ruling: reads the story, examines the claims, and words the objections."""

from dataclasses import dataclass, replace

from companion.games.crimebox.arbiter import hedges, identities, questions, ruled_out, values
from companion.games.crimebox.arbiter.cast import Cast
from companion.games.crimebox.arbiter.claims import Claim, Reader, TooMuchToRead
from companion.games.crimebox.arbiter.findings import DOUBT, SURE, Examination, Finding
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
from companion.text.sentences import Sentence, excerpt, is_english, split, with_questions

MOST_REREAD, LONGEST_REREAD = 2, 150  # pointed passages in one ruling, and words in one of them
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


def sentences_of(request: RulingRequest) -> list[Sentence]:
    """The story with its people marked, and each added answer with its question."""
    sentences = Cast(request.case.board, request.outsiders).read(request.case.story)
    return with_questions(sentences, [(a.about, a.span) for a in request.answered if a.span])


def opinion(request: RulingRequest, reader: Reader) -> Opinion | None:
    """None if the story is empty, or not in English. Raises TooMuchToRead."""
    sentences = sentences_of(request)
    if not sentences or not is_english(sentences):
        return None
    examination = _examine(request, sentences, reader)
    findings = with_earlier(request, examination.findings())
    claims, culprit = examination.claims, examination.culprit
    pointed = [(a, s) for a, s in request.pointed if a != "coherence" and findings[a].risk >= DOUBT]
    for about, span in pointed[-MOST_REREAD:]:
        words = excerpt(sentences, [span, *_held_against(findings[about])])
        if sum(len(sentence.words) for sentence in words) > LONGEST_REREAD:
            continue
        second = _examine(request, with_questions(words, [(about, span)]), reader)
        if (finding := second.findings()[about]).risk < DOUBT:
            claims = [c for c in claims if c not in findings[about].claims] + [*finding.claims]
            findings[about] = finding
            culprit = second.culprit if about == "culprit" else culprit
    if not request.partial:
        findings = identities.with_questions(request.case.board, sentences, findings)
    if request.earlier and findings.get("culprit") and findings["culprit"].risk < DOUBT:
        culprit = culprit or request.earlier.culprit
    return Opinion(findings, claims, culprit)


def with_earlier(request: RulingRequest, findings: dict[str, Finding]) -> dict[str, Finding]:
    """What was settled before an answer stays settled, unless an answer's words go against it."""
    if (earlier := request.earlier) is None:
        return findings
    answers = [answer.span for answer in request.answered if answer.span]
    settled = findings.keys() - {objection.about for objection in earlier.objections}
    findings = dict(findings)
    for about in settled:
        against = _held_against(findings[about], most=1)
        if findings[about].risk >= DOUBT and not any(
            start <= span[0] < end for span in against for start, end in answers
        ):
            spans = earlier.cards[about].spans if about in earlier.cards else ()
            findings[about] = Finding(about, 0.0, "missing", (Claim("fact", about, spans=spans),))
    return findings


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


def refusal(request: RulingRequest, reader: str, cause: TooMuchToRead) -> Ruling:
    why = f"This case was not read, because {cause}. Shorten it, or let the table judge it."
    return _unread(request.case.board, reader, "open", "doubtful", why)


def _examine(request: RulingRequest, sentences: list[Sentence], reader: Reader) -> Examination:
    board = request.case.board
    claims = reader.read(board, sentences)
    if not request.partial and reader.blind_spot == 0:  # word matching is never that sure
        claims = hedges.heard(board, sentences, claims)
    for denial in (
        *values.mismatches(board, sentences, claims),
        *ruled_out.denials(board, sentences, claims),
    ):
        claims.append(replace(denial, confidence=denial.confidence - reader.blind_spot))
    return Examination(request, sentences, claims, reader.blind_spot)


def _held_against(finding: Finding, most: int | None = None) -> list[Span]:
    """Pointing elsewhere does not unsay a contradiction, so its words are read again too."""
    return [] if finding.is_silence else [s for c in finding.claims for s in c.spans[:most]]


def _card_finding(finding: Finding) -> CardFinding:
    heard = [claim for claim in finding.claims if claim.confidence >= DOUBT]
    spans = (
        ()
        if finding.status == "missing" and finding.flaw == "missing"
        else [s for claim in heard for s in claim.spans]
    )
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
