"""Chooses phrases from a game's phrase files, fills them in, and collects the blocks."""

from collections import Counter
from collections.abc import Mapping
from functools import cache
from hashlib import sha256
from importlib.resources import files
from typing import Any

from companion.recap.document import VOICES, Block, Recap
from companion.text.phrases import PhraseBook, fill


def checked_voice(voice: str) -> str:
    if voice not in VOICES:
        raise ValueError(f"There is no voice called {voice!r}. Use {', '.join(VOICES)}.")
    return voice


@cache
def phrase_book(package: str, voice: str) -> PhraseBook:
    """A package's phrases/common.toml, if it has one, and then its phrases/VOICE*.toml."""
    folder = sorted((files(package) / "phrases").iterdir(), key=lambda file: file.name)
    prefixes = "common", checked_voice(voice)
    return PhraseBook.read(*(file for p in prefixes for file in folder if file.name.startswith(p)))


class RecapWriter:
    """Writes one recap. Every choice follows from the seed, on any version of Python."""

    def __init__(self, package: str, voice: str, seed: str) -> None:
        self.voice = voice
        self.values: dict[str, str] = {}  # for every phrase
        self._book = phrase_book(package, voice)
        self._seed = sha256(f"{voice} {seed}".encode(errors="replace")).hexdigest()
        self._uses: Counter[str] = Counter()
        self._blocks: list[Block] = []

    def learn(self, phrases: Mapping[str, Any]) -> None:
        """Adds phrases that are kept outside the phrase files, in tables of the same form."""
        self._book = PhraseBook(self._book, phrases)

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
