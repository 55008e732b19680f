"""The patterns and word lists of cues.toml."""

import re
import tomllib
from importlib.resources import files

from companion.text.words import stem

_CUES = tomllib.loads((files(__package__) / "cues.toml").read_text("utf-8"))
_VERBS = {name: words.split() for name, words in _CUES["verbs"].items()}


def _any_of(patterns: list[str]) -> re.Pattern[str]:
    alternatives = "|".join(patterns).replace("DOING", "|".join(_VERBS["doing"]))
    return re.compile(rf"(?<!\S)(?:{alternatives})(?!\S)")


JOINTS = {name: _any_of(patterns) for name, patterns in _CUES["joints"].items()}
_MARKS = {name: _any_of(patterns) for name, patterns in _CUES["marks"].items()}
DISMISSAL, MISLEADS, STAKES = _MARKS["dismissal"], _MARKS["misleads"], _MARKS["stakes"]
KILLING, INQUIRY, FINDING = _MARKS["killing"], _MARKS["inquiry"], _MARKS["finding"]
LEAVES, TRACE, SUPPOSING = _MARKS["leaves"], _MARKS["trace"], _MARKS["supposing"]
STATE = _MARKS["state"]
DOING = frozenset(map(stem, _VERBS["doing"] + _VERBS["irregular"]))
STATIVE, ADVERBS = frozenset(_VERBS["stative"]), frozenset(_VERBS["adverbs"])
