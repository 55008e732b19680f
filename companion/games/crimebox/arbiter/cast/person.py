"""A person on the board, and the names that a table might give them."""

import re
from dataclasses import dataclass
from enum import IntEnum
from functools import cache, cached_property

from nicknames import NickNamer, name_triplets
from rapidfuzz.distance import DamerauLevenshtein

from companion.games.crimebox.rules.cards import TITLES, Card
from companion.text.sentences import frequency, plain_words

PARTICLES = frozenset(
    ("the", "of", "de", "del", "della", "di", "da", "du", "van", "von", "der", "den", "la", "le")
)
_PET_ENDING = re.compile(r"(\w{2,}?)(?:(?<=(\w))\2)?(?:y|ie|ey|i|o|a|s|sy|z|za|ster)")
_Z_FOR_R = re.compile(r"(\w{2,}?)z(?:za)?")  # Gaz for Gary, Shazza for Sharon
RARE = 0.6  # uses in a million words; the dictionary counts many names at less than this
_TOO_COMMON = 70  # uses in a million words, from which a word is never taken for a short form
# Each line holds words for one occupation.
_SAME_JOB = [
    frozenset(line.split())
    for line in """veterinarian vet
    pharmacist chemist druggist pharm
    journalist reporter journo hack newspaperman newspaperwoman
    chef cook
    doctor doc physician surgeon gp medic
    teacher teach schoolteacher schoolmistress schoolmaster
    professor prof lecturer academic
    actress actor thespian starlet diva
    councillor councilor councilwoman councilman politician cllr
    lawyer attorney solicitor barrister
    policeman policewoman cop copper constable
    taxi cab cabbie cabby
    bank banker
    coach trainer boxer
    porter doorman concierge
    bartender barman barmaid barkeep
    priest vicar pastor reverend padre
    psychiatrist psychologist therapist shrink
    writer author novelist
    postman mailman postie
    electrician sparky
    photographer snapper photog
    firefighter fireman
    housekeeper maid cleaner
    accountant bookkeeper""".splitlines()
]
_NOT_A_PERSON = {"taxi", "cab", "bank"}


class Fit(IntEnum):
    """How well a word fits as somebody's name."""

    NONE = 0
    GUESSED = 1  # clipped, given a pet ending, or misspelt
    SHORT_FORM = 2  # a known one, as Peggy is of Margaret
    EXACT = 3


@cache
def _nicknamer() -> NickNamer:
    return NickNamer()


@cache
def given_names() -> frozenset[str]:
    return frozenset(name for pair in name_triplets() for name in (pair.name1, pair.name2))


def is_full_name(word: str) -> bool:
    """Whether this is a name in its own right, and so hardly a form of another."""
    return len(_nicknamer().nicknames_of(word)) > 1 and not word.endswith(("ie", "tty", "lly"))


@dataclass(frozen=True)
class Person:
    id: str
    names: tuple[str, ...]  # the parts of the name, without titles and particles
    aka: tuple[tuple[str, ...], ...]
    pronoun: str
    job: tuple[str, ...]

    @classmethod
    def of(cls, card: Card) -> "Person":
        parts = [word for word in plain_words(card.name) if word[0].isalnum()]
        names = [w for w in parts if len(w) > 1 and w not in TITLES]
        names = names[:1] + [w for w in names[1:-1] if w not in PARTICLES] + names[1:][-1:]
        names = [w for w in names if w != "the"]
        titled = next((TITLES[word] for word in parts if word in TITLES), "")
        aka = tuple(words for name in card.aka if (words := tuple(plain_words(name))))
        job = tuple(word for word in plain_words(card.text) if word[0].isalpha())
        return cls(card.id, tuple(names or parts or [card.id]), aka, card.pronoun or titled, job)

    @cached_property
    def initials(self) -> str:
        return self.names[0][0] + self.names[-1][0]

    @cached_property
    def job_words(self) -> frozenset[str]:
        """The words that can follow "the" to mean this person."""
        same = [words for words in _SAME_JOB if words & set(self.job)]
        return frozenset(self.job[-1:]).union(*same) - _NOT_A_PERSON

    @cached_property
    def _short_forms(self) -> frozenset[str]:
        first = self.names[0]
        longer = {name for name in _nicknamer().canonicals_of(first) if name[0] == first[0]}
        spellings = [first, *(name for name in given_names() if _respelt(first, name))]
        forms = longer.union(*map(_nicknamer().nicknames_of, spellings))
        if self.names[-1].startswith(("mc", "mac")):
            forms.add("mac")
        return frozenset(f for f in forms if frequency(f) < _TOO_COMMON or f in ("will", "may"))

    def fit(self, word: str) -> Fit:
        if word in self.names:
            return Fit.EXACT
        if word in self._short_forms:
            return Fit.SHORT_FORM
        return Fit.GUESSED if word.isalpha() and self._could_be(word) else Fit.NONE

    def _could_be(self, word: str) -> bool:
        first, known, uses = self.names[0], word in given_names(), frequency(word)
        if len(word) < 3:
            return len(word) == 2 and first.startswith(word) and uses < _TOO_COMMON
        if uses > (_TOO_COMMON if known else RARE):
            return False
        if first.startswith(word) or ((known or not uses) and self._has_part(word)):
            return True
        if (clipped := _Z_FOR_R.fullmatch(word)) and first.startswith(clipped[1] + "r"):
            return True
        if is_full_name(word) or (uses > 0.1 and not known and not word.endswith(("y", "i", "ie"))):
            return False
        if pet := _PET_ENDING.fullmatch(word):
            stem = pet[1].replace("z", "s")
            stems = {_stem(form) for form in self._short_forms}
            if (
                stem in stems
                or self._has_part(pet[1])
                or (len(stem) > 1 and pet[2] and first.startswith(stem))
            ):
                return True
        return uses <= (1 if known else 0.1) and any(_misspelt(word, n) for n in self.names)

    def _has_part(self, part: str) -> bool:
        """As Olivia has Liv, and Lindqvist has Lind."""
        return len(part) > 2 and (part in self.names[0] or self.names[-1].startswith(part))

    def resembles(self, word: str) -> bool:
        """Whether a name that fits nobody could yet be a pet name of this person's."""
        if len(word) > 3 and "".join(self.job).startswith(word):  # Locks, the locksmith
            return True
        runs = {word[i : i + 3] for i in range(len(word) - 2)}
        return word[0] == self.names[0][0] or any(r in name for r in runs for name in self.names)


def _stem(name: str) -> str:
    pet = _PET_ENDING.fullmatch(name)
    return (pet[1] if pet else name).replace("z", "s")


def _respelt(name: str, other: str) -> bool:
    """As Susanna is of Susannah."""
    return len(name) > 5 and name[:4] == other[:4] and DamerauLevenshtein.distance(name, other) == 1


def _misspelt(word: str, name: str) -> bool:
    if len(word) < 4 or len(name) < 4 or word[0] != name[0]:
        return False
    return DamerauLevenshtein.distance(word, name) <= (2 if len(name) >= 8 else 1)
