"""Reads clock times, counts and causes of death out of words, so that code can compare them."""

import re
from collections.abc import Iterator

from companion.games.crimebox.arbiter.claims import Claim
from companion.games.crimebox.arbiter.text import Sentence, plain_words
from companion.games.crimebox.rules.cards import Board, Card

_UNITS = "one two three four five six seven eight nine ten eleven twelve thirteen fourteen"
_NUMBERS = {
    **{word: n for n, word in enumerate(_UNITS.split(), 1)},
    "fifteen": 15,
    "sixteen": 16,
    "seventeen": 17,
    "eighteen": 18,
    "nineteen": 19,
    "twenty": 20,
    "thirty": 30,
    "forty": 40,
    "fourty": 40,
    "fifty": 50,
    "dozen": 12,
    "single": 1,
    "midnight": 12,
    "noon": 12,
}
_HOUR = r"(?P<hour>2[0-4]|[01]?\d)"
_CLOCKS = [
    re.compile(rf"\b{pattern}")
    for pattern in (
        rf"(?P<minutes>\d+|quarter|half) (?:minutes? |mins? )?"
        rf"(?P<way>to|till|til|before|past|after|shy of|short of) {_HOUR}\b(?![:.]\d)",
        rf"{_HOUR}(?:[:.h]| - | )(?P<minutes>[0-5]\d)(?!\d)",
        r"(?P<hour>[01]\d|2[0-3])(?P<minutes>[0-5]\d) ?(?:hours|hrs|pm|p\.m)",
        rf"{_HOUR} ?(?:[ap]\.?m\b|o'?clock)",
        rf"(?:at|until|till|til) {_HOUR}(?= [.,;!]| sharp| exactly| on the dot|$)",
    )
]
_TIMES_STRUCK = re.compile(r"\b(\d+) (?:stab |knife |bullet |gunshot )?(?:times|wounds?|stabs)\b")
CAUSES = {
    "poisoning": r"poison|arsenic|cyanide|strychnine|overdos|toxi|lethal dose|laced|spiked",
    "a blow to the head": r"blow to|bludgeon|skull|blunt|clubbed|(?:on|over) \w+ head",
    "strangulation": r"strang|throttl|garrott?|chok(?:ed|es|ing) ",
    "drowning": r"drown|under ?water|(?:held|holds) \w+ (?:head )?under",
    "stabbing": r"stab(?:s|bed|bing)?\b|knifed",
    "gunshot": r"gunshot|\bshot\b|\bshoots?\b|bullet",
    "suffocation": r"smother|suffocat",
}
CERTAINTY = 0.9


def in_digits(words: list[str]) -> str:
    text = " ".join(str(_NUMBERS.get(word, word)) for word in words)
    text = re.sub(r"\b([2-5])0 (?:- )?([1-9])\b(?![:.]\d)", r"\1\2", text)
    return text.replace("twice", "2 times").replace("once", "1 times")


def clock_times(words: list[str]) -> set[int]:
    """Minutes past twelve. Tellers seldom say which half of the day they mean."""
    text, found = in_digits(words), set()
    for clock in _CLOCKS:
        for match in clock.finditer(text):
            parts = match.groupdict()
            said = parts.get("minutes", "0")
            minutes = {"quarter": 15, "half": 30}.get(said) or int(said)
            way = 1 if parts.get("way", "past") in ("past", "after") else -1
            found.add((int(parts["hour"]) * 60 + way * minutes) % 720)
        text = clock.sub("", text)
    return found


def wound_counts(words: list[str]) -> set[int]:
    return {int(count) for count in _TIMES_STRUCK.findall(in_digits(words))}


def causes_of_death(text: str) -> set[str]:
    return {cause for cause, pattern in CAUSES.items() if re.search(pattern, text)}


def mismatches(board: Board, sentences: list[Sentence], claims: list[Claim]) -> Iterator[Claim]:
    """Denials for scene cards whose time or count differs in the very words that tell them."""
    for claim in claims:
        if claim.kind == "fact" and claim.spans and claim.confidence > 0.1:
            told = [word.text for s in sentences if s.span in claim.spans for word in s.words]
            if _differs(board[claim.card], told):
                yield Claim("denial", claim.card, spans=claim.spans, confidence=CERTAINTY)


def _differs(card: Card, told: list[str]) -> bool:
    printed = plain_words(card.text)
    if card.kind == "observation" and "stopped" in printed:
        extract = clock_times
    elif card.kind == "autopsy":
        extract = wound_counts
    else:
        return False
    expected, found = extract(printed), extract(told)
    return bool(expected and found and not expected & found)
