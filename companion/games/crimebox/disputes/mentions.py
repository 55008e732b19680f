"""Whom a few hurried words speak of, when there is no board to look the names up on."""

import re
from collections.abc import Collection
from dataclasses import dataclass
from enum import IntEnum

from companion.games.crimebox.arbiter.cast.neighbours import DETERMINERS, Spot, is_ordinary
from companion.games.crimebox.arbiter.cast.person import Person, given_names
from companion.games.crimebox.rules.cards import TITLES, Card
from companion.games.crimebox.rules.ruling import Span
from companion.text.sentences import FUNCTION_WORDS, frequency, plain_words, split

HE, SHE, THE_VICTIM, IT = "he", "she", "the victim", "it"
_FORMS = {
    HE: re.compile(r"\b(?:he(?=s?\b)|him|his)", re.IGNORECASE),
    SHE: re.compile(r"\b(?:she(?=s?\b)|her)", re.IGNORECASE),
    THE_VICTIM: re.compile(r"\b(?:the )?(?:victim|deceased)", re.IGNORECASE),
    IT: re.compile(
        r"(?<!\bdid )(?<!\bdo )(?<!\bdoes )(?<!\bdone )\bit"
        r"(?! happened)(?!(?: was| is|.?s) (?:\w+ing|dark|late|cold|an accident|(?-i:[A-Z])))",
        re.IGNORECASE,
    ),
}
_ENDING = re.compile(r"s?\b")
_NOT_OWNED = FUNCTION_WORDS - {"only"} | {"down", "away", "back", "dead", "home", "near", "inside"}
_RARE, _UNUSUAL = 3, 70  # uses in a million words
_NO_NAME = re.compile(
    r"(?:no|some|every|any)(?:body|one|thing)|people|police|\w+(?:nt|ed|ing)"
    r"|(?:s?he|they|that|there|who)(?:s|d|re|ve|ll)"
)


class Likeness(IntEnum):
    """How much a word looks like a name."""

    NONE = 0
    WORD = 1  # an everyday word that acts, as Red does in "Red did time"
    RARE = 2  # as Priya is, and as strychnine is
    NAME = 3


@dataclass(frozen=True)
class Name:
    text: str
    span: Span
    likeness: Likeness
    is_introduced: bool  # as in "a fisherman, Peter"

    @property
    def may_be_a_nickname(self) -> bool:
        return not _is_only_a_name(self.text.casefold())


def names_in(words: str, cards: Collection[Card] = ()) -> list[Name]:
    """Each once, but for those that are on these cards or stand for their people."""
    people = [Person.of(card) for card in cards if card.name]
    printed = {w for card in cards for text in (card.text, *card.aka) for w in plain_words(text)}
    found: dict[str, Name] = {}
    for sentence in split(words):
        last = -2
        for at, word in enumerate(sentence.words):
            spot, typed = Spot(sentence.words, at), words[slice(*word.span)]
            name = spot.stem
            if name.endswith("s") and _is_only_a_name(name[:-1]) and name not in given_names():
                name = name[:-1] if frequency(name) <= _RARE else name  # "toms car"
            is_known = any(person.fit(name) for person in people)
            likeness = _likeness(name, spot, has_capital=typed[0].isupper())
            if name in printed or not (likeness or is_known):
                continue
            is_surname, last = at == last + 1 and sentence.words[last].text.isalpha(), at
            if not (is_surname or is_known):
                typed = typed[: len(name)]
                shown = typed.title() if typed.islower() or typed.isupper() else typed
                span = (word.span[0], word.span[0] + len(typed))
                found.setdefault(name, Name(shown, span, likeness, spot.is_introduced))
    return list(found.values())


def _likeness(word: str, spot: Spot, *, has_capital: bool) -> Likeness:
    is_plain = word in FUNCTION_WORDS - {"will"} or word in TITLES or spot.text(-1) in DETERMINERS
    if is_plain or not word.isalpha() or len(word) < 2:
        return Likeness.NONE
    if spot.word.capital:
        is_unusual = frequency(word) < _UNUSUAL and not spot.is_a_place_or_thing
        is_name = word in given_names() or is_unusual
        return Likeness.NAME if is_name else Likeness.WORD if spot.acts else Likeness.NONE
    if _is_only_a_name(word):  # but for the likes of "a dog walker"
        return Likeness.NONE if spot.text(-2) in ("a", "an") else Likeness.NAME
    opens = spot.at == 0
    if word in given_names():
        return Likeness.NAME if spot.acts and (opens or has_capital) else Likeness.NONE
    if spot.text(-2) in DETERMINERS or _NO_NAME.fullmatch(word):
        return Likeness.NONE
    if frequency(word) < _RARE and (spot.acts or opens):
        return Likeness.RARE
    is_somebody = has_capital and spot.acts and not word.endswith("s")
    return Likeness.WORD if is_somebody else Likeness.NONE


def _is_only_a_name(word: str) -> bool:
    return word in given_names() and not is_ordinary(word)


def stand_ins(words: str) -> list[str]:
    """Those of HE, SHE and THE_VICTIM that the words use."""
    return [form for form in (HE, SHE, THE_VICTIM) if first_use(words, form)]


def first_use(words: str, form: str) -> Span | None:
    uses = (use for use in _FORMS[form].finditer(words) if _ENDING.match(words, use.end()))
    return next((use.span() for use in uses), None)


def spelt_out(words: str, span: Span, name: str) -> str:
    """What goes in place of a pronoun: the name, with "'s" if something of theirs follows."""
    pronoun, rest = words[slice(*span)].casefold(), words[span[1] :]
    following = re.match(r" +(\w+)", rest)
    owns = following is not None and following[1].casefold() not in _NOT_OWNED
    if pronoun == "his" or (pronoun == "her" and owns):
        return f"{name}'s"
    return f"{name}'" if rest[:1] in ("s", "S") else name
