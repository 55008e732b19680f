"""A story in the making: its casting, and the lines so far."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from random import Random
from string import Template

from companion.games.crimebox.computer.storyteller import lore
from companion.games.crimebox.computer.storyteller.echoes import notions
from companion.games.crimebox.computer.storyteller.plots import Casting, hold
from companion.games.crimebox.rules.cards import Board, Card, Kind

_LINE = re.compile(r"(?:\[(?P<needs>[^]]*)\] )?(?:@(?P<beat>\w+) )?(?P<text>.*)")
_EITHER = re.compile(r"<([^>]*)>")
_STAND_IN = re.compile(r"(?<=\{)[hgxyHGXY]")
_ROLES_IN_A_NEED = re.compile(r"(?<=:)\w+|\b\w(?==)")
_NEEDED: tuple[Kind, ...] = ("place", "autopsy")
DISCOVERY = ("dig", "lead", "test")  # the witness finds the killer out, which happens once
_SO_FAR = {"exposed": DISCOVERY, "involved": ("care",)}  # facts that the lines so far make true
_TAILORED = 2  # how much likelier a line is for being written for this very situation
_PER_ECHO = 0.2  # and for each of its words or ideas that the story has already


class MisfitError(Exception):
    """The plot has no use for one of the cards, or needs one that the board lacks."""


@dataclass(frozen=True)
class Line:
    beat: str
    text: str  # people and objects are still in braces
    cards: tuple[str, ...] = ()  # the cards and topics that it explains
    shapes: tuple[str, ...] = ()  # the same words in other orders


class Draft:
    def __init__(self, board: Board, casting: Casting, random: Random) -> None:
        # A typed-in board may have no place or no autopsy, and every plot needs both.
        blanks = [Card(f"no {kind}", kind) for kind in _NEEDED if not board.of_kind(kind)]
        self.board, self.casting, self.random = Board((*board, *blanks)), casting, random
        self.people, self.facts = casting.people, casting.facts
        self.roles = {person: role for role, person in self.people.items()}
        self.lines: list[Line] = []
        self.handlers: dict[str, set[str]] = {}  # the roles that touch each object
        self.doubled = 0  # objects with a part that another has
        self._used: set[str] = set()
        place = lore.writing(self.card("place"))
        self._words = {name: words for name, words in place.items() if isinstance(words, str)}

    def card(self, kind: str) -> Card:
        return next(card for card in self.board if card.kind == kind)

    def token(self, thing: Card) -> str:
        """What stands for an object in a line."""
        return f"{{#{self.board.cards.index(thing)}}}"

    def has(self, *beats: str) -> bool:
        return any(line.beat in beats for line in self.lines)

    def untold(self, *kinds: Kind) -> list[Card]:
        told = {card for line in self.lines for card in line.cards}
        return [card for card in self.board.of_kind(*kinds) if card.id not in told]

    def stock(self, section: str, name: str) -> list[str]:
        """The plot's own lines, or else those that all plots share."""
        shared = lore.book("story")[section].get(name, [])
        return list(self.casting.written.get(section, {}).get(name, shared))

    def say(self, beat: str, options: Sequence[str], *cards: str, **words: str) -> None:
        """Adds one of the lines that fit this board. `x` and `y` name the roles for {x} and {y}."""
        line = self.choose(options, **words)
        self.lines.append(Line(line.beat or beat, line.text, cards))

    def choose(self, options: Sequence[str], **words: str) -> Line:
        if not (fitting := self.fitting(options, **words)):
            raise MisfitError
        fresh = {o: weight for o, weight in fitting.items() if o not in self._used} or fitting
        said = frozenset[str]().union(*(notions(line.text) for line in self.lines))
        worded = {o: self._worded(_parts(o, self._stand_ins(words))[2], said) for o in fresh}
        odds = [fresh[o] * _PER_ECHO ** len(notions(worded[o]) & said) for o in fresh]
        (option,) = self.random.choices(list(fresh), odds)
        self._used.add(option)
        beat = _parts(option, self._stand_ins(words))[1]
        return Line(beat, Template(worded[option]).substitute({**self._words, **words}))

    def _worded(self, text: str, said: frozenset[str]) -> str:
        """Of each set of alternatives, one with the least that has been said already."""

        def echo(wording: str) -> float:
            return len(notions(wording) & said) + self.random.random()

        return _EITHER.sub(lambda either: min(either[1].split("|"), key=echo), text)

    def fitting(self, options: Sequence[str], **words: str) -> dict[str, int]:
        """The lines that the board allows, each with its weight."""
        fitting, stand_ins = {}, self._stand_ins(words)
        facts = self.facts | {fact for fact, beats in _SO_FAR.items() if self.has(*beats)}
        for option in options:
            if hold(needs := _parts(option, stand_ins)[0], facts):
                tailored = any(not need.startswith(("!", "met:")) for need in needs)
                fitting[option] = _TAILORED if tailored else 1
        return fitting

    def _stand_ins(self, words: Mapping[str, str]) -> str:
        return self.casting.host + self.casting.guest + words.get("x", "x") + words.get("y", "y")


@lru_cache(8192)
def _parts(option: str, stand_ins: str) -> tuple[list[str], str, str]:
    """A line's needs, beat and text, with these four roles in place of h, g, x and y."""
    cast = str.maketrans("hgxyHGXY", stand_ins + stand_ins.upper())
    needs, beat, text = _LINE.findall(option)[0]
    needs = _ROLES_IN_A_NEED.sub(lambda roles: roles[0].translate(cast), needs)
    return needs.split(), beat, _STAND_IN.sub(lambda role: role[0].translate(cast), text)
