"""Lines for a card that has none of its own: data/plain.toml, with the card's words put in."""

import re
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from companion.games.crimebox.rules.cards import Card, the
from companion.text.english import excerpt, quoted

_NAME_LIMIT = 80  # characters of a thing or a place, which a story names many times
_NOTATION = str.maketrans("{}<>", "()\u2039\u203a")
_PREPOSITION = re.compile(
    r"(?:at|in|inside|on|under|behind|by|beside|near|outside|aboard)\b", re.IGNORECASE
)
_CLAUSE = re.compile(r"\b(?:is|was|are|were|found|lies|lay)\b", re.IGNORECASE)
_NO_CUE = ("victim", "have", "been", "with", "that", "from", "were", "their")


def lines_for(card: Card, book: Mapping[str, Any]) -> dict[str, Any]:
    written = {**book["no_autopsy" if card.kind == "autopsy" and not card.text else card.kind]}
    match card.kind:
        case "place":
            spot = _spot(card.text).translate(_NOTATION)
            return {k: v.replace("$card", spot) if v == str(v) else v for k, v in written.items()}
        case "evidence":
            written |= _names(card.text)
        case "relation":
            forth, back = (
                {key: _filled(written[key], _tie(card, *people)) for key in ("motive", "near")}
                for people in (("{X}", "{Y}"), ("{Y}", "{X}"))
            )
            written |= {**forth, "back": back, "quoted": True}
        case _:
            words = quotation(card.text)
            written |= {k: _filled(v, words) for k, v in written.items() if isinstance(v, list)}
    return {**written, "cues": _cues(card.text)}


def quotation(text: str) -> str:
    """A typist's words, with nothing left in them that a line would take for its notation."""
    return quoted(text).translate(_NOTATION)


def _filled(lines: list[str], words: str) -> list[str]:
    return [line.replace("$card", words.replace("$", "$$")) for line in lines]


def _tie(card: Card, a: str, b: str) -> str:
    if "{a}" not in card.text or "{b}" not in card.text:
        said = replace(card, text=card.text.replace("{a}", a).replace("{b}", b))
        words = _restored(quotation(said.text), a, b)
        return f"{a} and {b} <are on file|are listed|went on record> as {words}"
    tie = _restored(card.tie(a, b).translate(_NOTATION), a, b).strip().rstrip(".")
    return f"the file shows that {tie}" if not tie.startswith("{") else tie


def _restored(text: str, *people: str) -> str:
    for person in people:
        text = text.replace(person.translate(_NOTATION), person)
    return text


def _spot(text: str) -> str:
    if not text:
        return "the scene of the crime"
    text = excerpt(text, _NAME_LIMIT).rstrip(".")
    if _CLAUSE.search(text):
        return f"the place noted as {quoted(text)}"
    return f"the spot {text[0].lower()}{text[1:]}" if _PREPOSITION.match(text) else the(text)


def _names(text: str) -> dict[str, Any]:
    short = the(excerpt(text, _NAME_LIMIT))
    article = re.match(r"(?:an?|some)(?= )", text, re.IGNORECASE)
    return {
        "name": the(text).replace("the", article[0].lower(), 1) if article else the(text),
        "short": short,
        "plural": not article and bool(re.search(r"[^su']s$", short)),
    }


def _cues(text: str) -> str:
    """Matches the start of any telling word of the card."""
    words = [word for word in re.findall(r"\w{4,}", text.lower()) if word not in _NO_CUE]
    return "|".join(word[:5] for word in words) or re.escape(text)
