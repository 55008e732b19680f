"""The quick form's values, as a flat dict, to and from a case."""

import re
from collections.abc import Mapping
from typing import Any

from companion.games.crimebox.casefile import CaseError, case_from_json, check_names
from companion.games.crimebox.pages.board import TITLES
from companion.games.crimebox.rules.cards import PEOPLE, SCENE_KINDS, Case
from companion.games.crimebox.rules.slots import ID_LETTERS, PILES

Values = Mapping[str, Any]
_LEADS = {"evidence": "text", "report": "text", "relation": "text", "lab": "on"}
_VERB = re.compile(
    r"(?:is|was|has|had|owes|\w+s|\w+ed)\b.*\b(?:to|of|from|for|by|with|against|on|\w+ing)$"
    r"|(?:owes|hates|loves|employs|\w+ed) ?$(?<!married)(?<!engaged)(?<!divorced)(?<!separated)"
    r"(?<!related)(?<!dated)",
    re.IGNORECASE,
)


def row_ids(values: Values, kind: str) -> list[str]:
    """Every row of a kind up to the last one that is filled in, and then an empty one."""
    pattern = re.compile(rf"{ID_LETTERS[kind]}(\d+)\.{_LEADS[kind]}")
    filled = [int(m[1]) for key, value in values.items() if value and (m := pattern.fullmatch(key))]
    return [f"{ID_LETTERS[kind]}{n}" for n in range(1, max(filled, default=0) + 2)]


def filled_rows(values: Values, kind: str) -> list[str]:
    return [r for r in row_ids(values, kind) if (values.get(f"{r}.{_LEADS[kind]}") or "").strip()]


def readings(text: str) -> list[str]:
    """The card texts that a typed relation may stand for, the likelier first."""
    if "{a}" in text or "{b}" in text:
        return [text]
    one_way = f"{{a}} {text[:1].lower()}{text[1:]} {{b}}"
    return [one_way, text] if _VERB.match(text) else [text, one_way]


def to_case(values: Values) -> Case:
    def given(field: str, complaint: str) -> str:
        if not (value := (values.get(field) or "").strip()):
            raise CaseError(complaint)
        return value

    cards: list[dict[str, Any]] = [
        {
            "id": person,
            "kind": "identity",
            "name": given(f"{person}.name", f"{TITLES[person]} needs a name"),
            "pronoun": values.get(f"{person}.pronoun"),
            "text": values.get(f"{person}.text"),
        }
        for person in PEOPLE
    ]
    cards += [
        {"id": kind, "kind": kind, "text": text}
        for kind in SCENE_KINDS
        if (text := (values.get(f"{kind}.text") or "").strip())
    ]
    for kind in PILES:
        for row in filled_rows(values, kind):
            text, label = values.get(f"{row}.text", "").strip(), f"{kind.capitalize()} {row[1:]}"
            card: dict[str, Any] = {"id": row, "kind": kind, "text": text}
            if kind == "evidence":
                card["at"] = given(f"{row}.at", f"{label} needs the place where it was found")
            elif kind == "report":
                card["about"] = given(f"{row}.about", f"{label} needs the person it is about")
            elif kind == "lab":
                card |= {"on": values[f"{row}.on"], "sample": values.get(f"{row}.sample")}
                card["of"] = given(f"{row}.of", f"{label} needs the person whose trace it is")
            else:
                pair = [given(f"{row}.{end}", f"{label} needs two people") for end in "ab"]
                if pair[0] == pair[1]:
                    raise CaseError(f"{label} needs two different people")
                chosen = values.get(f"{row}.reading")
                card |= {
                    "between": pair,
                    "text": chosen if chosen in readings(text) else readings(text)[0],
                }
            cards.append(card)
    case = case_from_json({"format": 1, "cards": cards, "story": values.get("story", "")})
    check_names(case.board)
    return case


def from_case(case: Case) -> dict[str, Any]:
    rows: dict[str, str] = {card.id: card.kind for card in case.board.of_kind(*SCENE_KINDS)}
    for kind in PILES:
        for n, card in enumerate(case.board.of_kind(kind), 1):
            rows[card.id] = f"{ID_LETTERS[kind]}{n}"
    values: dict[str, Any] = {"story": case.story}
    for card in case.board:
        fields = card.to_json() | dict(zip("ab", card.between, strict=False))
        fields |= {"on": rows[card.on]} if card.on else {}
        fields |= {"reading": card.text} if card.between else {}
        values |= {f"{rows.get(card.id, card.id)}.{name}": value for name, value in fields.items()}
    return values
