"""What is printed on a card. These names are in users' databases and exports."""

from dataclasses import dataclass
from typing import Literal, get_args

Kind = Literal["case", "detective", "gadget", "event", "criminal", "clue", "obstacle"]
DeckName = Literal["case", "draw", "problem"]
Talent = Literal["intelligence", "charm", "nerve"]
ClueType = Literal["witness", "trace", "document", "motive"]
StepName = Literal["main", "movement", "assignment", "conflict", "solve", "end"]
When = Literal["main", "assignment", "conflict", "solve", "arrival", "solved", "always"]
Verb = Literal[
    "draw", "gain_job", "gain_crime", "refill", "search",
    "challenge", "stall", "spoil", "clear", "boost", "ready", "muddle",
]  # fmt: skip

TALENTS: tuple[Talent, ...] = get_args(Talent)
DECKS: tuple[DeckName, ...] = get_args(DeckName)
DECK_OF: dict[Kind, DeckName] = {
    "case": "case",
    "detective": "draw",
    "gadget": "draw",
    "event": "draw",
    "criminal": "problem",
    "clue": "problem",
    "obstacle": "problem",
}
HIGHEST = 20  # no printed number is larger

_GAINS: set[When] = {"main", "arrival", "solved"}
_STEPS: set[When] = {"main", "assignment", "conflict", "solve"}
_TIMES_OF_VERB: dict[Verb, set[When]] = {
    "draw": _GAINS,
    "gain_job": _GAINS,
    "gain_crime": _GAINS,
    "refill": _GAINS,
    "search": {"assignment"},
    "challenge": {"conflict"},
    "stall": {"conflict"},
    "spoil": {"conflict"},
    "clear": {"conflict"},
    "boost": {"solve"},
    "ready": {"solve"},
    "muddle": {"always"},
}
_TIMES_OF_KIND: dict[Kind, set[When]] = {
    "case": {"solved"},
    "detective": _STEPS | {"arrival"},
    "gadget": _STEPS | {"arrival"},
    "event": _STEPS,
    "criminal": {"arrival", "conflict", "solve"},
    "clue": {"arrival"},
    "obstacle": {"arrival", "conflict", "solve", "always"},
}
_KINDS_OF_VERB: dict[Verb, set[Kind]] = {
    "challenge": {"detective", "criminal", "gadget", "event"},
    "ready": {"gadget", "event"},  # a character could ready itself for ever
}


@dataclass(frozen=True, slots=True)
class Talents:
    intelligence: int = 0
    charm: int = 0
    nerve: int = 0

    def __add__(self, other: "Talents") -> "Talents":
        return Talents(
            self.intelligence + other.intelligence,
            self.charm + other.charm,
            self.nerve + other.nerve,
        )

    def __sub__(self, other: "Talents") -> "Talents":
        return Talents(
            self.intelligence - other.intelligence,
            self.charm - other.charm,
            self.nerve - other.nerve,
        )

    def __getitem__(self, talent: Talent) -> int:
        return {"intelligence": self.intelligence, "charm": self.charm, "nerve": self.nerve}[talent]

    def above_zero(self) -> dict[Talent, int]:
        return {talent: self[talent] for talent in TALENTS if self[talent] > 0}


@dataclass(frozen=True, slots=True)
class Effect:
    """In a step, an event is paid for and any other card is expended. Otherwise it just happens."""

    when: When
    do: Verb
    amount: int = 0
    talent: Talent | None = None

    @property
    def talents(self) -> Talents:
        return Talents(*(self.amount if talent == self.talent else 0 for talent in TALENTS))


@dataclass(frozen=True, slots=True)
class Card:
    id: str
    kind: Kind
    name: str
    cost: int = 0  # job points in the draw deck, crime points in the problem deck
    talents: Talents = Talents()  # a case requires them; a gadget or an obstacle adds them
    clue: ClueType | None = None
    right_clues: tuple[ClueType, ...] = ()
    any_clues: int = 0
    effect: Effect | None = None
    text: str = ""

    def __post_init__(self) -> None:
        if fault := self._fault():
            raise ValueError(f"the card {self.id[:60]!r} {fault}")

    def _fault(self) -> str:
        effect = self.effect
        numbers = [self.cost, self.any_clues, *(self.talents[talent] for talent in TALENTS)]
        if not all(0 <= n <= HIGHEST for n in [*numbers, effect.amount if effect else 0]):
            return f"has a number outside 0 to {HIGHEST}"
        if not self.name.strip() or len(self.name) > 60 or len(self.text) > 500:
            return "needs a name of up to 60 characters, and a text of up to 500"
        # So a seat with no points can be passed over without a look at its hidden cards.
        if (self.cost == 0) != (self.kind == "case"):
            return "must cost at least 1, or nothing if it is a case"
        if (self.clue is not None) != (self.kind == "clue"):
            return "must have a clue type if, and only if, it is a clue"
        if self.kind == "case" and not 0 < len(self.right_clues) < self.any_clues:
            return "must ask for some right clues, or more of any"
        if effect is None:
            return "is an event with no effect" if self.kind == "event" else ""
        on_time = effect.when in _TIMES_OF_VERB[effect.do] & _TIMES_OF_KIND[self.kind]
        if not on_time or self.kind not in _KINDS_OF_VERB.get(effect.do, DECK_OF):
            return f"cannot {effect.do!r} at {effect.when!r}"
        if (effect.talent is not None) != (effect.do in ("challenge", "boost")):
            return "must name a talent if, and only if, it challenges or boosts"
        return ""
