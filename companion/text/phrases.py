"""Phrase books: wordings under dotted keys, with slots to fill in. They are kept in TOML files."""

import re
import tomllib
from collections.abc import Iterator, Mapping
from importlib.resources.abc import Traversable
from random import Random
from typing import Any, Self

_SLOT = re.compile(r"\{(\w+)\}(\.?)")


class PhraseBook(dict[str, tuple[str, ...]]):
    """A key has one wording, or a list of them. A later table replaces an earlier one's keys."""

    def __init__(self, *tables: Mapping[str, Any]) -> None:
        super().__init__(entry for table in tables for entry in _flattened(table))

    @classmethod
    def read(cls, *files: Traversable) -> Self:
        return cls(*(tomllib.loads(file.read_text("utf-8")) for file in files))

    def say(self, key: str, /, **values: object) -> str:
        """The key's first wording."""
        return fill(self[key][0], values)

    def pick(self, key: str, random: Random, nth: int = 0, /, **values: object) -> str:
        """With the same luck, each `nth` speaker gets another wording, as far as they go."""
        wordings = self[key]
        return fill(wordings[(random.randrange(len(wordings)) + nth) % len(wordings)], values)


def fill(phrase: str, values: Mapping[str, object]) -> str:
    """{thing} is a value as it is, and {Thing} has a capital. Values are never read for slots."""

    def value(slot: re.Match[str]) -> str:
        text = str(values[slot[1].lower()])
        text = text[:1].upper() + text[1:] if slot[1][0].isupper() else text
        return text if text.endswith(".") else text + slot[2]

    return _SLOT.sub(value, phrase)


def _flattened(table: Mapping[str, Any], path: str = "") -> Iterator[tuple[str, tuple[str, ...]]]:
    for key, value in table.items():
        if isinstance(value, Mapping):
            yield from _flattened(value, f"{path}{key}.")
        else:
            yield path + key, (value,) if isinstance(value, str) else tuple(value)
