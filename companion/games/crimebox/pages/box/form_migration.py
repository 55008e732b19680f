"""Migrates a stored card form, such as {"e1.text": ...}, which earlier releases kept as a draft."""

from collections import defaultdict
from dataclasses import dataclass

from companion.game import Json
from companion.games.crimebox.pages.box.layout import Layout
from companion.games.crimebox.pages.box.ties import readings
from companion.games.crimebox.rules.cards import PEOPLE, SCENE_KINDS, Card
from companion.games.crimebox.rules.slots import ID_LETTERS
from companion.rooms.belongings import Storable

_KINDS = {letter: kind for kind, letter in ID_LETTERS.items()}


@dataclass(frozen=True)
class CardForm(Storable):
    stored_as = "card-form"

    values: Json

    def to_json(self) -> Json:
        return self.values

    @classmethod
    def from_json(cls, data: Json) -> "CardForm":
        return cls(data)


def migrate_form(values: Json) -> tuple[Layout, list[Card]]:
    """The rows that say where they lie, and every card that was typed."""
    rows: dict[str, Json] = defaultdict(dict)
    for key, value in values.items():
        row, _, field = key.partition(".")
        if field and isinstance(value, str) and value.strip():
            rows[row][field] = value.strip()
    cards = [card for row, fields in rows.items() if (card := _card(row, fields))]
    evidence = {card.id for card in cards if card.at}
    placed = (
        card
        for card in cards
        if card.id in (*PEOPLE, *SCENE_KINDS, *evidence)
        or card.about
        or len(set(card.between)) == 2
        or card.on in evidence
    )
    return Layout(tuple(placed), values.get("story", "")), cards


def _card(row: str, fields: Json) -> Card | None:
    kind = "identity" if row in PEOPLE else row if row in SCENE_KINDS else _KINDS[row[0]]
    if {"identity": "name", "lab": "of"}.get(kind, "text") not in fields:
        return None
    if kind == "relation":
        fields["between"] = [fields[end] for end in "ab" if end in fields]
        chosen = fields.get("reading") if len(fields["between"]) == 2 else None  # or it is stale
        fields["text"] = chosen or readings(fields["text"])[0]
    return Card.from_json({**fields, "id": row, "kind": kind})
