"""A picture for every card."""

import json
from importlib.resources import files

from markupsafe import Markup

from companion.games.case_closed.rules.cards import Card
from companion.ui.pictures import symbol

_NAMES = json.loads((files(__package__) / "pictures.json").read_text("utf-8"))


def art(card: Card) -> Markup:
    """An imported game can hold cards that the pool does not. They get their kind's picture."""
    return symbol(_NAMES["cards"].get(card.id, _NAMES["kinds"][card.kind]))
