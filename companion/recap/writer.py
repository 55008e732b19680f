"""Chooses phrases from a game's phrase files, fills them in, and collects the blocks."""

import re
import tomllib
from collections import Counter
from collections.abc import Iterator, Mapping
from functools import cache
from hashlib import sha256
from importlib.resources import files
from typing import Any

from companion.recap.document import VOICES, Block, Recap

_SLOT = re.compile(r"\{(\w+)\}(\.?)")


def checked_voice(voice: str) -> str:
    if voice not in VOICES:
        raise ValueError(f"There is no voice called {voice!r}. Use {', '.join(VOICES)}.")
    return voice


@cache
def phrase_book(package: str, voice: str) -> dict[str, tuple[str, ...]]:
    """The wordings under each dotted key of a package's phrases/common*.toml and VOICE*.toml."""
    book: dict[str, tuple[str, ...]] = {}
    folder = files(package) / "phrases"
    for prefix in ("common", checked_voice(voice)):
        for file in sorted(folder.iterdir(), key=lambda file: file.name):
            if file.name.startswith(prefix) and file.name.endswith(".toml"):
                book.update(_flattened(tomllib.loads(file.read_text("utf-8"))))
    return book


def _flattened(table: Mapping[str, Any], path: str = "") -> Iterator[tuple[str, tuple[str, ...]]]:
    for key, value in table.items():
        if isinstance(value, dict):
            yield from _flattened(value, f"{path}{key}.")
        else:
            yield path + key, (value,) if isinstance(value, str) else tuple(value)


def fill(phrase: str, values: Mapping[str, str]) -> str:
    """{thing} is a value as it is, and {Thing} has a capital. Values are never read for slots."""

    def value(slot: re.Match[str]) -> str:
        text = values[slot[1].lower()]
        text = text[:1].upper() + text[1:] if slot[1][0].isupper() else text
        return text if text.endswith(".") else text + slot[2]

    return _SLOT.sub(value, phrase)


class RecapWriter:
    """Writes one recap. Every choice follows from the seed, on any version of Python."""

    def __init__(self, package: str, voice: str, seed: str) -> None:
        self.voice = voice
        self.values: dict[str, str] = {}  # for every phrase
        self._book = phrase_book(package, voice)
        self._seed = sha256(f"{voice} {seed}".encode(errors="replace")).hexdigest()
        self._uses: Counter[str] = Counter()
        self._blocks: list[Block] = []

    def knows(self, key: str) -> bool:
        return key in self._book

    def say(self, key: str, **values: str) -> str:
        """One of a key's wordings. None comes twice until all have come once."""
        wordings = sorted(self._book[key], key=self._lot)
        self._uses[key] += 1
        return fill(wordings[(self._uses[key] - 1) % len(wordings)], self.values | values)

    def aside(self, key: str, **values: str) -> str:
        """A remark that bears no repeating: nothing once the key's wordings are used up."""
        return self.say(key, **values) if self._uses[key] < len(self._book.get(key, ())) else ""

    def chance(self, odds: float) -> bool:
        self._uses[""] += 1
        return self._lot(str(self._uses[""])) < odds

    def heading(self, key: str, **values: str) -> None:
        self._blocks.append(Block("heading", self.say(key, **values)))

    def paragraph(self, *sentences: str) -> None:
        if text := " ".join(filter(None, sentences)):
            self._blocks.append(Block("paragraph", text))

    def quotation(self, speaker: str, text: str) -> None:
        if text.strip():
            self._blocks.append(Block("quotation", text.strip(), speaker))

    def recap(self, title: str, standfirst: str = "") -> Recap:
        return Recap(self.voice, title, standfirst, tuple(self._blocks))

    def _lot(self, text: str) -> float:
        return int(sha256(f"{self._seed}{text}".encode()).hexdigest()[:8], 16) / 16**8
