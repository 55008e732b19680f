"""Asks "Who is Peggy?" where a ruling hangs on a name that could not be placed."""

from dataclasses import replace

from companion.games.crimebox.arbiter.claims import Claim
from companion.games.crimebox.arbiter.findings import DOUBT, NEARLY_SURE, Finding
from companion.games.crimebox.rules.cards import PEOPLE, SUSPECTS, VICTIM, Board, Card
from companion.text.sentences import Sentence, Word

_SCENE_TOPICS = ("motive", "method", "coherence")


def with_questions(
    board: Board, sentences: list[Sentence], findings: dict[str, Finding]
) -> dict[str, Finding]:
    """No flaw that such a name could mend stays sure. The question takes an identity's place."""
    riddles: dict[str, list[tuple[Word, Sentence]]] = {}
    for sentence in sentences:
        for word in sentence.words:
            if word.unplaced:
                name = word.person or word.text.partition("'")[0]
                riddles.setdefault(name, []).append((word, sentence))
    findings = dict(findings)
    guessed = {name for name in riddles if name in PEOPLE}
    unseen = [p for p in (*SUSPECTS, VICTIM) if p in guessed or _is_unseen(findings[p])]
    for uses in riddles.values():
        word, spans = uses[0][0], {sentence.span for _, sentence in uses}
        hanging = [
            finding
            for finding in findings.values()
            if finding.risk >= DOUBT
            and finding.flaw not in ("unplaced", "idle", "list")
            and (
                any(spans & {*claim.spans[:1]} for claim in finding.claims)
                or {*unseen} & {*_people(board, finding.about)}
                or (unseen and finding.about in _SCENE_TOPICS and finding.flaw == "missing")
            )
        ]
        if not hanging and (not word.person or _is_borne_out(board, word, findings)):
            continue
        for finding in hanging:
            findings[finding.about] = replace(finding, risk=min(finding.risk, NEARLY_SURE - 0.01))
        involved = [person for finding in hanging for person in _people(board, finding.about)]
        others = [p for p in (*unseen, *involved, *SUSPECTS) if p not in guessed]
        free = [p for p in (word.person, *others) if p and findings[p].flaw != "unplaced"]
        if free and findings[free[0]].risk < NEARLY_SURE:
            claim = Claim("mention", free[0], spans=(word.span,))
            findings[free[0]] = Finding(free[0], NEARLY_SURE, "unplaced", (claim,))
    return findings


def _is_borne_out(board: Board, guess: Word, findings: dict[str, Finding]) -> bool:
    """Whether every card fits the guess, one about that person among them, as "Sarge" fits an
    ex-soldier. An ordinary given name may still be a stranger's."""
    has_a_card = any(guess.person in (card.about, *card.between) for card in board)
    fits = all(finding.risk < DOUBT or finding.flaw == "unplaced" for finding in findings.values())
    return guess.pet_name and has_a_card and fits


def _is_unseen(finding: Finding) -> bool:
    return finding.flaw == "missing" and finding.risk >= DOUBT


def _people(board: Board, about: str) -> list[str]:
    if about == "culprit":
        return list(PEOPLE)
    card: Card | None = board.get(about)
    named = (card.id, card.about, card.of, card.at, *card.between) if card else ()
    return [person for person in named if person in PEOPLE]
