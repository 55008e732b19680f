"""What the pages need to know about a game, beyond its rules."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from companion.ui.screen import Screen


@dataclass(frozen=True)
class Option:
    label: str
    values: Sequence[int]
    default: int


@dataclass(frozen=True)
class Presentation:
    blurb: str
    symbol: str  # in icons.json
    show: Callable[[Screen], None]
    caption: Callable[[str, Any, Any], str]  # in a replay: who, their action, the table's view
    headline: Callable[[Any], str]  # of the table's view, for lists of games
    picks: Callable[[], Sequence[tuple[str, Any]]] = tuple  # what each player may choose
    options: Mapping[str, Option] = field(default_factory=dict)  # what the host may
    link: tuple[str, str] | None = None  # a page on which to prepare: its label and address
