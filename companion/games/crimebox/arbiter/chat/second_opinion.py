"""Rules with the chat model and an offline reader side by side.

The model's word on a card counts if it says the same on a second look. It then settles the offline
reader's doubts, either way. Where the two flatly disagree, a model that has passed its trial
decides, and with any other the table is asked.
"""

from collections.abc import Collection
from dataclasses import replace

from companion.games.crimebox.arbiter import identities, judge
from companion.games.crimebox.arbiter.chat import points, trust
from companion.games.crimebox.arbiter.chat.reader import Answers, ChatReader
from companion.games.crimebox.arbiter.findings import Examination, Finding
from companion.games.crimebox.arbiter.judge import Opinion
from companion.games.crimebox.rules.cards import PEOPLE
from companion.games.crimebox.rules.ruling import Ruling, Span
from companion.games.crimebox.rules.ruling_request import RulingRequest
from companion.llm import Chat, TokenCounter
from companion.text.sentences import Sentence

NAME = "chat"
ALONE = "Read by the chat model alone, since the offline readers know only English."
# The chance of a flaw that only one of the two sees. Both lie between DOUBT and SURE.
ONLY_CHAT, ONLY_OFFLINE = 0.7, 0.4


def rule_on(
    request: RulingRequest,
    chat: Chat,
    offline: Opinion | None,
    counter: TokenCounter | None = None,
    *,
    proven: bool = False,
) -> Ruling:
    """Raises ChatError if the model fails, or cannot be relied on."""
    sentences = judge.sentences_of(request)
    reader = ChatReader(chat, request, counter)
    answers = reader.first_look()
    trust.check_people(answers, {w.person for s in sentences for w in s.words if w.person})
    if offline:
        trust.check_agreement(answers, offline, proven=proven)
    first = _opinion(request, sentences, answers)
    again = reader.second_look(answers, _disputed(request, first, offline))
    second = _opinion(request, sentences, answers | again)
    unsettled = {
        point.about for point, answer in again.items() if points.is_baseless(point, answer)
    }
    if offline is None:
        doubted = {a: _doubt(second.findings[a], ONLY_CHAT) for a in unsettled}
        alone = replace(second, findings=second.findings | doubted)
        return replace(judge.ruling(request, NAME, alone), notice=ALONE)
    pointed = dict(request.pointed)  # the second look knew more, so it may differ from the first
    unsettled |= {
        about for about in first.findings.keys() - pointed if _differ(first, second, about)
    }
    agreed = _together(second, offline, unsettled, proven=proven)
    return judge.ruling(request, NAME, _asking_who(request, sentences, agreed))


def _opinion(request: RulingRequest, sentences: list[Sentence], answers: Answers) -> Opinion:
    board = request.case.board
    claims = [claim for pair in answers.items() for claim in points.claims(board, *pair)]
    opinion = Opinion.of(Examination(request, sentences, claims, blind_spot=0.0))
    findings, culprit = judge.with_earlier(request, opinion.findings), opinion.culprit
    if request.earlier and "culprit" in findings and _fits(findings["culprit"]):
        culprit = culprit or request.earlier.culprit
    return Opinion(findings, opinion.claims, culprit)


def _asking_who(request: RulingRequest, sentences: list[Sentence], opinion: Opinion) -> Opinion:
    """Somebody whom the model has not found may be behind a name that nobody could place."""
    people = [opinion.findings[person] for person in PEOPLE]
    if request.partial or all(_fits(found) or found.flaw != "missing" for found in people):
        return opinion
    findings = identities.with_questions(request.case.board, sentences, opinion.findings)
    return replace(opinion, findings=findings)


def _differ(one: Opinion, other: Opinion, about: str) -> bool:
    if about == "culprit" and one.culprit != other.culprit:
        return True
    return _fits(one.findings[about]) != _fits(other.findings[about])


def _disputed(
    request: RulingRequest, chat: Opinion, offline: Opinion | None
) -> dict[str, list[Span]]:
    """The cards and topics for a second look, with the words that others have cited on them."""
    disputed: dict[str, list[Span]] = {}
    for about, finding in chat.findings.items():
        if not _fits(finding) or (offline and _differ(chat, offline, about)):
            other = offline.findings[about] if offline else finding
            spans = [span for claim in other.claims for span in claim.spans]
            disputed[about] = spans + [span for topic, span in request.pointed if topic == about]
            if "two_killers" in (finding.flaw, other.flaw):
                disputed.setdefault("culprit", []).extend(spans)
    return disputed


def _together(
    chat: Opinion, offline: Opinion, unsettled: Collection[str], *, proven: bool
) -> Opinion:
    findings, claims, culprit = {}, chat.claims, chat.culprit
    for about, said in chat.findings.items():
        other = offline.findings[about]
        sure = other.status in ("missing", "contradicted")
        if proven and about not in unsettled:
            findings[about] = said
        elif about in unsettled or (_fits(said) and sure):
            stands = about in unsettled and not (proven and _fits(said))
            findings[about] = other if stands else _doubt(other, ONLY_OFFLINE)
            claims = [claim for claim in claims if claim not in said.claims] + [*other.claims]
            culprit = offline.culprit if about == "culprit" else culprit
        else:
            findings[about] = _doubt(said, ONLY_CHAT) if _fits(other) else said
    return Opinion(findings, claims, culprit)


def _fits(finding: Finding) -> bool:
    return finding.status == "explained"


def _doubt(finding: Finding, most: float) -> Finding:
    return replace(finding, risk=min(finding.risk, most))
