"""Names that are nobody's on the board: aliases that the story explains, extras, and riddles."""

import calendar
import re
from collections import Counter
from dataclasses import replace

from companion.games.crimebox.arbiter.cast.neighbours import (
    DETERMINERS,
    Spot,
    is_ordinary,
    stem_and_ending,
)
from companion.games.crimebox.arbiter.cast.person import RARE, Person, given_names, is_full_name
from companion.games.crimebox.rules.cards import TITLES
from companion.text.sentences import Sentence, Word, frequency

_SAME = r"(?:aka|a\.k\.a\.?|i\.e\.?|ie|alias|=|known as|goes by|(?:we |i )?call (?:him|her))"
_CALENDAR = {name.lower() for name in (*calendar.month_name, *calendar.day_name)}
_BEFORE_A_DAY = ("on", "in", "last", "next", "that", "since", "until", "by")
_SYLLABLE = re.compile(r"[^aeiou][aeiou][^aeiou]")
_PET_NAME = re.compile(r"[a-z]{3,}(?<!ly)(?<!ed)(?<!ing)(?<!nt)(?<!s)")
_SUBJECT_FOLLOWS = re.compile(r"|\W+|and|but|so|then|because|cos|that|when|while|after")
_NAME = r"(?P<name>[a-z]+)"
_PERSON = r"@(?P<person>\w+)"
_ALIASES = [
    re.compile(pattern)
    for pattern in (
        rf"{_PERSON} (?:[,(] )?{_SAME} (?:\" )?{_NAME}\b",
        rf"(?<![@\w]){_NAME} (?:[,(] )?(?:{_SAME}|that's|thats) {_PERSON}(?! 's)",
        rf"{_PERSON} (?:\( {_NAME} (?:\)|to))",
        rf"{_PERSON} (?:, )?\" {_NAME} \"",
        rf"(?<![@\w]){_NAME} \( {_PERSON} \)",
    )
]


def _spots(sentences: list[Sentence]) -> list[Spot]:
    return [Spot(s.words, i) for s in sentences for i, w in enumerate(s.words) if not w.person]


def _may_be_a_name(spot: Spot) -> bool:
    stem = spot.stem
    if not stem.isalpha() or stem in TITLES or len(stem) < 2 or spot.text(-1) in DETERMINERS:
        return False
    if spot.is_a_relative:
        return False
    if stem in _CALENDAR and (spot.text(-1) in _BEFORE_A_DAY or not spot.acts):
        return False
    if stem in given_names() and not is_ordinary(stem):
        return True
    return spot.word.capital and frequency(stem) < 70 and not spot.is_a_place_or_thing


def aliases(sentences: list[Sentence]) -> dict[str, str]:
    """The person for each name that the story itself explains, as in "Mac, i.e. Andy"."""
    names = {s.stem for s in _spots(sentences) if _may_be_a_name(s) or not frequency(s.stem)}
    found = {}
    for sentence in sentences:
        text = " ".join(
            f"@{w.person} {w.text}".strip() if w.person else w.text for w in sentence.words
        )
        for match in (match for pattern in _ALIASES for match in pattern.finditer(text)):
            if match["name"] in names:
                found[match["name"]] = match["person"]
    return found


def marked(sentences: list[Sentence], absent: list[Person], known: set[str]) -> list[Sentence]:
    """Marks those who act without being introduced. `absent` are the people never spoken of.

    A name that only one absent person can own is read as theirs, and still asked about unless
    it also sounds like them.
    """
    spots = [spot for spot in _spots(sentences) if spot.stem not in known]
    uses = Counter(spot.stem for spot in spots)
    names = {
        spot.stem
        for spot in spots
        if _may_be_a_name(spot)
        or (
            spot.acts
            and _is_no_word(spot.stem)
            and (uses[spot.stem] > 1 or (absent and not spot.at))
        )
    }
    names |= _pet_names(spots) if absent else set()
    spots = [spot for spot in spots if spot.stem in names]
    first_uses = {spot.stem: spot for spot in reversed(spots)}.values()
    introduced = {spot.stem for spot in first_uses if spot.word.outsider or spot.is_introduced}
    acting = {spot.stem for spot in spots if spot.acts or spot.word.unplaced}
    likely = {
        spot.stem
        for spot in spots
        for person in absent
        if spot.stem in given_names()
        or (spot.stem[0] == person.initials[0] and frequency(spot.stem) < RARE)
    }
    riddles = (acting | likely) - introduced
    guesses = _guesses(riddles, absent)

    def mark(word: Word) -> Word:
        stem, ending = stem_and_ending(word.text)
        if word.person or stem not in riddles:
            return replace(word, outsider=True) if stem in introduced else word
        if person := guesses.get(stem):
            settled = (
                person.resembles(stem)
                and (stem in acting or uses[stem] > 1)
                and not is_full_name(stem)
            )
            pet_name = stem not in given_names()
            return Word(ending, word.span, person.id, unplaced=not settled, pet_name=pet_name)
        return replace(word, unplaced=True)

    return [Sentence(tuple(map(mark, sentence.words))) for sentence in sentences]


def _pet_names(spots: list[Spot]) -> set[str]:
    """Uncommon words that keep acting and never take an article, as in "ginger did it"."""
    acts = Counter(s.stem for s in spots if s.acts and _SUBJECT_FOLLOWS.fullmatch(s.text(-1)))
    things = {spot.stem for spot in spots if spot.text(-1) in DETERMINERS}
    return {
        word
        for word, count in acts.items()
        if count > 1 and word not in things and _PET_NAME.fullmatch(word) and frequency(word) < 70
    }


def _is_no_word(word: str) -> bool:
    """Of three letters, only what can be said aloud: the rest are texting, as "tbh" is."""
    long_enough = len(word) > 3 or bool(_SYLLABLE.fullmatch(word))
    return word.isalpha() and long_enough and not frequency(word) and not word.endswith("nt")


def _guesses(names: set[str], absent: list[Person]) -> dict[str, Person]:
    guesses: dict[str, Person] = {}
    for person in absent:
        alike = [name for name in names if person.resembles(name)]
        if len(alike) == 1 and sum(other.resembles(alike[0]) for other in absent) == 1:
            guesses[alike[0]] = person
    left = [person for person in absent if person not in guesses.values()]
    if len(left) == 1 and len(rest := names - set(guesses)) == 1:
        guesses[rest.pop()] = left[0]
    return guesses
