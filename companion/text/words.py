"""When two words count as the same, and when a phrase says no."""

import re
from functools import lru_cache

import snowballstemmer

from companion.text.sentences import FUNCTION_WORDS, plain_words

_NEGATION = re.compile(
    r"\b(?:not|never|nobody|none|neither|nor|cannot|cant|didnt|failed to"
    r"|(?:no|without)(?! (?:a |any )?doubt))\b|n['\u2019]t\b",
    re.IGNORECASE,
)


@lru_cache(maxsize=20_000)
def stem(word: str) -> str:
    """Of a folded word. A stemmer keeps state, so threads must not share one."""
    return str(snowballstemmer.stemmer("english").stemWord(word))


def stems(text: str) -> set[str]:
    """Of the words that carry a text's meaning."""
    return {stem(w) for w in plain_words(text) if len(w) > 2 and w not in FUNCTION_WORDS}


def is_negated(text: str) -> bool:
    return bool(_NEGATION.search(text))
