"""The words and pictures of the table, from wording.toml."""

import tomllib
from dataclasses import asdict
from importlib.resources import files

from markupsafe import Markup

from companion.games.the_case.rules.cards import Card
from companion.games.the_case.rules.state import Record
from companion.text.english import tallied
from companion.ui.pictures import symbol

_DATA = tomllib.loads((files(__package__) / "wording.toml").read_text("utf-8"))
PHASES: dict[str, list[str]] = _DATA["phases"]


def say(section: str, key: str, **facts: object) -> str:
    return str(_DATA[section][key].format(**facts))


def counted(count: int, noun: str = "card") -> str:
    return tallied(count, noun)


def past(record: Record) -> str:
    """Only what has happened, so nothing at first."""
    times = {1: "once", 2: "twice"}
    counts = ((key, n) for key, n in asdict(record).items() if n)
    facts = (say("record", key, times=times.get(n, f"{n} times")) for key, n in counts)
    return ", ".join(facts).capitalize()


def picture(card: Card) -> Markup:
    """An imported game may hold evidence that has no picture of its own."""
    return symbol(_DATA["pictures"].get(card.effect or card.title, "magnifying-glass"))
