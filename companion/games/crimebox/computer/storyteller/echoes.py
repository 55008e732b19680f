"""Hears where a story repeats itself: a word, an idea, a phrase or the way a sentence opens."""

import re
from collections import Counter
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import pairwise

from companion.games.crimebox.computer.storyteller import lore
from companion.games.crimebox.rules.cards import PEOPLE, Board
from companion.text.sentences import FUNCTION_WORDS
from companion.text.words import stem

_BY_DISTANCE = (6, 6, 3, 1.5, 1)  # what an echo costs in one sentence, in the next, and so on
_FAR = 0.6
_NEEDED = 3  # an object, or the police, in two sentences running
_IDEA = 5  # at any distance
_PHRASE = 3  # words; a run this long should not come twice
_WORD = re.compile(r"(?<![\w{$.#:/'])[a-z]{3,}")
_TURNS = [re.compile(turn) for turn in (r"\b[Ss]o\b", r"\b[Bb]ut\b", r"DNA|\bprints", r"\bway\b")]
_ASIDE = re.compile(r"(?:But |Then )?\w+(?: [A-Z]\w+)?, [^,]+, ")


@lru_cache(20_000)
def notions(text: str) -> frozenset[str]:
    """The stems of a line's or a sentence's own words, and the stock ideas in it."""
    text = text.lower()
    ideas = {f"idea {idea.lastindex}" for idea in _ideas().finditer(text)}
    return frozenset(ideas.union(_stems(text)))


def _stems(text: str) -> list[str]:
    return [stem(word) for word in _WORD.findall(text.lower()) if word not in FUNCTION_WORDS]


@cache
def _ideas() -> re.Pattern[str]:
    """A group for each."""
    groups = "|".join(f"({idea})" for idea in lore.book("story")["once"])
    return re.compile(rf"\b(?=[a-z])(?:{groups})")


def repetition(board: Board, story: str) -> float:
    """Zero for a story that says nothing twice. One plain echo counts 5 or 6."""
    sentences = re.split(r"(?<=[.?])\s+(?=[A-Z])", story)
    names = {word for person in PEOPLE for word in board[person].name.lower().split()}
    trades = " ".join(board[person].text for person in PEOPLE).lower()
    things = " ".join(thing.text for thing in board.of_kind("evidence")).lower()
    stock = set(lore.book("story")["recurring"])
    words = _word_echoes(sentences, set(map(stem, names)), notions(f"{things} {trades}") | stock)
    phrases = _phrase_echoes(story, names | set(f"{things} {trades}".split()))
    return sum(words) + phrases + sum(_run_alike(*pair) for pair in pairwise(sentences))


def _word_echoes(sentences: list[str], names: set[str], needed: frozenset[str]) -> Iterator[float]:
    """A word that the story needs may come again, though not at once."""
    last: dict[str, int] = {}
    for n, sentence in enumerate(sentences):
        for notion in notions(sentence) - names:
            if notion in last:
                distance = n - last[notion]
                if not notion.isalpha():
                    yield _IDEA
                elif notion in needed:
                    yield _NEEDED if distance == 1 else 0
                else:
                    yield _BY_DISTANCE[distance] if distance < len(_BY_DISTANCE) else _FAR
            last[notion] = n
        own = Counter(_stems(sentence))
        yield _BY_DISTANCE[0] * sum(count > 1 for word, count in own.items() if word not in names)
        yield _NEEDED * sum(own[name] > 2 for name in names)


def _phrase_echoes(story: str, printed: set[str]) -> float:
    words = re.findall(r"[a-z]+", story.lower().replace("'s", ""))
    runs = Counter(zip(*(words[n:] for n in range(_PHRASE)), strict=False))
    printed = printed - {"a", "of"}
    return sum(_IDEA * (n - 1) for run, n in runs.items() if n > 1 and printed.isdisjoint(run))


def _run_alike(one: str, other: str) -> float:
    """Whether neighbouring sentences open alike, meet on one name, or turn on the same words."""
    first, second = (re.findall(r"[\w']+", s.removeprefix("But "))[:2] for s in (one, other))
    same_shape = bool(_ASIDE.match(one) and _ASIDE.match(other))
    hinge = one.rstrip(".").split()[-1:] == second[:1]
    turns = sum(bool(turn.search(one) and turn.search(other)) for turn in _TURNS)
    return 2 * sum((first[:1] == second[:1], same_shape, hinge, turns)) + int(first == second)
