"""The words and pictures of the table, from wording.toml."""

import tomllib
from importlib.resources import files

from markupsafe import Markup

from companion.the_case.cards import Card
from companion.ui.pictures import symbol

_DATA = tomllib.loads((files(__package__) / "wording.toml").read_text("utf-8"))
PHASES: dict[str, list[str]] = _DATA["phases"]


def say(section: str, key: str, **facts: object) -> str:
    return str(_DATA[section][key].format(**facts))


def counted(count: int, noun: str = "card") -> str:
    return f"{count} {noun}{'s' * (count != 1)}"


def picture(card: Card) -> Markup:
    """An imported game may hold evidence that has no picture of its own."""
    return symbol(_DATA["pictures"].get(card.effect or card.title, "magnifying-glass"))
