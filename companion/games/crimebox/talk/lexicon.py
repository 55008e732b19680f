"""The wordings in lexicon.toml, ready to be searched for."""

import re
import tomllib
from functools import cache
from importlib.resources import files
from typing import Any

_WRITTEN: dict[str, Any] = tomllib.loads((files(__package__) / "lexicon.toml").read_text("utf-8"))


@cache
def pattern(name: str) -> re.Pattern[str]:
    """Any of the wordings under this name, as whole words."""
    return compiled("|".join(_WRITTEN["patterns"][name]))


@cache
def compiled(wording: str) -> re.Pattern[str]:
    whole = re.sub(r"<(\w+)>", lambda part: f"(?:{_WRITTEN['parts'][part[1]]})", wording)
    return re.compile(rf"(?<!\w)(?:{whole})(?!\w)")


def has(name: str, text: str) -> bool:
    return bool(pattern(name).search(text))


@cache
def words(name: str) -> frozenset[str]:
    return frozenset(_WRITTEN["words"][name].split())


@cache
def replacements(name: str) -> dict[str, str]:
    """For each way of putting it, the one that is used in its place."""
    return {way: usual for usual, ways in _WRITTEN[name].items() for way in ways.split()}
