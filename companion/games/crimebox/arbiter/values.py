"""Reads clock times, counts and causes of death out of words, so that code can compare them."""

import re
from collections.abc import Iterator

from text_to_num import alpha2digit

from companion.games.crimebox.arbiter.claims import Claim
from companion.games.crimebox.rules.cards import Board, Card
from companion.games.crimebox.rules.ruling import Span
from companion.text.sentences import Sentence, plain_words

_AS_NUMBERS = {"dozen": "12", "single": "1", "midnight": "12", "noon": "12", "fourty": "forty"}
_AS_NUMBERS |= {"once": "1 times", "twice": "2 times", "thrice": "3 times", "oh": "o"}
_HOUR = r"(?P<hour>2[0-4]|[01]?\d)"
_CLOCKS = [
    re.compile(rf"\b{pattern}")
    for pattern in (
        rf"(?P<minutes>\d\d?|quarter|half) (?:minutes? |mins? )?"
        rf"(?P<way>to|till|til|before|past|after|shy of|short of) {_HOUR}\b(?![:.]\d)",
        rf"{_HOUR}(?:[:.h]| - | )(?P<minutes>[0-5]\d)(?!\d)",
        r"(?P<hour>[01]\d|2[0-3])(?P<minutes>[0-5]\d) ?(?:hours|hrs|pm|p\.m)",
        rf"{_HOUR} ?(?:[ap]\.?m\b|o'?clock)",
        rf"(?:at|until|till|til) {_HOUR}(?= [.,;!]| sharp| exactly| on the dot|$)",
    )
]
_WATCH = re.compile(r"\b(?:(?:wrist)?watch|clock|timepiece)\b")
_SHOWS = re.compile(r"\b(?:stop|smash|broke|break|froz|freez|stuck|says|reads|show|die[ds]|crack)")
_NEXT_EVENT = re.compile(r"\b(?:then|later|after\w* (?!\d)|before (?!\d)|until|next|when)\b")
_CORRECTS = re.compile(
    r"(?:\w+ (?:, )?)?(?:correction|edit|actually|sorry|wait|i mean|(?:make|scrap|scratch) that)\b"
)
_WOUND = r"(?:stab|knife|bullet|gunshot)"
_WOUNDS = re.compile(rf"\b(\d{{1,3}}) (?:{_WOUND} )?(?:wounds?|stabs?|gunshots?)\b")
_STRIKES = re.compile(
    r"\b(?:stab(?:s|bed)?|knife[sd]|sho(?:ot|ots|t)) "
    r"(?:(?!and |but )[a-z']+ ){0,4}(?=\d{1,3} times)"
)
_TIMES = re.compile(r"\b(\d{1,3}) times\b")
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
HALF_A_DAY = 720  # minutes


def in_digits(words: list[str]) -> str:
    text = " ".join(_AS_NUMBERS.get(word, word) for word in words if word)  # a name is ""
    text = alpha2digit(re.sub(r"(?<=ty) - (?=[a-z])", "-", text), "en", 0)
    return re.sub(r"\bone\b", "1", text)  # which text2num 2, on Intel Macs, leaves as a word


def clock_times(words: list[str]) -> set[int]:
    """Minutes past twelve. Tellers seldom say which half of the day they mean."""
    text, found = in_digits(words), set()
    for clock in _CLOCKS:
        for match in clock.finditer(text):
            parts = match.groupdict()
            said = parts.get("minutes", "0")
            minutes = {"quarter": 15, "half": 30}.get(said) or int(said)
            way = 1 if parts.get("way", "past") in ("past", "after") else -1
            found.add((int(parts["hour"]) * 60 + way * minutes) % HALF_A_DAY)
        text = clock.sub("", text)
    return found


def watch_times(words: list[str]) -> set[int]:
    """The times at which a watch is said to have stopped, and no others."""
    text = " ".join(words)
    if not (watch := _WATCH.search(text)):
        return set()
    clause = _NEXT_EVENT.split(text[watch.end() :])[0]
    stops = _SHOWS.search(text[max(watch.start() - 25, 0) : watch.end()] + clause)
    return clock_times(clause.split()[:14]) if stops else set()


def wound_counts(words: list[str]) -> set[int]:
    """The numbers of wounds that the words could mean: each count, and their sum."""
    text = in_digits(words)
    counts = [int(count) for count in _WOUNDS.findall(text)]
    if strike := _STRIKES.search(text):
        counts += map(int, _TIMES.findall(text, strike.end()))
        if re.search(r"\b(?:again|another|more)\b", text[strike.end() :]):
            return set()
    return {*counts, sum(counts)} - {0}


def causes_of_death(text: str) -> set[str]:
    return {cause for cause, pattern in CAUSES.items() if re.search(pattern, text)}


def mismatches(board: Board, sentences: list[Sentence], claims: list[Claim]) -> Iterator[Claim]:
    """Denials for scene cards whose time or count differs in the very words that tell them."""
    for claim in claims:
        if claim.kind == "fact" and claim.spans and claim.confidence > 0.1:
            cited = [s for s in sentences if s.span in claim.spans]
            if spans := _differing(board[claim.card], cited, sentences):
                yield Claim("denial", claim.card, spans=spans, confidence=CERTAINTY)


def _differing(card: Card, cited: list[Sentence], story: list[Sentence]) -> tuple[Span, ...]:
    """A correction has the last word. Else the right value anywhere leaves it to the reader."""
    printed = plain_words(card.text)
    if card.kind == "observation" and _WATCH.search(" ".join(printed)):
        told, anywhere = watch_times, clock_times
    elif card.kind == "autopsy":
        told = anywhere = wound_counts
    else:
        return ()
    expected = anywhere(printed)
    last = next((s for s in reversed(story) if told([word.text for word in s.words])), None)
    if expected and last and _CORRECTS.match(last.text):
        return () if expected & anywhere([word.text for word in last.words]) else (last.span,)
    if not expected or expected & anywhere([word.text for s in cited for word in s.words]):
        return ()
    if any(expected & told([word.text for word in s.words]) for s in story):
        return ()
    return tuple(s.span for s in cited if told([word.text for word in s.words]))
