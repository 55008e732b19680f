"""Joins two edits of one text, and drops no word that either of them added."""

import re
from dataclasses import dataclass
from itertools import pairwise

_TOKEN = re.compile(r"\S+|\s+")


@dataclass(frozen=True, order=True)
class _Edit:
    """These tokens replace the base's from `start` to `end`."""

    start: int
    end: int
    tokens: list[str]

    @classmethod
    def between(cls, base: list[str], text: list[str]) -> "_Edit":
        start = _shared_start(base, text)
        kept = _shared_start(base[start:][::-1], text[start:][::-1])
        return cls(start, len(base) - kept, text[start : len(text) - kept])

    def within(self, base: list[str], start: int, end: int) -> str:
        return _joined(base[start : self.start], self.tokens, base[self.end : end])


def merged(base: str, first: str, second: str) -> str:
    """Where both changed the same words, both versions are kept, unless one holds the other."""
    if first == base or second == base:
        return second if first == base else first
    tokens = _TOKEN.findall(base)
    edits = [_Edit.between(tokens, _TOKEN.findall(text)) for text in (first, second)]
    a, b = sorted(edits)
    start, end = a.start, max(a.end, b.end)
    if a.end <= b.start and a.start != b.end:
        middle = [*a.tokens, *tokens[a.end : b.start], *b.tokens]
    else:
        one, other = (edit.within(tokens, start, end) for edit in edits)
        middle = [one] if other in one else [other] if one in other else [one, other]
    return _joined(tokens[:start], middle, tokens[end:])


def _shared_start(one: list[str], other: list[str]) -> int:
    shortest = min(len(one), len(other))
    return next((n for n in range(shortest) if one[n] != other[n]), shortest)


def _joined(*runs: list[str]) -> str:
    """Words that an edit has brought together get a space between them."""
    pieces = [piece for run in runs for piece in run if piece]
    return "".join(
        piece if before[-1].isspace() or piece[0].isspace() else f" {piece}"
        for before, piece in pairwise([" ", *pieces])
    )
