"""Blanks out what came along with a pasted story: a chat's time stamps and senders.

Every character keeps its place, so spans still point into the text as typed.
"""

import re
from collections import Counter
from collections.abc import Callable

_DATE = r"(?:\d{1,4}[/.-]\d{1,2}(?:[/.-]\d{2,4})?|today|yesterday)"
_TIME = r"\d{1,2}[:.]\d\d(?::\d\d)?(?:[ \u202f]?[ap]\.?m\b\.?)?"
_DATED = rf"(?:{_DATE},? (?:at )?{_TIME}|{_TIME},? {_DATE})"
_SENDER = r"(?P<sender>[^\W\d][^:\n\[\]()]{0,24}?|\+[\d ()-]{6,20})"
_STAMPED = [
    re.compile(rf"^[ \t\u200e]*{pattern}", re.IGNORECASE | re.MULTILINE)
    for pattern in (
        rf"(?P<stamp>\[(?:{_DATED}|{_TIME})\]|{_DATED}) *(?:- *)?(?:{_SENDER}:(?!\d))?",
        rf"{_SENDER},? *(?P<stamp>[\[(](?:{_DATED}|{_TIME})[\])]) *(?::|\r?$)",
        rf"{_SENDER} +(?:[-\u2014] +)?(?P<stamp>{_DATED}) *\r?$",
    )
]
_LABELLED = re.compile(rf"^[ \t]*(?:{_TIME} +(?:- +)?)?<?{_SENDER}[:>] ", re.I | re.MULTILINE)
_STRUCK_OUT = re.compile(r"~~[^~\n]+~~")


def without_furniture(story: str, belongs: Callable[[str], bool]) -> str:
    """`belongs` says whether a label is part of the story, as "Motive" or a suspect's name is."""
    spans = [match.span() for match in _STRUCK_OUT.finditer(story)]
    for pattern in _STAMPED:
        for match in pattern.finditer(story):
            kept = match["sender"] and belongs(match["sender"]) and match["stamp"][0] not in "[("
            spans.append(match.span("stamp" if kept else 0))
    labelled = [match for match in _LABELLED.finditer(story) if not belongs(match["sender"])]
    if max(Counter(match["sender"] for match in labelled).values(), default=0) > 1:
        spans += [match.span() for match in labelled]
    characters = list(story)
    for start, end in spans:
        # A sender starts a new message, and a line break in its place keeps messages apart.
        opening = "\n" if story[start] != "~" else " "
        characters[start:end] = opening.ljust(end - start)
    return "".join(characters)
