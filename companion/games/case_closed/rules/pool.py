"""Every card that a deck can be built from."""

import json
from dataclasses import replace
from importlib.resources import files

from companion.game import from_json
from companion.games.case_closed.rules.cards import Card
from companion.games.case_closed.rules.wording import rules_text


def _read() -> dict[str, Card]:
    data = json.loads((files(__package__) / "pool.json").read_text("utf-8"))
    cards = [from_json(Card, {"kind": kind, **entry}) for kind in data for entry in data[kind]]
    return {card.id: replace(card, text=rules_text(card)) for card in cards}


POOL = _read()  # the ids are in users' deck files
