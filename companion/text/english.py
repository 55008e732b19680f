"""Small things that prose needs: lists, numbers, excerpts, and words unfit for a family table."""

import re
from collections.abc import Iterable

from companion.text.sentences import as_typed

COARSE = re.compile(
    r"\b(?:\w*fuck\w*|\w*shit(?:s|ty|e)?|bitch\w*|bastards?|cunts?|whores?|sluts?|a(?:ss|rse)holes?"
    r"|rap(?:e|ed|ist)|sex(?:y|ual\w*)?|entrails|disembowel\w*|dismember\w*|mutilat\w*)\b",
    re.I,
)
_NUMBERS = (
    "no one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen "
    "sixteen seventeen eighteen nineteen twenty"
)
_ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth"


def listed(items: Iterable[str]) -> str:
    *most, last = [*items] or [""]
    comma = "," if any(" and " in item for item in (*most, last)) else ""
    return f"{', '.join(most)}{comma} and {last}" if most else last


def number(n: int) -> str:
    words = _NUMBERS.split()
    return words[n] if n < len(words) else str(n)


def counted(n: int, noun: str) -> str:
    return f"{number(n)} {_plural(n, noun)}"


def tallied(n: int, noun: str) -> str:
    """As `counted`, in figures."""
    return f"{n} {_plural(n, noun)}"


def _plural(n: int, noun: str) -> str:
    return noun if n == 1 else f"{noun}s"


def ordinal(n: int) -> str:
    """From 1 to 10."""
    return _ORDINALS.split()[n - 1]


def quoted(text: str) -> str:
    return f"“{' '.join(text.split()).rstrip('.')}”"


def excerpt(text: str, limit: int) -> str:
    """The opening of a text on one line, cut after a sentence if that keeps enough of it."""
    text = " ".join(text.split())
    if len(text) <= limit:
        return text
    whole = " ".join(as_typed(text[:limit])[:-1])
    return f"{whole if len(whole) > limit / 3 else text[:limit].rsplit(' ', 1)[0]} …"
