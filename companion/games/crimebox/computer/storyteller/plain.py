"""Lines for a card that has none of its own: data/plain.toml, with the card's words put in."""

import re
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from companion.games.crimebox.rules.cards import Card, the
from companion.text.english import excerpt, quoted

_NAME_LIMIT = 80  # characters of a thing or a place, which a story names many times
_NOTATION = str.maketrans("{}<>", "()\u2039\u203a")
_WITHIN = re.compile(r"(?:at|in|inside|on|aboard) (?=\S)", re.IGNORECASE)
_NEARBY = re.compile(r"(?:under|behind|by|beside|near|outside)\b", re.IGNORECASE)
_CLAUSE = re.compile(r"\b(?:is|was|are|were|found|lies|lay)\b", re.IGNORECASE)
_QUALIFIER = re.compile(r" (?:of|to|for|from|with|in|on|full)\b.*")
_NO_CUE = ("victim", "have", "been", "with", "that", "from", "were", "their")

Book = Mapping[str, Any]


def lines_for(card: Card, book: Book) -> dict[str, Any]:
    written = {**book["no_autopsy" if card.kind == "autopsy" and not card.text else card.kind]}
    match card.kind:
        case "place":
            return written | {k: v.translate(_NOTATION) for k, v in _spot(card.text).items()}
        case "evidence":
            written |= _names(card.text)
        case "relation":
            written |= _side(card, book, "{X}", "{Y}")
            written |= {"back": _side(card, book, "{Y}", "{X}"), "quoted": True}
        case "report":
            if _says(book["words"]["that_night"], card.text):
                written = {**book["report_of_the_night"]}
            written = _all_filled(written, "$card", _predicate(card.text, book["words"]))
        case _:
            did = next(did for way, did in book["deaths"].items() if _says(way, card.text))
            written = _all_filled(_all_filled(written, "$did", did), "$card", quotation(card.text))
    return {**written, "cues": _cues(card.text)}


def quotation(text: str) -> str:
    """A typist's words, with nothing left in them that a line would take for its notation."""
    return quoted(text).translate(_NOTATION)


def _says(pattern: str, text: str) -> bool:
    return bool(re.search(pattern, text, re.IGNORECASE))


def _filled(lines: list[str], slot: str, words: str) -> list[str]:
    return [line.replace(slot, words.replace("$", "$$")) for line in lines]


def _all_filled(written: Book, slot: str, words: str) -> dict[str, Any]:
    return {k: _filled(v, slot, words) if isinstance(v, list) else v for k, v in written.items()}


def _predicate(text: str, words: Book) -> str:
    """A report as it follows a name. Unless it starts with a known verb, it is quoted."""
    said = " ".join(text.replace("\u2019", "'").split()).rstrip(".")
    for start, verb in words["unsaid_verbs"].items():
        if re.match(rf"(?:{start})\b", said, re.IGNORECASE):
            said = f"{verb} {said[0].lower()}{said[1:]}"
            break
    found = re.fullmatch(rf"((?:{words['adverbs']}) )?({words['verbs']})\b([^.?!:]*)", said, re.I)
    if not found:
        return f"<had a file that read|was noted down as> {quotation(text)}"
    adverb, verb = (found[1] or "").lower(), found[2].lower()
    return f"{adverb}{words['past'].get(verb, verb)}{found[3]}".translate(_NOTATION)


def _side(card: Card, book: Book, a: str, b: str) -> dict[str, list[str]]:
    """A tie's lines. A feeling that its words name is the first person's, unless it is mutual."""
    tie = _tie(card, book["words"], a, b)
    is_felt = (a == "{X}" or not card.one_way) and not _says(book["words"]["denial"], card.text)
    felt = [stance for stance in ("sore", "fond") if _says(book["words"][stance], card.text)]
    stances = [*felt[:1], "near"] if is_felt else ["near"]
    lines = {"motive": book["relation"]["motive"], **{stance: ["$card"] for stance in stances}}
    return _all_filled(lines, "$card", tie)


def _tie(card: Card, words: Book, a: str, b: str) -> str:
    if re.fullmatch(words["pair"], noun := card.text.strip().rstrip("."), re.IGNORECASE):
        return f"{a} and {b} were {noun.lower()}"
    if "{a}" not in card.text or "{b}" not in card.text:
        said = replace(card, text=card.text.replace("{a}", a).replace("{b}", b))
        quote = _restored(quotation(said.text), a, b)
        return f"{a} and {b} <are on file|are listed|went on record> as {quote}"
    tie = _restored(card.tie(a, b).translate(_NOTATION), a, b).strip().rstrip(".")
    return f"the file shows that {tie}" if not tie.startswith("{") else tie


def _restored(text: str, *people: str) -> str:
    for person in people:
        text = text.replace(person.translate(_NOTATION), person)
    return text


def _spot(text: str) -> dict[str, str]:
    text = excerpt(text, _NAME_LIMIT).rstrip(".")
    preposition = "at "
    if not text:
        place = "the scene of the crime"
    elif _CLAUSE.search(text):
        place = f"the place noted as {quoted(text)}"
    elif within := _WITHIN.match(text):
        preposition, place = within[0].lower(), the(text[within.end() :])
    elif _NEARBY.match(text):
        place = f"the spot {text[0].lower()}{text[1:]}"
    else:
        place = the(text)
    return {"place": place, "there": place, "at": preposition + place}


def _names(text: str) -> dict[str, Any]:
    short = the(excerpt(text, _NAME_LIMIT))
    article = re.match(r"(?:an?|some)(?= )", text, re.IGNORECASE)
    return {
        "name": the(text).replace("the", article[0].lower(), 1) if article else the(text),
        "short": short,
        "plural": not article and bool(re.search(r"[^sui']s$", _QUALIFIER.sub("", short))),
    }


def _cues(text: str) -> str:
    """Matches the start of any telling word of the card."""
    words = [word for word in re.findall(r"\w{4,}", text.lower()) if word not in _NO_CUE]
    return "|".join(word[:5] for word in words) or re.escape(text)
