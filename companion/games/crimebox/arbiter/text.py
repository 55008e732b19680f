"""A story as words and sentences, with their places in the text as typed.

Readers see only these folded words, which is why letter case, accents, curly quotes, line
endings and stray spaces change no finding.
"""

import re
import unicodedata
from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from spellchecker import SpellChecker

from companion.games.crimebox.rules.ruling import Span

LONG_SENTENCE = 45  # words and marks; past this, unpunctuated dictation is cut at a joining word
_PLAIN = str.maketrans(
    dict.fromkeys("\u2018\u2019\u201a\u201b\u2032\u02bc\u00b4`", "'")
    | dict.fromkeys("\u201c\u201d\u201e\u201f\u00ab\u00bb", '"')
    | dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2015\u2212\u2022", "-")
    | {"ø": "o", "ł": "l", "đ": "d", "æ": "ae", "œ": "oe", "\u0131": "i"}
)
_INVISIBLE = {"Mn", "Cf", "Cc", "Cs"}  # accents, and formatting and control characters
_WORD = re.compile(r"[ap]\.m\b\.?|\d+(?:[:.,]\d+)+|\w+(?:'\w+)*|\.{2,}|-{2,}|\S")
_BREAK = re.compile(r"\n\s*\n|\n\s*(?:[-*]|\d{1,2}[.)])\s")
_ABBREVIATIONS = {"mr", "mrs", "ms", "dr", "prof", "st", "vs", "approx", "det", "sgt"}
_JOINERS = {"and", "so", "then", "but", "because", "anyway", "um", "uh", "okay", "plus", "also"}
_OPENERS = {'"', "'", "(", "-", "*", "$", "£", "€"}
_STOPS = {".", "!", "?"}

FUNCTION_WORDS = frozenset(
    re.findall(
        r"\S+",
        """a about after all also am an and any are as at be because been before being but by
        can could did do does for from had has have he her here hers him his how i if in into is
        it it's its just me my no not of off on once one only or our out over she so some than
        that the their them then there they this those to too under until up very was we were
        what when where which while who why will with would you your""",
    )
)


@dataclass(frozen=True)
class Word:
    """A folded word or mark. `person` is set once it is known to name somebody on the board."""

    text: str
    span: Span
    person: str = ""


@dataclass(frozen=True)
class Sentence:
    words: tuple[Word, ...]

    @property
    def span(self) -> Span:
        return self.words[0].span[0], self.words[-1].span[1]

    @property
    def text(self) -> str:
        return " ".join(word.text for word in self.words)


@cache
def _dictionary() -> SpellChecker:
    return SpellChecker()


def frequency(word: str) -> float:
    """How many times in a million words of English this one turns up."""
    return 1e6 * _dictionary().word_usage_frequency(word) if word.isalpha() else 0.0


@cache
def _fold_character(character: str) -> str:
    parts = unicodedata.normalize("NFKD", character.casefold().translate(_PLAIN))
    kept = (c for c in parts if c.isspace() or unicodedata.category(c) not in _INVISIBLE)
    return "".join(kept).casefold().translate(_PLAIN)


def fold(text: str) -> str:
    return "".join(map(_fold_character, text))


def plain_words(text: str) -> list[str]:
    return _WORD.findall(fold(text))


def split(story: str) -> list[Sentence]:
    origin = [i for i, character in enumerate(story) for _ in _fold_character(character)]
    folded = fold(story)
    breaks = [match.start() for match in _BREAK.finditer(folded)]
    runs: list[list[Word]] = [[]]
    paragraph = 0
    for match in _WORD.finditer(folded):
        word = Word(match[0], (origin[match.start()], origin[match.end() - 1] + 1))
        previous, paragraph = paragraph, bisect_left(breaks, match.start())
        if runs[-1] and (paragraph > previous or _is_over(runs[-1], word)):
            runs.append([])
        runs[-1].append(word)
    pieces = (piece for run in runs for piece in _cut(run))
    return [Sentence(tuple(p)) for p in pieces if any(w.text[0].isalnum() for w in p)]


def _is_over(run: list[Word], following: Word) -> bool:
    quotes = sum(word.text == '"' for word in run[-LONG_SENTENCE:])
    opens = following.text[0].isalnum() or following.text in _OPENERS
    if not opens or (following.text == '"' and quotes % 2):
        return False
    tail = [word.text for word in run[-3:] if word.text not in ('"', ")")]
    if not tail or tail[-1] not in _STOPS:
        return False
    return not (len(tail) > 1 and tail[-1] == "." and tail[-2] in _ABBREVIATIONS)


def _cut(run: list[Word]) -> list[list[Word]]:
    pieces = []
    while len(run) > LONG_SENTENCE:
        window = range(14, LONG_SENTENCE - 8)
        after_comma = [i for i in window if run[i - 1].text in ",;"]
        joints = [i for i in window if run[i].text in _JOINERS]
        best = [i for i in joints if i in after_comma] or joints or after_comma or [window[-1]]
        pieces.append(run[: best[0]])
        run = run[best[0] :]
    return [*pieces, run]


def excerpt(sentences: list[Sentence], spans: Sequence[Span]) -> list[Sentence]:
    """The sentences that the spans touch, and for its pronouns' sake the one before each."""
    touched = {
        i
        for i, sentence in enumerate(sentences)
        if any(start < sentence.span[1] and sentence.span[0] < end for start, end in spans)
    }
    return [s for i, s in enumerate(sentences) if i in touched or i + 1 in touched] or sentences


def is_english(sentences: list[Sentence]) -> bool:
    """False only when there is enough text to tell, and it is mostly not English words."""
    words = [w.text for s in sentences for w in s.words if w.text.isalpha() and not w.person]
    letters = "".join(words)
    if sum(not letter.isascii() for letter in letters) > len(letters) / 2:
        return False
    long_words = [word for word in words if len(word) > 2]
    if len(long_words) < 4:
        return True
    known = sum(frequency(word) > 0.5 for word in long_words) / len(long_words)
    grammar = sum(word in FUNCTION_WORDS for word in long_words) / len(long_words)
    return known > 0.6 or grammar > 0.12
