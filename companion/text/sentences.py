"""A story as words and sentences, with their places in the text as typed.

Readers see only these folded words, which is why accents, curly quotes, line endings and stray
spaces change no finding. Capitals count only in telling a name from a word.
"""

import re
import unicodedata
from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from itertools import accumulate, pairwise

from spellchecker import SpellChecker

Span = tuple[int, int]  # character offsets into the text as typed

LONG_SENTENCE = 45  # words and marks; past this, unpunctuated dictation is cut at a joining word
_PLAIN = str.maketrans(
    dict.fromkeys("\u2018\u2019\u201a\u201b\u2032\u02bc\u00b4`", "'")
    | dict.fromkeys("\u201c\u201d\u201e\u201f\u00ab\u00bb", '"')
    | dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2015\u2212\u2022", "-")
    | dict.fromkeys("\u2192\u21d2\u27a1\u279c", "->")
    | {"ø": "o", "ł": "l", "đ": "d", "æ": "ae", "œ": "oe", "\u0131": "i"}
)
_INVISIBLE = {"Mn", "Cf", "Cc", "Cs"}  # accents, and formatting and control characters
_WORD = re.compile(
    r"[ap]\.m\b\.?|i\.e\b\.?|a\.k\.a\b\.?|\d+(?:[:.,]\d+)+|[^\W_]+(?:'[^\W_]+)*"
    r"|[-=]+>|\.{2,}|-{2,}|[^\s_*~#>]"
)
_BROKEN_WORD = re.compile(r"([^\W\d_]{2,40})([-\u00ad]) *\r?\n *(?=([^\W\d_]{2,40}))")
_BULLET = re.compile(r"\s*(?:[-*>]|\d{1,2}[.)])\s")
_WIDEST_WRAP = 135  # characters; no editor wraps its lines later than this
_ABBREVIATIONS = {"mr", "mrs", "ms", "dr", "prof", "st", "vs", "approx", "det", "sgt"}
_JOINERS = {"and", "so", "then", "but", "because", "anyway", "um", "uh", "okay", "plus", "also"}
_OPENERS = {'"', "'", "(", "-", "*", "$", "£", "€"}
_UNFINISHED = {"a", "an", "the", "and", "but", "of", "his", "their", "because", "who", "which"}
# The dictionary is American.
_AMERICAN = {"our": "or", "ise": "ize", "isi": "izi", "isa": "iza", "tre": "ter", "nce": "nse"}
_AMERICAN |= {"lled": "led", "lling": "ling"}
_BRITISH = re.compile(rf"(?<=...)(?:{'|'.join(_AMERICAN)})")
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
    capital: bool = False  # typed with a capital that neither shouting nor a new sentence explains
    outsider: bool = False  # names somebody who is not on the board
    unplaced: bool = False  # names somebody, but the story does not show whom
    pet_name: bool = False  # a guess at a person, from a name that is no ordinary given name


@dataclass(frozen=True)
class Sentence:
    words: tuple[Word, ...]
    asked: str = ""  # the card or topic whose question this sentence begins to answer

    @property
    def span(self) -> Span:
        return self.words[0].span[0], self.words[-1].span[1]

    @property
    def text(self) -> str:
        return " ".join(word.text for word in self.words)


@cache
def load_dictionary() -> SpellChecker:
    return SpellChecker()


def frequency(word: str) -> float:
    """How many times in a million words of English this one turns up."""
    if not word.isalpha():
        return 0.0
    american = _BRITISH.sub(lambda match: _AMERICAN[match[0]], word)
    return 1e6 * max(map(load_dictionary().word_usage_frequency, {word, american}))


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
    pieces = (piece for run in _with_capitals(_runs(story), story) for piece in _cut(run))
    return [Sentence(tuple(p)) for p in pieces if any(w.text[0].isalnum() for w in p)]


@lru_cache(256)
def spans_of(story: str) -> tuple[Span, ...]:
    """Where `split` finds the sentences, for pages, which ask at every redraw."""
    return tuple(sentence.span for sentence in split(story))


def whole_spans(text: str) -> list[Span]:
    """Where each sentence lies, however long it is. Between them they cover the text."""
    starts = [run[0].span[0] for run in _runs(text)[1:]]
    return list(pairwise([0, *starts, len(text)]))


def as_typed(text: str) -> list[str]:
    """The whole sentences, for quoting."""
    return [typed for span in whole_spans(text) if (typed := text[slice(*span)].strip())]


def _runs(story: str) -> list[list[Word]]:
    joined = {i for match in _BROKEN_WORD.finditer(story) for i in _line_end_hyphen(match)}
    origin = [i for i, c in enumerate(story) if i not in joined for _ in _fold_character(c)]
    folded = fold("".join(c for i, c in enumerate(story) if i not in joined))
    breaks = _breaks(folded)
    runs: list[list[Word]] = [[]]
    line = 0
    for match in _WORD.finditer(folded):
        word = Word(match[0], (origin[match.start()], origin[match.end() - 1] + 1))
        previous, line = line, bisect_left(breaks, match.start())
        if runs[-1] and (line > previous or _is_over(runs[-1], word, story)):
            runs.append([])
        runs[-1].append(word)
    return runs


def _line_end_hyphen(match: re.Match[str]) -> range:
    """What to leave out so that a word broken across two lines is whole. "Half-empty" is not."""
    before, hyphen, after = fold(match[1]), match[2], fold(match[3])
    compound = hyphen == "-" and min(frequency(before), frequency(after)) > 3
    if compound and not frequency(before + after):
        return range(0)
    return range(match.start(2), match.end())


def _breaks(text: str) -> list[int]:
    """The line ends that end a thought, as in notes, and do not merely wrap a sentence."""
    lines = text.replace("\r\n", " \n").replace("\r", "\n").split("\n")
    ends = list(accumulate(len(line) + 1 for line in lines))
    lines = [" ".join(line.split()) for line in lines]
    width = max(map(len, lines))
    inner = [(a, b) for a, b in pairwise(lines) if a and b]
    full = sum(len(a) + len(b.split()[0]) >= width * 0.9 for a, b in inner)
    wrapped = width <= _WIDEST_WRAP and full >= 0.8 * len(inner)
    return [
        end - 1
        for end, (line, following) in zip(ends, pairwise(lines), strict=False)
        if not (line and following)
        or _BULLET.match(following)
        or not (wrapped or line[-1] == "," or line.split()[-1] in _UNFINISHED)
    ]


def _with_capitals(runs: list[list[Word]], story: str) -> list[list[Word]]:
    """Marks the capitals that tell something. None does if most words have one."""
    capitals = [story[w.span[0]].isupper() for run in runs for w in run if w.text.isalpha()]
    if sum(capitals) > 0.6 * len(capitals):
        return runs

    def tells(before: Word, word: Word) -> bool:
        typed = story[slice(*word.span)]
        shouted = typed.isupper() and len(word.text.partition("'")[0]) > 2
        return typed[0].isupper() and not shouted and before.text not in ('"', "-", ":", "->")

    return [
        [*run[:1], *(replace(w, capital=True) if tells(b, w) else w for b, w in pairwise(run))]
        for run in runs
    ]


def _is_over(run: list[Word], following: Word, story: str) -> bool:
    opens = following.text[0].isalnum() or following.text in _OPENERS
    closes = following.text == '"' and sum(word.text == '"' for word in run[-LONG_SENTENCE:]) % 2
    if closes or not opens:
        return False
    tail = [word.text for word in run[-3:] if word.text not in ('"', ")")]
    if not tail or tail[-1] not in _STOPS:
        return False
    if len(tail) < 2 or tail[-1] != ".":
        return True
    runs_on = story[run[-2].span[0]].isupper() and story[following.span[0]].islower()
    initial = len(tail[-2]) == 1 and (len(run) == 2 or len(following.text) == 1 or runs_on)
    return not (tail[-2] in _ABBREVIATIONS or initial)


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


def with_questions(
    sentences: list[Sentence], answers: Sequence[tuple[str, Span]]
) -> list[Sentence]:
    """Marks the first sentence of each answer with the card or topic that it was asked about."""
    marked = list(sentences)
    for about, (start, end) in answers:
        for i in [i for i, s in enumerate(sentences) if start <= s.span[0] < end][:1]:
            marked[i] = replace(marked[i], asked=about)
    return marked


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
