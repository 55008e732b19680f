"""Checks a parsed case against schemas/case.schema.json, and its ids against each other."""

import json
import re
from functools import cache
from itertools import combinations
from typing import Any

from jsonschema import Draft202012Validator, ValidationError

from companion.bundle import schema
from companion.games.crimebox.rules.cards import PEOPLE, Board, Case
from companion.games.crimebox.rules.ruling import WHOLE_STORY
from companion.text.json_files import FileError
from companion.text.sentences import fold

FORMAT = 1
_FIELDS = {
    "identity": ("name", "pronoun", "text", "aka"),
    "evidence": ("text", "at"),
    "lab": ("on", "sample", "of"),
    "report": ("text", "about"),
    "relation": ("text", "between"),
}
_KEYWORDS = ("kind", "pronoun", "sample", "at", "of", "about", "between")
_TYPES = {"object": "an object in { }", "array": "a list in [ ]", "string": "text in quotes"}
_SURROGATE = re.compile("[\ud800-\udfff]")


class CaseError(FileError):
    """Not a case, or not a whole one."""


@cache
def _validator() -> Draft202012Validator:
    return Draft202012Validator(schema("case"))


def case_from_json(data: Any) -> Case:
    if isinstance(data, dict):
        if "cards" not in data and "log" in data:
            raise CaseError("this is a game's export, not a case file; import it under Past games")
        if "cards" not in data and "decks" in data:
            raise CaseError("this is a deck file, not a case file; load it in the deck builder")
        version = data.get("format")
        if isinstance(version, int) and version > FORMAT:
            raise CaseError(
                f"this case is in format {version}, but this version of the companion reads "
                f"format {FORMAT}. Upgrade the companion to open it"
            )
        if isinstance(data.get("cards"), list):
            data = {**data, "cards": [_tidy(card) for card in data["cards"]]}
    if error := next(_validator().iter_errors(data), None):
        raise CaseError(f"{_place(data, list(error.absolute_path))} {_cause(error)}")
    cards = [
        {
            key: card[key]
            for key in ("id", "kind", *_FIELDS.get(card["kind"], ["text"]))
            if key in card
        }
        for card in data["cards"]
    ]
    _check_ids(cards)
    return Case(Board.from_json(cards), _SURROGATE.sub("\ufffd", data["story"]))


def check_names(board: Board) -> None:
    """No story could tell namesakes apart. It is apart from the other checks, so that a stored
    case that has them still opens."""
    for one, other in combinations(board.of_kind("identity"), 2):
        if fold(one.name) == fold(other.name):
            cause = f"two people are called {_show(one.name)}, so a story cannot tell them apart"
            raise CaseError(f"{cause}; give one of them another name")


def _tidy(card: Any) -> Any:
    """Forgives what cannot be misread: stray spaces, a keyword's case, an empty optional field."""
    if not isinstance(card, dict):
        return card
    is_person = str(card.get("kind")).strip().lower() == "identity"
    keywords = (*_KEYWORDS, "id") if is_person else _KEYWORDS
    tidy = {key: _tidy_value(value, key in keywords) for key, value in card.items()}
    if isinstance(aka := tidy.get("aka"), str):
        tidy["aka"] = [name.strip() for name in aka.split(",") if name.strip()]
    return {k: v for k, v in tidy.items() if v is not None and (v != "" or k != "pronoun")}


def _tidy_value(value: Any, is_keyword: bool) -> Any:
    if isinstance(value, list):
        return [_tidy_value(item, is_keyword) if isinstance(item, str) else item for item in value]
    if not isinstance(value, str):
        return value
    text = " ".join(_SURROGATE.sub("\ufffd", value).split())
    text = re.sub(r"\{ ?([abAB]) ?\}", lambda match: f"{{{match[1].lower()}}}", text)
    return text.lower() if is_keyword else text


def _check_ids(cards: list[dict[str, Any]]) -> None:
    kinds: dict[str, str] = {}
    for n, card in enumerate(cards):
        place = _place({"cards": cards}, ["cards", n])
        if card["id"] in kinds:
            raise CaseError(f"{place} has the same id as an earlier card")
        if card["id"] in WHOLE_STORY or (card["id"] in PEOPLE and card["kind"] != "identity"):
            raise CaseError(f"{place} has a reserved id; give it another")
        kinds[card["id"]] = card["kind"]
    if absent := [person for person in PEOPLE if person not in kinds]:
        raise CaseError(f'"cards" has no identity card for {" or ".join(absent)}')
    for n, card in enumerate(cards):
        if card["kind"] == "lab" and kinds.get(card["on"]) != "evidence":
            place = _place({"cards": cards}, ["cards", n, "on"])
            raise CaseError(f"{place} is {_show(card['on'])}, but no evidence card has that id")


def _place(data: Any, path: list[Any]) -> str:
    if len(path) < 2:
        return f'"{path[0]}"' if path else "the case"
    card = data["cards"][path[1]]
    label = f" ({_show(card['id'])})" if isinstance(card, dict) and "id" in card else ""
    return f"card {path[1] + 1}{label}" + (f': "{path[2]}"' if len(path) > 2 else "")


def _cause(error: ValidationError) -> str:
    rule: Any = error.validator_value
    value: Any = error.instance
    match str(error.validator):
        case "required":
            return f'has no "{next(key for key in rule if key not in value)}"'
        case "type":
            return f"must be {_TYPES[rule]}, not {_show(value)}"
        case "enum":
            return f"is {_show(value)}, but must be one of: {', '.join(rule)}"
        case "const":
            return f"is {_show(value)}, but must be {rule}"
        case "maxLength":
            return f"has {len(value):,} characters; the limit is {rule:,}"
        case "maxItems" if len(error.absolute_path) == 1:
            return f"has {len(value):,} cards; the limit is {rule}"
        case "maxItems" if error.absolute_path[-1] == "aka":
            return f"has {len(value):,} names; the limit is {rule}"
        case "pattern":
            return "is empty"
        case _:
            return "must name two different people"


def _show(value: Any) -> str:
    text = json.dumps(value, ensure_ascii=False)
    return _SURROGATE.sub("\ufffd", text if len(text) <= 40 else text[:40] + "...")
