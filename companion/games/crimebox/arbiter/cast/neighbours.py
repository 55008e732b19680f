"""Tells from its neighbours whether a word is used as a name: Will or will, A or a."""

from collections.abc import Sequence
from dataclasses import dataclass

from companion.text.sentences import FUNCTION_WORDS, Word, frequency


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


DETERMINERS = _words("a an the his my their your its this no some our every another")
_SUBJECTS = _words("i you he she it we they who u")
_BEFORE_A_VERB = _words("to would could will might didn't didnt doesn't gonna wanna can't cant")
_OBJECTS = _words("a an the his her him them their it me my us some")
_AFTER_A_MODAL = _words("be have not never you i get go see find tell say do take make come")
_VERBS = _words(
    """is was has had did does can can't cant cannot couldn't couldnt didn't didnt doesn't doesnt
    isn't wasn't wasnt won't would could who whos who's never then just also once got gave took
    went came saw met left found knew told said ran hit shot put kept paid sent stole threw drove
    lent lost made brought bought caught hid held wore wrote heard fell broke sold thought sat
    stood let won owes owed swore spent felt drank cut set tore rang beat"""
)
_LABELLED = _words("plan exhibit room vitamin type grade block level platform gate row flat option")
_KIN = _words(
    """brother sister son daughter mother father mum mom dad uncle aunt cousin nephew niece
    grandson granddaughter grandmother grandfather sis bro nan gran granny grandma grandpa hubby"""
)
_NAMING = _words("called named")
_OF_A_PLACE = _words("in into from at near via")
_JOURNEYS = _words(
    """ticket tickets flight flights single trip train plane ferry bus way off fly flies flew flying
    move moves moved moving flee flees fled escape escapes escaped emigrate emigrated"""
)
_MEASURES = _words("bottle bottles glass glasses pint can cans pack packet box tin case crate")


def stem_and_ending(text: str) -> tuple[str, str]:
    """A word without its "'s", "'d" or "'ll", and that ending."""
    if text.endswith(("'s", "'d", "'ll")):
        cut = text.rindex("'")
        return text[:cut], text[cut:]
    return text, ""


def is_ordinary(word: str) -> bool:
    """Whether a name is also an everyday word. The dictionary counts Mike, but knows no "miked"."""
    if len(word) < 3 or frequency(word) > 12:
        return len(word) == 1 or frequency(word) > 3
    forms = (word + "s", word + "d", word + "ed", word + word[-1] + "ed")
    return frequency(word) > 1 and any(frequency(form) > 0.6 for form in forms)


@dataclass(frozen=True)
class Spot:
    """One word of a sentence, among the others."""

    words: Sequence[Word]
    at: int

    def text(self, offset: int = 0) -> str:
        index = self.at + offset
        return self.words[index].text if 0 <= index < len(self.words) else ""

    @property
    def word(self) -> Word:
        return self.words[self.at]

    @property
    def stem(self) -> str:
        return stem_and_ending(self.word.text)[0]

    @property
    def acts(self) -> bool:
        """Whether it owns something, or a verb follows it."""
        if self.text(-1) in DETERMINERS | _SUBJECTS:
            return False
        after = self.text(2 if self.text(1) == "." else 1)
        return self.stem != self.word.text or after in ("(", "=") or _is_verb(after)

    @property
    def is_plain_word(self) -> bool:
        """Whether an everyday word is clearly no name here."""
        before, after = self.text(-1), self.text(1)
        if self.word.capital:
            return before in _LABELLED or (before in DETERMINERS and len(self.stem) > 1)
        if before in DETERMINERS | _SUBJECTS | _LABELLED:
            return True
        if self.stem in FUNCTION_WORDS or self.stem == "may":
            owned = before in ("her", "new", "last") or before.endswith("'s")
            return owned or after in _AFTER_A_MODAL
        return before in _BEFORE_A_VERB and after in _OBJECTS

    @property
    def is_introduced(self) -> bool:
        """Whether the story says who this is: "a fisherman, Peter", "Dave the barman"."""
        before = [self.text(-n) for n in range(1, 6)]
        if before[0] in _NAMING or before[0] in _KIN:
            return True
        if before[0] == "," and (before[1] in _KIN or {"a", "an", "some"} & {*before[2:]}):
            return True
        if before[0].isalpha() and before[0] not in FUNCTION_WORDS and not _is_verb(before[0]):
            owners = ("a", "an", "the", "his", "her", "their", "some")
            if before[1] in owners or before[1].endswith("'s"):
                return True
        after = [self.text(n) for n in range(1, 4)]
        if after[0].isalpha() and not frequency(after[0]):  # a surname
            after = after[1:]
        return after[0] in (",", "(") and after[1] in ("a", "an", "some")

    @property
    def is_a_relative(self) -> bool:
        """As in "her sis", which says who is meant."""
        return self.stem in _KIN and (self.text(-1) == "her" or self.text(-1).endswith("'s"))

    @property
    def is_a_place_or_thing(self) -> bool:
        """As in "near Leeds", "a flight to Bali", "Tom's Nikon" and "a bottle of Bell's"."""
        before, earlier = self.text(-1), self.text(-2)
        if before.endswith("'s") or (before == "of" and earlier in _MEASURES):
            return True
        goes_there = before == "to" and earlier in _JOURNEYS
        return (before in _OF_A_PLACE or goes_there) and self.stem == self.word.text


def _is_verb(word: str) -> bool:
    if word in _VERBS or (word.endswith("ed") and len(word) > 4):
        return True
    if not word.endswith("s") or word in FUNCTION_WORDS or len(word) < 4:
        return False
    stems = (word[:-1], word[:-2], word[:-1] + word[-2])
    return any(frequency(stem + "ing") > 0.3 for stem in stems)
