"""Makes a paragraph's lines run on: one person's deeds share a sentence, and time passes."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from random import Random

from companion.games.crimebox.computer.storyteller import lore
from companion.games.crimebox.computer.storyteller.draft import Line

_DEED = re.compile(
    r"\{(?P<role>[kvsw])\}(?P<aside>, [^,]+,)? (?!(?:had|could|would|kept|knew|and|\w+s)\b)",
    re.IGNORECASE,
)
_PLAIN_START = re.compile(r"\{[kvsw][}']|(?:an?|the|one) ", re.IGNORECASE)
_OPENING = re.compile(r"\{([kvsw])\}(,| \w+)")
_INQUIRY = ("care", "doubt", "wary", "find", "dig", "lead", "test")
_ACTION = ("travel", "gate", "seize", "body", "cover", "leave", "raid", "plant")
_LONGEST = 22  # words of two lines that become one sentence


def run_on(lines: Sequence[Line], random: Random) -> Iterator[str]:
    """A "But" marks where things start to go wrong for the killer."""
    turned, links, text = False, [*lore.book("story")["links"]], ""
    for line in _joined(_varied(lines)):
        turn = "Meanwhile" if re.search(r"\b(?:but|yet)\b", f"{text} {line.text}") else "But"
        text, deed = line.text, _DEED.match(line.text)
        link = next((link for link in links if line.beat in link["beats"].split()), None)
        if line.beat in _INQUIRY and not turned:
            turned = True
            text = f"{turn} {text[0].lower()}{text[1:]}" if _PLAIN_START.match(text) else text
        elif line.beat == "motive":  # so that nobody, the arbiter included, takes another for it
            text = f"{random.choice(lore.book('story')['motive'])} {text[0].lower()}{text[1:]}"
        elif link and deed and ", then " not in text and (line.beat == "lead" or not deed["aside"]):
            text = f"{random.choice(link['words'])} {text}"
        if link and (text != line.text or link.get("opening")):
            links.remove(link)
        turned = turned or text.startswith("But ")
        yield text


def _varied(lines: Sequence[Line]) -> list[Line]:
    """A line that has several shapes takes the one that opens least like its neighbours."""
    varied = list(lines)
    for n, line in enumerate(lines):
        if line.shapes:
            near = [_opening(other.text) for other in varied[max(n - 1, 0) : n]]
            near += [_opening(other.text) for other in lines[n + 1 : n + 2] if not other.shapes]
            texts = (line.text, *line.shapes)
            likeness = {text: sum(len(_opening(text) & other) for other in near) for text in texts}
            varied[n] = replace(line, text=min(texts, key=likeness.__getitem__))
    return varied


def _opening(text: str) -> set[str]:
    """The first word, and what follows a subject."""
    opening = _OPENING.match(text.lower())
    return set(opening.groups()) if opening else {"a phrase"}


def _joined(lines: Sequence[Line]) -> list[Line]:
    joined: list[Line] = []
    for line in lines:
        if joined and (rest := _continuation(joined[-1], line)):
            joined[-1] = Line(joined[-1].beat, f"{joined[-1].text}, then {rest}")
        else:
            joined.append(line)
    return joined


def _continuation(first: Line, second: Line) -> str:
    """The second line without its subject, if the first is a short deed of the same person's."""
    one, other = _DEED.match(first.text), _DEED.match(second.text)
    if not one or not other or other["aside"] or one["role"].lower() != other["role"].lower():
        return ""
    is_short = len(f"{first.text} {second.text}".split()) <= _LONGEST
    is_simple = not re.search(r"[,.(]", re.sub(r"\{[^}]*\}", "", first.text))
    in_action = first.beat in _ACTION and second.beat in _ACTION
    return second.text[other.end() :] if is_short and is_simple and in_action else ""
