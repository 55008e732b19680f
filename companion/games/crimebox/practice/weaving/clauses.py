"""A story as clauses: how each hangs on the one before, who is in it, and what they do."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate

from companion.games.crimebox.practice.weaving import cues
from companion.games.crimebox.rules.ruling import Span
from companion.text.sentences import FUNCTION_WORDS, Sentence, Word, frequency
from companion.text.words import stem

_MARKS = {",": "comma", "(": "comma", ")": "comma", ":": "comma", "--": "comma", ";": "stop"}
_STRONGEST_FIRST = (
    "reason",
    "result",
    "purpose",
    "aside",
    "time",
    "relative",
    "stop",
    "and",
    "comma",
)
_SUBJECTS = {"@", "he", "she", "they", "hed", "shed", "who", "i"}
_BEFORE_NOUNS = {"a", "an", "the", "his", "her", "their", "@s", "some", "no", "of", "that", "my"}
_STATING = {"is", "was", "has", "cant", "cannot", "are", "owns", "keeps"}
_RUN_ON = 3  # words of a clause, after which a new subject begins another


@dataclass(frozen=True)
class Clause:
    sentence: int
    span: Span
    joint: str  # a name from cues.JOINTS, "comma" or "stop"
    opener: str  # the words of the joint
    words: tuple[str, ...]  # as the cues expect them
    people: frozenset[str]

    @cached_property
    def text(self) -> str:
        return " ".join([self.opener, *self.words]).strip()

    @cached_property
    def stems(self) -> frozenset[str]:
        """Of the English words that carry its meaning."""
        return frozenset(stem(word) for word in self.words if _has_meaning(word))

    @cached_property
    def deeds(self) -> frozenset[str]:
        """The stems of its verbs of action."""
        if (police := cues.INQUIRY.search(self.text)) and not _SUBJECTS & {
            *self.text[: police.start()].split()
        }:
            return frozenset()
        plain = [word for word in self.words if word not in cues.ADVERBS]
        pairs = zip(["", *plain], plain, strict=False)
        return frozenset(stem(word) for before, word in pairs if _is_deed(before, word))


def _has_meaning(word: str) -> bool:
    grammar = word in FUNCTION_WORDS or word in cues.STATIVE or word in cues.ADVERBS
    return len(word) > 2 and not grammar and frequency(word) > 0


def _is_deed(before: str, word: str) -> bool:
    if not _has_meaning(word) or before in _BEFORE_NOUNS:
        return False
    return stem(word) in cues.DOING or (before in _SUBJECTS and word.endswith(("ed", "s")))


def clauses(sentences: Sequence[Sentence], people: Sequence[Mapping[int, str]]) -> list[Clause]:
    """`people` says, for each sentence, whom its words refer to."""
    return [
        clause
        for n, sentence in enumerate(sentences)
        for clause in _of_sentence(n, sentence.words, people[n])
    ]


def _of_sentence(n: int, words: Sequence[Word], people: Mapping[int, str]) -> Iterator[Clause]:
    """Joints with nothing between them, as in ", and because", open one clause."""
    tokens = [("@" if word.person else "") + word.text.replace("'", "") for word in words]
    cuts = _cuts(words, tokens)
    ends = [*(start for start, _, _ in cuts[1:]), len(words)]
    joints: list[str] = []
    first = 0
    for (start, length, name), end in zip(cuts, ends, strict=True):
        joints.append(name)
        if body := _spoken(tokens[start + length : end]):
            joint = min(joints, key=_STRONGEST_FIRST.index)
            opener = " ".join(t for t in tokens[first : start + length] if t not in _MARKS)
            named = frozenset(people[i] for i in range(start, end) if i in people)
            span = (words[first + (tokens[first] in _MARKS)].span[0], words[end - 1].span[1])
            yield Clause(n, span, joint, opener, body, named)
            joints, first = [], end


def _spoken(tokens: Sequence[str]) -> tuple[str, ...]:
    return tuple(token for token in tokens if token[:1].isalnum() or token[:1] == "@")


def _cuts(words: Sequence[Word], tokens: Sequence[str]) -> list[tuple[int, int, str]]:
    """Where each clause starts, how many words its joint has, and the joint's name."""
    text, offsets = " ".join(tokens), [0, *accumulate(len(token) + 1 for token in tokens)]
    cuts, i = [(0, 0, "stop")], 0
    while i < len(tokens):
        matches = ((name, joint.match(text, offsets[i])) for name, joint in cues.JOINTS.items())
        name, length = next(((n, len(m[0].split())) for n, m in matches if m), ("", 1))
        if tokens[i] == "-" and i and words[i - 1].span[1] < words[i].span[0]:
            name = "comma"
        if tokens[i] == "that" and tokens[max(i - 2, 0)] == "so":  # "so scared that"
            name = "result"
        name = name or _MARKS.get(tokens[i], "")
        if name == "and" and _joins_names(tokens, i, cuts[-1][0] + cuts[-1][1]):
            name = ""
        if name:
            cuts.append((i, length, name))
        elif i - sum(cuts[-1][:2]) >= _RUN_ON and _begins_statement(tokens, i):
            cuts.append((i, 0, "stop"))
        i += length
    return cuts


def _joins_names(tokens: Sequence[str], i: int, start: int) -> bool:
    """As in "Lena and Boris are siblings"."""
    return i == start + 1 and tokens[start] in _SUBJECTS and tokens[i + 1 : i + 2] == ["@"]


def _begins_statement(tokens: Sequence[str], i: int) -> bool:
    """In dictation, nothing else parts one bare fact from the next."""
    following = tokens[i + 1] if i + 1 < len(tokens) else ""
    reported = tokens[i - 1] in ("that", "and", "if") or cues.STAKES.search(
        " ".join(tokens[i - 2 : i])
    )
    return tokens[i] == "@" and following in _STATING and not reported
