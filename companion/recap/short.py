"""The short recap: what somebody who was not there would want to hear, in few words."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from companion.recap.document import Block, Recap

MOST_WORDS = 120
_CODE_LINE = "Try the same case. Its board code is {code}"
_LETTERS_A_WORD = 8  # so that a script without spaces is cut too
# Each try is tighter than the last: the words left to a quotation, and whether spare lines stay.
_TRIES = ((30, True), (24, True), (30, False), (24, False), (18, False), (12, False))
_INNER_QUOTES = str.maketrans("“”", "\u2018\u2019")
_CLAUSE_END = re.compile(r"[,;:.\u2014\u3001\u3002\uff0c]| (?:and|but|which|so) ")


@dataclass(frozen=True)
class Line:
    text: str = ""  # the narrator's
    quote: str = ""  # a player's words, which follow
    speaker: str = ""  # with one, the quotation stands by itself
    spare: bool = False  # left out before a quotation is cut hard


@dataclass(frozen=True)
class Photo:
    """One of those pinned to the picture."""

    label: str
    caption: str
    subject: object = None  # what the game's pages draw; a question mark stands for none


@dataclass(frozen=True)
class ShortRecap:
    told: Recap
    stamp: str  # the result in a word or two, for the picture
    code: str = ""  # of the board, if it has one
    photos: tuple[Photo, ...] = ()

    def with_code(self) -> Recap:
        if not self.code:
            return self.told
        line = Block("paragraph", _CODE_LINE.format(code=self.code))
        return replace(self.told, blocks=(*self.told.blocks, line))


def fitted(voice: str, title: str, lines: Sequence[Line], stamp: str, code: str = "") -> ShortRecap:
    """At most MOST_WORDS, with the title, the speaker's name and the line for the code."""
    for most, with_spares in _TRIES:
        kept = [
            line for line in lines if (line.text or line.quote) and (with_spares or not line.spare)
        ]
        blocks = [_block(line, most) for line in kept]
        short = ShortRecap(Recap(voice, _clipped(title, 14), "", tuple(blocks)), stamp, code)
        if _excess(short) <= 0:
            return short
    while _excess(short) > 0:  # names and typed-in cards can be any length
        n, longest = max(enumerate(blocks), key=lambda entry: len(entry[1].text.split()))
        blocks[n] = replace(longest, text=" ".join(longest.text.split()[:-1]) + "…")
        short = replace(short, told=replace(short.told, blocks=tuple(blocks)))
    return short


def _excess(short: ShortRecap) -> int:
    return len(short.with_code().plain().split()) - MOST_WORDS


def _block(line: Line, most: int) -> Block:
    quote = _clipped(line.quote, most).translate(_INNER_QUOTES)
    if line.speaker:
        return Block("quotation", quote, line.speaker)
    return Block("paragraph", f"{line.text} “{quote}”" if quote else line.text)


def _clipped(text: str, most: int) -> str:
    """On one line, and cut at the end of a clause if that keeps enough."""
    whole = " ".join(text.split())
    kept = " ".join(whole.split()[:most])[: most * _LETTERS_A_WORD]
    if kept == whole:
        return whole
    ends = [end.start() for end in _CLAUSE_END.finditer(kept) if end.start() > len(kept) / 2]
    return f"{kept[: max(ends, default=len(kept))].rstrip()}…"
