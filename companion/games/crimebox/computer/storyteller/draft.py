"""A story in the making: who plays which part, what the board rules out, and the lines so far."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import permutations
from random import Random
from string import Template

from companion.games.crimebox.computer.storyteller import lore
from companion.games.crimebox.rules.cards import SUSPECTS, VICTIM, Board, Card, Kind

_LINE = re.compile(r"(?:\[(?P<needs>[^]]*)\] )?(?:@(?P<beat>\w+) )?(?P<text>.*)")
_NEEDED: tuple[Kind, ...] = ("place", "autopsy")
_TAILORED = 4  # how much likelier a line is for being written for two cards together
_ROOMY = 21  # cards; a larger board leaves no room for ornament
_BREVITY = 2  # how strongly such a board favours short lines
_SHORT = 10  # words; among lines this short there is little to gain


@dataclass(frozen=True)
class Line:
    beat: str
    text: str  # people and objects are still in braces
    cards: tuple[str, ...]  # the cards and topics that it explains


class Draft:
    def __init__(self, board: Board, culprit: str, random: Random) -> None:
        if culprit not in SUSPECTS:
            raise ValueError(f"The culprit is one of {', '.join(SUSPECTS)}, not {culprit!r}.")
        # A typed-in board may have no place or no autopsy, and the plot needs both.
        blanks = [Card(f"no {kind}", kind) for kind in _NEEDED if not board.of_kind(kind)]
        self.board, self.random = Board((*board, *blanks)), random
        others = [suspect for suspect in SUSPECTS if suspect != culprit]
        witness, scapegoat = sorted(
            others, key=lambda s: _suspicion(board, s) + random.random() * 2
        )
        self.people = {"k": culprit, "v": VICTIM, "s": scapegoat, "w": witness}
        self.roles = {person: role for role, person in self.people.items()}
        self.facts = set(self._facts())
        self.lines: list[Line] = []
        self.has_room = len(board) <= _ROOMY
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

    def say(self, beat: str, options: Sequence[str], *cards: str, **words: str) -> Line:
        """Adds one of the lines that fit this board. `x` and `y` name the roles for {x} and {y}."""
        line = self.choose(options, **words)
        self.lines.append(Line(line.beat or beat, line.text, cards))
        return self.lines[-1]

    def choose(self, options: Sequence[str], **words: str) -> Line:
        fitting = self.fitting(options, words)
        fresh = {o: weight for o, weight in fitting.items() if o not in self._used} or fitting
        brevity = 0 if self.has_room else _BREVITY
        odds = [weight / (len(o.split()) + _SHORT) ** brevity for o, weight in fresh.items()]
        (option,) = self.random.choices(list(fresh), odds)
        self._used.add(option)
        _, beat, text = _parts(_cast(option, words))
        text = re.sub(r"<([^>]*)>", lambda m: self.random.choice(m[1].split("|")), text)
        return Line(beat, Template(text).substitute({**self._words, **words}), ())

    def fitting(self, options: Sequence[str], words: Mapping[str, str]) -> dict[str, int]:
        """The lines that the board allows, each with its weight."""
        fitting = {}
        for option in options:
            needs = _parts(_cast(option, words))[0]
            if all((need.lstrip("!") in self.facts) != need.startswith("!") for need in needs):
                tailored = any(not need.startswith(("!", "met:")) for need in needs)
                fitting[option] = _TAILORED if tailored else 1
        return fitting

    def _facts(self) -> Iterator[str]:
        yield from map(lore.key, self.board.of_kind("observation", "autopsy"))
        for card in self.board.of_kind("report"):
            yield f"{lore.key(card)}:{self.roles[card.about]}"
        ties = {
            (lore.key(card), self.roles[a] + self.roles[b])
            for card in self.board.of_kind("relation")
            for a, b in (
                [card.between]
                if card.one_way and lore.key(card) != "strangers"
                else permutations(card.between)
            )
        }
        yield from (f"{tie}:{pair}" for tie, pair in ties)
        pairs = map("".join, permutations(self.people, 2))
        yield from (f"met:{pair}" for pair in pairs if ("strangers", pair) not in ties)


@cache
def beat_of(option: str) -> str:
    return _parts(option)[1]


def _parts(option: str) -> tuple[list[str], str, str]:
    needs, beat, text = _LINE.findall(option)[0]
    return needs.split(), beat, text


def _cast(option: str, words: Mapping[str, str]) -> str:
    x, y = words.get("x", "x"), words.get("y", "y")
    return option.replace("{x", "{" + x).replace("{X", "{" + x.upper()).replace(":xy", f":{x}{y}")


def _suspicion(board: Board, suspect: str) -> int:
    """How well a suspect would do as the scapegoat."""
    own = [c for c in board if c.about == suspect or set(c.between) == {suspect, VICTIM}]
    traces = [c for c in board.of_kind("lab") if c.of == suspect and board[c.on].at != suspect]
    return len(traces) + sum(lore.writing(card)["suspicion"] > 1 for card in own)
