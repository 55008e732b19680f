"""The `words` reader: no model, only the cards' own words. It leaves open what it cannot know."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from companion.games.crimebox.arbiter.cast import Cast
from companion.games.crimebox.arbiter.claims import ELSEWHERE, Claim
from companion.games.crimebox.arbiter.values import causes_of_death
from companion.games.crimebox.rules.cards import SCENE, SUSPECTS, UNKNOWN, VICTIM, Board, Card
from companion.games.crimebox.rules.ruling import Span
from companion.text.sentences import FUNCTION_WORDS, Sentence, plain_words
from companion.text.words import is_negated, stem

# Matching words prove little either way, so no guess reaches the certainty that rejects a story.
CLEAR, LIKELY, HINT, FAINT = 0.95, 0.7, 0.55, 0.4

_HEARSAY = re.compile(r"\b(?:lie[sd]?|claim\w*|pretend\w*|told the|think|thought|plan\w*|maybe)\b")
_KILLS = re.compile(r"\b(?:kill(?:ed|s)|murder(?:ed|s)|did it|finished)\b")
_ACCUSES = re.compile(
    r"(?:culprit|killer|murderer) (?:is|was|:) @|\b(?:it's|its|it (?:is|was)|accuse) @"
    r"|@ (?:did it|is guilty|(?:is|was) (?:the|our) (?:culprit|killer|murderer))"
)
_REASON = re.compile(
    r"\b(?:because|bc|cause|cuz|since|motive|reason|revenge|jealous\w*|so that|to stop|to keep"
    r"|to silence|wanted|needed|threaten\w*|found out|about to|going to|gonna|afraid|why)\b|^so\b"
)
_OUTSIDER = re.compile(r"\b(?:stranger|unknown|someone|somebody|clerk|maid|cleaner|passer)")
_LEAVES = r"\b(?:left|leaves|hid|hides|dropped|drops|stashed|planted|put|kept|threw|tossed|sank)\b"
_PLACES = {
    SCENE: re.compile(_LEAVES + r".*\b(?:beside|next to|by|near) (?:the body|the corpse|her|him)"),
    ELSEWHERE: re.compile(_LEAVES + r".*\b(?:in|into) the (?:sea|lake|river|canal|harbou?r|fire)"),
    "home": re.compile(_LEAVES + r".*@ (?:own )?(?:home|house|flat|apartment|place|bedroom)"),
}
_BLAND = {"victim", "victim's", "death", "body", "found", "pair", "bunch", "night", "lot", "show"}


@dataclass(frozen=True)
class _Line:
    span: Span
    text: str  # with "@" for every word that refers to a person
    stems: frozenset[str]
    people: tuple[str, ...]  # one for each "@"

    def person_at(self, offset: int) -> str:
        """Who was last referred to before this offset of the text."""
        count = self.text.count("@", 0, offset)
        return self.people[count - 1] if count else ""


class WordsReader:
    name = "words"
    blind_spot = 0.35

    def read(self, board: Board, sentences: list[Sentence]) -> list[Claim]:
        mentions = Cast(board).mentions(sentences)
        lines = [_line(s, people) for s, people in zip(sentences, mentions, strict=True)]
        claims = [claim for card in board for claim in _card(card, lines)]
        return [*claims, *_killing(lines, claims, board)]


def _line(sentence: Sentence, people: dict[int, str]) -> _Line:
    words = [word.text.replace("@", "at") for word in sentence.words]
    marked = [
        (f"@ {word}" if word in ("her", "him") else "@") if i in people else word
        for i, word in enumerate(words)
    ]
    return _Line(sentence.span, " ".join(marked), _stems(words), tuple(people.values()))


def _stems(words: list[str]) -> frozenset[str]:
    content = (w for w in words if len(w) > 2 and w not in FUNCTION_WORDS and w not in _BLAND)
    return frozenset(map(stem, content))


def _card(card: Card, lines: list[_Line]) -> Iterator[Claim]:
    printed = plain_words(card.text)
    stems = _stems(printed)
    if card.kind == "autopsy" and (causes := causes_of_death(" ".join(printed))):
        yield from _cause(card, causes, lines)
    elif card.kind == "evidence":
        yield from _evidence(card, stems, lines)
    elif card.kind not in ("identity", "lab") and stems:
        line = max(lines, key=lambda line: (len(stems & line.stems), _is_about(card, line)))
        if share := len(stems & line.stems) / len(stems):
            yield _fact(card, line, share)


def _is_about(card: Card, line: _Line) -> bool:
    people = [p for p in line.people if p in (card.about, *card.between)]
    if card.one_way and people and people[0] != card.between[0]:
        return False
    return len(set(people)) == len(card.between) + bool(card.about)


def _fact(card: Card, line: _Line, share: float) -> Claim:
    negative = is_negated(" ".join(plain_words(card.text)))
    plain = is_negated(line.text) == negative and not _HEARSAY.search(line.text)
    confidence = FAINT if share < 0.5 else CLEAR if plain and _is_about(card, line) else HINT
    return Claim("fact", card.id, spans=(line.span,), confidence=confidence)


def _cause(card: Card, causes: set[str], lines: list[_Line]) -> Iterator[Claim]:
    told = [(line, causes_of_death(line.text)) for line in lines]
    if same := [line for line, found in told if found & causes]:
        yield Claim("fact", card.id, spans=(same[-1].span,), confidence=CLEAR)
    elif other := [(min(found), line.span) for line, found in told if found]:
        cause, span = other[-1]
        yield Claim("denial", card.id, cause, (span,), LIKELY)


def _evidence(card: Card, stems: frozenset[str], lines: list[_Line]) -> Iterator[Claim]:
    naming = [line for line in lines if stems & line.stems]
    if not naming:
        return
    best = max(naming, key=lambda line: len(stems & line.stems))
    yield Claim("mention", card.id, spans=(best.span,), confidence=CLEAR)
    for line in naming:
        outsider = [UNKNOWN] if _OUTSIDER.search(line.text) else []
        for n, person in enumerate(dict.fromkeys([*line.people, *outsider])):
            doubted = is_negated(line.text) or (n and person != UNKNOWN)
            yield Claim("contact", card.id, person, (line.span,), LIKELY if doubted else CLEAR)
    for place, pattern in _PLACES.items():
        if match := pattern.search(naming[-1].text):
            area = naming[-1].person_at(match.end()) if place == "home" else place
            yield Claim("whereabouts", card.id, area, (naming[-1].span,), HINT)
            return


def _killing(lines: list[_Line], claims: list[Claim], board: Board) -> Iterator[Claim]:
    autopsies = {card.id for card in board.of_kind("autopsy")}
    told = {c.spans[0]: c.confidence for c in claims if c.kind == "fact" and c.card in autopsies}
    methods = [line for line in lines if line.span in told or causes_of_death(line.text)]
    if methods:
        best = max(methods, key=lambda line: line.span in told)
        yield Claim("method", spans=(best.span,), confidence=CLEAR)
    if reasons := [line for line in lines if _REASON.search(line.text)]:
        best = max(reasons, key=lambda line: VICTIM in line.people)
        yield Claim("motive", spans=(best.span,), confidence=CLEAR)
    if votes := list(_accusations(lines, methods)):
        totals = {s: sum(weight for who, weight, _ in votes if who == s) for s in SUSPECTS}
        culprit = max(SUSPECTS, key=lambda suspect: totals[suspect])
        span = max((weight, span) for who, weight, span in votes if who == culprit)[1]
        alone = totals[culprit] >= 2 and totals[culprit] > 0.7 * sum(totals.values())
        yield Claim("culprit", value=culprit, spans=(span,), confidence=CLEAR if alone else HINT)


def _accusations(lines: list[_Line], methods: list[_Line]) -> Iterator[tuple[str, int, Span]]:
    latest = ""
    for line in lines:
        suspects = [person for person in line.people if person in SUSPECTS]
        latest = suspects[0] if suspects else latest
        if (match := _ACCUSES.search(line.text)) and line.person_at(match.end()) in SUSPECTS:
            yield line.person_at(match.end()), 3, line.span
        elif latest and (line in methods or _KILLS.search(line.text)):
            yield latest, 1 if is_negated(line.text) or not suspects else 2, line.span
