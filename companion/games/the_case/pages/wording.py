"""The words and pictures of the table, from wording.toml."""

from dataclasses import asdict
from importlib.resources import files

from markupsafe import Markup

from companion.games.the_case.rules.cards import Card
from companion.games.the_case.rules.state import Record
from companion.text.english import tallied
from companion.text.phrases import PhraseBook
from companion.ui.pictures import symbol

_WORDS = PhraseBook.read(files(__package__) / "wording.toml")


def say(section: str, key: str, **facts: object) -> str:
    return _WORDS.say(f"{section}.{key}", **facts)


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
    key = f"pictures.{card.effect or card.title}"
    return symbol(_WORDS.say(key) if key in _WORDS else "magnifying-glass")
