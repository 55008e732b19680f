"""A text as lines in one plain spelling, with the people in them marked."""

from collections.abc import Iterator
from dataclasses import dataclass
from difflib import get_close_matches
from functools import lru_cache

from companion.games.crimebox.rules.cards import PEOPLE, TITLES, VICTIM, Board
from companion.games.crimebox.talk import lexicon
from companion.text.sentences import FUNCTION_WORDS, Word, frequency, plain_words, split
from companion.text.words import stem

_EVERYDAY = 100  # times in a million words; a name as common as this needs its capital
_SUBJECTS, _OBJECTS = {"he": "he", "she": "she", "his": "he"}, {"him": "he", "her": "she"}
_ACCUSED = {"client", "defendant"}
_MARKS = ("ACCUSED", "VICTIM", "OTHER")


@dataclass(frozen=True)
class Line:
    typed: str
    text: str  # with ACCUSED, VICTIM or OTHER for each word that stands for a person
    people: tuple[str, ...]  # one for each of those

    @property
    def meanings(self) -> frozenset[str]:
        """The stems of the words that say something."""
        return _meanings(self.text)

    def part(self, start: int, end: int | None = None) -> "Line":
        """Between these offsets of `text`."""
        before, text = _count_people(self.text[:start]), self.text[start:end].strip()
        return Line(self.typed, text, self.people[before : before + _count_people(text)])


def _count_people(text: str) -> int:
    return sum(word in _MARKS for word in text.split())


@lru_cache(4096)
def _meanings(text: str) -> frozenset[str]:
    same, empty = lexicon.replacements("meanings"), lexicon.words("empty")
    words = (word for word in text.split() if len(word) > 2 and word[0].isalnum())
    return frozenset(
        stem(same.get(word, word))
        for word in words
        if word not in FUNCTION_WORDS and word not in empty and word not in _MARKS
    )


def meanings(lines: tuple[Line, ...]) -> frozenset[str]:
    return frozenset().union(*(line.meanings for line in lines))


@lru_cache(1024)
def read(board: Board, text: str, accused: str = "") -> tuple[Line, ...]:
    """A "he" or "she" whom the text has not named is the accused, if that fits."""
    reader = _Reader(board, accused)
    return tuple(reader.line(text, sentence.words) for sentence in split(text))


class _Reader:
    def __init__(self, board: Board, accused: str) -> None:
        self._board, self._accused = board, accused
        parts = [(word, p) for p in PEOPLE for word in plain_words(board[p].name)]
        names = [(word, p) for word, p in parts if len(word) > 1 and word not in TITLES]
        self._names = {w: p for w, p in names if {q for v, q in names if v == w} == {p}}
        self._jobs = {p: plain_words(board[p].text) for p in PEOPLE if board[p].text}
        printed = {word for card in board for word in plain_words(card.text) if len(word) > 3}
        self._expected = sorted({*printed, *self._names, *lexicon.words("expected")})
        self._subjects: list[str] = []  # of the lines so far, the latest first
        self._named: list[str] = []

    def line(self, text: str, words: tuple[Word, ...]) -> Line:
        spelt = [w for word in words for w in self._spelt(word.text, text[word.span[0]].isupper())]
        out: list[str] = []
        people: list[str] = []
        for n, word in enumerate(spelt):
            following = spelt[n + 1] if n + 1 < len(spelt) else "."
            owns = word == "his" or (word == "her" and _may_be_owned(following))
            person = self._by_name(word, out) or self._by_pronoun(word, people, owns=owns)
            if not person:
                out.append(word)
            elif not (word in PEOPLE and people[-1:] == [person] and out[-1] in _MARKS):
                mark = "ACCUSED" if person == self._accused else "OTHER"
                out += ["VICTIM" if person == VICTIM else mark, *(["'s"] if owns else [])]
                people.append(person)
                self._named.insert(0, person)
        self._subjects[:0] = people[:1]
        return Line(text[words[0].span[0] : words[-1].span[1]], " ".join(out), tuple(people))

    def _spelt(self, word: str, capital: bool) -> Iterator[str]:
        """The word in full and without its slip. A name becomes its bearer's id."""
        if usual := lexicon.replacements("spellings").get(word):
            yield from usual.split()
        elif word.endswith("n't"):
            yield from (word[:-3], "not")
        elif word.endswith("'s"):
            yield from (*self._spelt(word[:-2], capital), "'s")
        elif word in self._names:
            yield self._names[word] if capital or not _is_everyday(word) else word
        elif word[-1] == "s" and word[:-1] in (*self._names, *_ACCUSED) and frequency(word) < 3:
            yield from (*self._spelt(word[:-1], capital), "'s")
        elif len(word) > 2 and frequency(word) < 2 and (short := self._short_for(word)):
            yield short
        elif len(word) > 3 and word.isalpha() and not frequency(word):
            [word, *_] = get_close_matches(word, self._expected, 1, 0.8) or [word]
            yield self._names.get(word, word)
        else:
            yield word

    def _short_for(self, word: str) -> str:
        return next((p for name, p in self._names.items() if name.startswith(word)), "")

    def _by_name(self, word: str, before: list[str]) -> str:
        """Takes from `before` the words that belong to the name, as in "my client"."""
        if word in PEOPLE:
            person = word
        elif word in _ACCUSED or (word == "accused" and before[-1:] == ["the"]):
            person = self._accused
        elif word in ("deceased", "vic"):
            person = VICTIM
        else:
            return self._by_job(word, before)
        if person and before[-1:] and before[-1] in ("my", "your", "our", "the", *TITLES):
            before.pop()
        return person

    def _by_job(self, word: str, before: list[str]) -> str:
        for person, job in self._jobs.items():
            if word == job[-1]:
                start = len(before) - sum(part in job for part in before[-len(job) :])
                if start and before[start - 1] in ("the", "our", "that", "this"):
                    del before[start - 1 :]
                    return person
        return ""

    def _by_pronoun(self, word: str, in_line: list[str], *, owns: bool) -> str:
        if not (pronoun := _SUBJECTS.get(word) or _OBJECTS.get(word)):
            return ""
        if word in _SUBJECTS or owns:
            likely = [*in_line[:1], *self._subjects[:1], *self._named, self._accused, *PEOPLE]
        else:
            others = (*in_line[::-1], *self._named[:2], *((VICTIM,) if in_line else ()))
            likely = [p for p in (*others, self._accused, *PEOPLE) if p not in in_line[-1:]]
        return next((p for p in likely if p and self._board[p].pronoun in (pronoun, "")), "")


def _is_everyday(word: str) -> bool:
    return word in FUNCTION_WORDS or frequency(word) > _EVERYDAY


def _may_be_owned(word: str) -> bool:
    """Whether "her" is possessive before this word."""
    adverbs = ("dead", "once", "first", "anyway", "though", "twice", "lol", "either", "go", "near")
    return word.isalpha() and word not in FUNCTION_WORDS and word not in adverbs
