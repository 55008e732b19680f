"""Holds a model's account against the dossier, by word matching. In doubt it finds fault."""

# ruff: noqa: RUF001 - models write curly apostrophes and dashes

import re
from collections.abc import Iterator
from dataclasses import dataclass

from companion.recap.dossier import Dossier, Fact, Person
from companion.text.english import COARSE
from companion.text.sentences import whole_spans
from companion.text.words import is_negated

UNFIT = "was not fit for a family table"

_TITLED = re.compile(
    r"\b(?:Mrs?|Ms|Miss|Dr|Detective|Inspector|Sergeant|Officer|Constable|Judge)\.? ([A-Z][a-z]+)"
)
_FULL_NAME = re.compile(r"(?<=[a-z,] )([A-Z][a-z]+) ([A-Z][a-z]+)")
_NOT_NAMES = {
    "Inspector", "Sergeant", "Constable", "Chief", "Detective", "Street", "Road", "Lane", "Avenue",
    "Court", "Crown", "Hall", "Yard", "Evening", "Honour", "Exhibit",
}  # fmt: skip

# Names are replaced with marks, so that a player called "Not Guilty" says nothing.
_MARK = r"⟦\d+⟧"
_GROUP = re.compile(rf"{_MARK}(?:(?:, {_MARK})+,? and {_MARK}| and {_MARK})?(?!['’]s)")
_CLAUSE_END = re.compile(r"[,;:—–]|\b(?:but|while|whereas|until|though|although|yet)\b")
_HEDGE = re.compile(
    r"\b(?:theor(?:y|ies|ised|ized)|claim\w*|accus(?:es|ing)|argu\w+|alleg\w+|insist\w+|suspected"
    r"|blam\w+|thought|believ\w+|guess\w*|wrongly|whether|if|might|may|could|one of|either|charg\w+"
    r"|prosecution (?:said|told)|hop\w+)\b|(?<!the )\baccused\b|\?"
)
_A_VOTE = re.compile(
    rf"(?:{_MARK}|\b(?:one|two|three|four|other))(?: jurors?)? "
    r"(?:had |also )?(?:vot\w+|said|plead\w+) \W?(?:not )?guilty"
)


@dataclass(frozen=True)
class _Statement:
    names: frozenset[str]  # of whom it is said
    hedged: bool  # told as somebody's theory


def is_coarse(text: str, dossier: Dossier) -> bool:
    return bool(COARSE.search(_marked(text, _names(dossier))))


def fault(text: str, dossier: Dossier) -> str:
    """What is wrong with an account, to follow "The chat model's recap", or nothing."""
    names = _names(dossier)
    marked = _marked(text, names)
    if COARSE.search(marked):
        return UNFIT
    if _has_stranger(marked, dossier):
        return "named somebody who was not in the game"
    named = {names[int(n)] for n in re.findall(r"⟦(\d+)⟧", marked)}
    if not named or not all(named.intersection(person) for person in dossier.needed):
        return "left out somebody who matters"
    spans = whole_spans(re.sub("[⟦⟧]", "x", marked))  # so that a mark passes for a word
    told = [_A_VOTE.sub("", marked[start:end].lower()) for start, end in spans]
    return next((f.fault for f in dossier.facts if not _is_right(f, told, names)), "")


def _names(dossier: Dossier) -> list[str]:
    return sorted(_all(dossier.cast), key=lambda name: (-len(name), name))


def _all(people: tuple[Person, ...]) -> set[str]:
    return {name for person in people for name in person}


def _marked(text: str, names: list[str]) -> str:
    """A name counts as typed, with a capital at the start of a sentence, or in capitals."""
    forms = {form: n for n, name in enumerate(names) for form in (name.upper(), name.capitalize())}
    forms |= {name: n for n, name in enumerate(names)}
    found = "|".join([*map(re.escape, forms), "⟦"])
    return re.sub(
        rf"(?<!\w)(?:{found})(?!\w)|⟦", lambda m: f"⟦{forms[m[0]]}⟧" if m[0] in forms else "", text
    )


def _has_stranger(marked: str, dossier: Dossier) -> bool:
    given = " ".join(f"{note.text} {note.words}" for note in dossier.notes)
    known = {*re.findall(r"\w+", given), *_NOT_NAMES}
    words = set(re.findall(r"\w+", marked))
    return (
        bool(words.intersection(dossier.strangers) - known)
        or any(name not in known for name in _TITLED.findall(marked))
        or any(known.isdisjoint(pair) for pair in _FULL_NAME.findall(marked))
    )


def _is_right(fact: Fact, told: list[str], names: list[str]) -> bool:
    right, wrong = _all(fact.people), _all(fact.others)
    said = [s for sentence in told for s in _statements(sentence, fact.cue, names, right | wrong)]
    firm = [statement for statement in said if not statement.hedged]
    if not right and not wrong:
        return bool(said) if fact.holds else not firm
    if any(statement.names - right for statement in firm):
        return False
    credited = {name for statement in said for name in statement.names}
    return not fact.holds or all(credited.intersection(person) for person in fact.people)


def _statements(sentence: str, cue: str, names: list[str], among: set[str]) -> Iterator[_Statement]:
    """Each undenied use of the cue, taken to be about the nearest names, in its clause if any."""
    groups = [
        (group, people)
        for group in _GROUP.finditer(sentence)
        if (people := frozenset(names[int(n)] for n in re.findall(r"\d+", group[0])) & among)
    ]
    for hit in re.finditer(rf"\b(?:{cue})\b", sentence):
        if is_negated(_CLAUSE_END.split(sentence[: hit.start()])[-1]):
            continue
        nearest = min(groups, key=lambda g: _distance(sentence, hit, g[0]), default=None)
        yield _Statement(nearest[1] if nearest else frozenset(), bool(_HEDGE.search(sentence)))


def _distance(sentence: str, a: re.Match[str], b: re.Match[str]) -> tuple[bool, int]:
    between = sentence[min(a.end(), b.end()) : max(a.start(), b.start())]
    return bool(_CLAUSE_END.search(between)), len(between.split())
