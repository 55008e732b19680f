"""What the pages need to know about a game, beyond its rules."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from importlib import import_module
from typing import TYPE_CHECKING, Any

from markupsafe import Markup

from companion.game import AnyRules, Json
from companion.registry import GAMES

if TYPE_CHECKING:
    from companion.rooms.access import GameAccess
    from companion.ui.screen import Screen
    from companion.ui.surface import Button, Taps


@dataclass(frozen=True)
class Option:
    label: str
    values: Sequence[int]
    default: int


@dataclass(frozen=True)
class Presentation:
    """Of a mode that is played in a room."""

    blurb: str
    symbol: str  # in icons.json
    show: Callable[["Screen"], None]
    caption: Callable[[str, Any, Any], str]  # in a replay: who, their action, the table's view
    headline: Callable[[Any], str]  # of the table's view, for lists of games
    picks: Callable[[], Sequence[tuple[str, Any]]] = tuple  # what each player may choose
    exclusive_picks: bool = False  # no two players may choose the same
    name_pick: Callable[[Any], str] = lambda _pick: "Own choice"  # one that `picks` does not offer
    options: Mapping[str, Option] = field(default_factory=dict)  # what the host may
    link: tuple[str, str] | None = None  # a page on which to prepare: its label and address


@dataclass(frozen=True)
class Listing:
    """What lists of games say of a mode that is played alone, given the table's view."""

    headline: Callable[[Any], str]
    facts: Callable[[Any], list[str]]
    show_past: Callable[["GameAccess"], None] = lambda _access: None  # its page under Past games


@dataclass(frozen=True)
class Route:
    title: str
    icon: str
    module: str  # which offers `show_page`
    place: int | None = None  # in the menu, if it is there; Play is at 20, and Past games at 40


@dataclass(frozen=True)
class QuickStart:
    """A game against the computer, begun without a lobby."""

    label: str
    rules: AnyRules
    players: int
    pick: Any = None
    options: Json = field(default_factory=dict)
    question: str = ""  # asked first, if the player is to choose among the mode's picks


@dataclass(frozen=True)
class DeckPages:
    """A game's part of the Decks page."""

    show_all: Callable[[], None]
    show_open: Callable[[], bool]  # the deck that the address names, or False if it names none


@dataclass(frozen=True)
class GamePages:
    """The `PAGES` of a game's `pages/presentation.py`. Modes go by the names of their rules."""

    modes: Mapping[str, Presentation]
    solo: Mapping[str, Listing] = field(default_factory=dict)
    routes: Mapping[str, Route] = field(default_factory=dict)
    quick_starts: Sequence[QuickStart] = ()
    decks: DeckPages | None = None
    # For a game that deals everybody from one deck: the visitor's choice, and the options for it.
    deck_buttons: Callable[["Taps"], list["Button"]] = lambda _taps: []
    deck_options: Callable[[], Json] = dict
    show_notices: Callable[[], None] = lambda: None  # at the top of every page
    show_keepsakes: Callable[["GameAccess"], None] = lambda _access: None  # beside a past game
    # What follows a recap that is saved as a web page, given the rules and the last state.
    exhibits: Callable[[AnyRules, Any], Sequence[Markup]] = lambda _rules, _state: ()
    draw: Callable[[Any], Markup] = Markup.escape  # the subject of a recap's photo, as SVG
    template_helpers: Mapping[str, Any] = field(default_factory=dict)


def game_pages() -> list[GamePages]:
    """Every game's, in the order of the registry."""
    return [import_module(f"{package}.pages.presentation").PAGES for package in GAMES.packages]


def pages_of(rules: str) -> GamePages:
    return next(pages for pages in game_pages() if rules in pages.modes or rules in pages.solo)


def presentation(rules: str) -> Presentation:
    return pages_of(rules).modes[rules]
