"""Holds claims against the cards. This is the only place where a flaw is decided."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from companion.games.crimebox.arbiter.cast import Cast
from companion.games.crimebox.arbiter.claims import Claim, ClaimKind
from companion.games.crimebox.rules.cards import PEOPLE, SUSPECTS, VICTIM, Board, Card
from companion.games.crimebox.rules.ruling import Status
from companion.games.crimebox.rules.ruling_request import RulingRequest
from companion.text.sentences import FUNCTION_WORDS, Sentence, plain_words
from companion.text.words import stem

DOUBT = 0.28  # from this chance of a flaw, the arbiter asks
SURE = 0.8  # from this chance, it rules against the story

NEARLY_SURE = SURE - 0.01

Flaw = Literal[
    "missing",
    "idle",
    "rootless",
    "unplaced",
    "contradicted",
    "two_killers",
    "wrong_suspect",
    "list",
]
_ACTS: tuple[ClaimKind, ...] = ("culprit", "contact", "whereabouts")
_HINTED = 0.7  # that a stray word of somebody's occupation means them
_SILENCES: tuple[Flaw, ...] = ("missing", "idle", "rootless", "unplaced")


@dataclass(frozen=True)
class Finding:
    about: str  # a card id, or one of WHOLE_STORY
    risk: float  # the chance that the story has this flaw
    flaw: Flaw  # what the flaw would be
    claims: tuple[Claim, ...] = ()  # what the finding rests on

    @property
    def is_silence(self) -> bool:
        """Whether the flaw is in what the story leaves unsaid."""
        return self.flaw in _SILENCES

    @property
    def status(self) -> Status:
        if self.risk < DOUBT:
            return "explained"
        if self.risk < SURE:
            return "doubtful"
        return "missing" if self.is_silence else "contradicted"


class Examination:
    """One story's claims, ready to be held against its board."""

    def __init__(
        self,
        request: RulingRequest,
        sentences: list[Sentence],
        claims: list[Claim],
        blind_spot: float,
    ) -> None:
        self._request, self._board = request, request.case.board
        self._sentences, self._blind_spot = sentences, blind_spot
        self.claims = [*claims, *_people(self._board, sentences)]
        self._by_subject: dict[tuple[ClaimKind, str], list[Claim]] = defaultdict(list)
        for claim in sorted(self.claims, key=lambda claim: -claim.confidence):
            self._by_subject[claim.kind, claim.card].append(claim)

    def findings(self) -> dict[str, Finding]:
        found = [*map(self._card, self._board)]
        if not self._request.partial:
            motive = self._weigh("motive", self._told("motive"), [])
            found += [
                self._killer(),
                self._or_hollow(motive, "rootless", self._told("rootless")),
                self._weigh("method", self._told("method"), []),
                self._coherence(found),
            ]
        return {finding.about: finding for finding in found}

    @property
    def culprit(self) -> str | None:
        accused = [claim for claim in self._told("culprit") if claim.confidence >= 0.5]
        return accused[0].value if len(accused) == 1 else None

    def _told(self, kind: ClaimKind, card: str = "", value: str | None = None) -> list[Claim]:
        """The surest first."""
        return [c for c in self._by_subject[kind, card] if value is None or c.value == value]

    def _card(self, card: Card) -> Finding:
        against = self._told("denial", card.id)
        match card.kind:
            case "identity":
                parts = self._parts(card.id)
                seen = any(claim.confidence >= 0.5 for claim in parts)
                return self._weigh(card.id, parts, against if seen else [])
            case "evidence":
                against += [c for c in self._told("whereabouts", card.id) if c.value != card.at]
                finding = self._weigh(card.id, self._told("mention", card.id), against)
                return self._or_hollow(finding, "idle", self._told("only_named", card.id))
            case "lab":
                against += self._told("no_contact", card.on, card.of)
                return self._weigh(card.id, self._told("contact", card.on, card.of), against)
            case _:
                return self._weigh(card.id, self._told("fact", card.id), against)

    def _parts(self, person: str) -> list[Claim]:
        """A person has a part if they are named, or if a claim involves them."""
        named = self._told("mention", person)
        if named and named[0].confidence > _HINTED:
            return named
        own = {c.id for c in self._board if person in (c.about, *c.between)}
        own |= {c.id for c in self._board.of_kind("autopsy") if person == VICTIM}
        involved = [c for c in self.claims if c.kind == "fact" and c.card in own]
        acts = [c for c in self.claims if c.value == person and c.kind in _ACTS]
        return [*named, *involved, *acts]

    def _or_hollow(self, finding: Finding, flaw: Flaw, claims: list[Claim]) -> Finding:
        """A thing that is told may still do no work: an idle object, or a motive with no root."""
        if self._request.partial or not claims or claims[0].confidence <= finding.risk:
            return finding
        return Finding(finding.about, claims[0].confidence, flaw, (claims[0],))

    def _weigh(self, about: str, support: Iterable[Claim], against: Iterable[Claim]) -> Finding:
        best, worst = (
            max(claims, key=lambda claim: claim.confidence, default=None)
            for claims in (support, against)
        )
        if self._request.partial:  # silence is no flaw, and a passing mention marks nothing
            unsaid, best = 0.0, best if best and best.confidence >= SURE else None
        else:
            unsaid = 1 - (best.confidence if best else self._blind_spot)
        risk = max(unsaid, worst.confidence if worst else 0.0)
        if worst and risk >= DOUBT and worst.confidence >= risk / 2:
            return Finding(about, risk, "contradicted", (worst,))
        return Finding(about, risk, "missing", (best,) if best else ())

    def _killer(self) -> Finding:
        if not any(self._parts(suspect) for suspect in SUSPECTS):
            return Finding("culprit", 1.0, "missing")
        accused, named = self._request.accused, self._told("culprit")
        if accused and self.culprit not in (accused, None):
            risk = named[0].confidence - self._blind_spot
            return Finding("culprit", max(risk, DOUBT), "wrong_suspect", (named[0],))
        return self._weigh("culprit", self._told("culprit", value=accused or None), [])

    def _coherence(self, cards: list[Finding]) -> Finding:
        if is_list(self._board, self._sentences):
            return Finding("coherence", 1.0, "list")
        options = [Finding("coherence", 0.0, "contradicted")]
        if len(accused := self._told("culprit")) > 1:
            together = accused[0].spans[:1] == accused[1].spans[:1]  # so maybe accomplices
            risk = min(accused[1].confidence, NEARLY_SURE if together else 1.0)
            options.append(Finding("coherence", risk, "two_killers", tuple(accused[:2])))
        raised = {c.spans[:1] for f in cards if f.status == "contradicted" for c in f.claims}
        for claim in self._told("incoherence"):
            if claim.spans[:1] not in raised:  # the same words, already held against a card
                options.append(Finding("coherence", claim.confidence, "contradicted", (claim,)))
        return max(options, key=lambda f: (f.flaw == "two_killers" and f.risk >= SURE, f.risk))


def _people(board: Board, sentences: list[Sentence]) -> list[Claim]:
    """Where each person is first named, or called by their occupation."""
    cast, first = Cast(board), dict[str, Claim]()
    for sentence, named in zip(sentences, cast.mentions(sentences, pronouns=False), strict=True):
        for i, person in named.items():
            first.setdefault(person, Claim("mention", person, spans=(sentence.words[i].span,)))
    for sentence in sentences if len(first) < len(PEOPLE) else ():
        for i, person in cast.hints(sentence).items():
            first.setdefault(
                person, Claim("mention", person, "", (sentence.words[i].span,), _HINTED)
            )
    return [claim for _, claim in sorted(first.items())]


def is_list(board: Board, sentences: list[Sentence]) -> bool:
    """Whether the story adds next to nothing to the words of the cards."""
    printed = {stem(w) for card in board for w in plain_words(board.describe(card))} | {"print"}
    words = [w.text for s in sentences for w in s.words if w.text.isalpha() and not w.person]
    stems = {stem(word) for word in words if word not in FUNCTION_WORDS}
    grammar = sum(word in FUNCTION_WORDS for word in words) / max(len(words), 1)
    copied, added = len(stems & printed), len(stems - printed)
    return copied >= 10 and added < copied * (0.7 if grammar < 0.25 else 0.15)
