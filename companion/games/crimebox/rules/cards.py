"""Cards as they lie on a board, and a case: a board with a story."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Literal, get_args

from companion.game import TEXT_LIMIT, from_json

Kind = Literal[
    "identity", "place", "observation", "autopsy", "evidence", "lab", "report", "relation"
]
KINDS: tuple[Kind, ...] = get_args(Kind)
PRONOUNS = ("he", "she", "they")
SAMPLES = ("dna", "fingerprints")

SCENE = "scene"
VICTIM = "victim"
UNKNOWN = "unknown"
SUSPECTS = ("suspect1", "suspect2", "suspect3")
PEOPLE = (VICTIM, *SUSPECTS)
AREAS = (SCENE, *PEOPLE)
SCENE_KINDS: tuple[Kind, ...] = ("place", "observation", "autopsy")
STORY_LIMIT, NAME_LIMIT = TEXT_LIMIT, 100  # characters
MOST_ALIASES = 20  # for one person


@dataclass(frozen=True)
class Card:
    """One card. The fields are those of the case file; a kind leaves the others empty."""

    id: str
    kind: Kind
    text: str = ""
    name: str = ""
    pronoun: str = ""
    at: str = ""
    on: str = ""
    sample: str = ""
    of: str = ""
    about: str = ""
    between: tuple[str, ...] = ()
    aka: tuple[str, ...] = ()  # what else the table calls this person

    @property
    def one_way(self) -> bool:
        """Whether a relation means something else with its two people swapped."""
        mutual = "{a} and {b}" in self.text.lower().replace("&", "and")
        return ("{a}" in self.text or "{b}" in self.text) and not mutual

    def tie(self, a: str, b: str) -> str:
        """A relation's text with two names in it."""
        if "{a}" not in self.text and "{b}" not in self.text:
            return f"{a} and {b}: {self.text}"
        text = a.join(part.replace("{b}", b) for part in self.text.split("{a}"))
        if "{a}" not in self.text:
            return f"{a}: {text}"
        return text if "{b}" in self.text else f"{b}: {text}"

    def to_json(self) -> dict[str, Any]:
        return {k: list(v) if isinstance(v, tuple) else v for k, v in vars(self).items() if v}

    @classmethod
    def from_json(cls, data: Mapping[str, Any]) -> "Card":
        return from_json(cls, data)


@dataclass(frozen=True)
class Board:
    """The cards in play, in the order in which they arrived."""

    cards: tuple[Card, ...]

    def __iter__(self) -> Iterator[Card]:
        return iter(self.cards)

    def __len__(self) -> int:
        return len(self.cards)

    def __contains__(self, card_id: str) -> bool:
        return card_id in self._by_id

    def __getitem__(self, card_id: str) -> Card:
        return self._by_id[card_id]

    def get(self, card_id: str) -> Card | None:
        return self._by_id.get(card_id)

    @cached_property
    def _by_id(self) -> dict[str, Card]:
        return {card.id: card for card in self.cards}

    def of_kind(self, *kinds: Kind) -> list[Card]:
        return [card for card in self.cards if card.kind in kinds]

    def name(self, person: str) -> str:
        """The shortest name that tells this person from the others on the board."""
        if person == UNKNOWN:
            return "an unknown person"
        firsts = {p: self[p].name.split()[0] for p in PEOPLE}
        first = firsts[person]
        is_title = first.endswith(".") or first.lower() in TITLES
        shared = list(firsts.values()).count(first) > 1
        return " ".join(self[person].name.split()) if shared or is_title else first

    def with_alias(self, person: str, name: str) -> "Board":
        """A name is one person's at most. With no person, it is nobody's."""

        def renamed(card: Card) -> Card:
            aka = [other for other in card.aka if other != name]
            if card.id == person:
                aka.append(name)
            return replace(card, aka=tuple(aka[-MOST_ALIASES:]))

        return Board(tuple(map(renamed, self)))

    def describe(self, card: Card) -> str:
        """A card in one line, with names in place of ids."""
        match card.kind:
            case "identity":
                return f"{card.name}, {card.text}" if card.text else card.name
            case "evidence":
                return f"{card.text}, found {self.whereabouts(card.at)}"
            case "lab":
                return f"{self.trace(card)} on {the(self[card.on].text)}"
            case "report":
                return f"{self.name(card.about)}: {card.text}"
            case "relation":
                return card.tie(*map(self.name, card.between))
            case _:
                return card.text

    def whereabouts(self, area: str) -> str:
        return "at the scene" if area == SCENE else f"in {self.name(area)}'s home"

    def trace(self, lab: Card) -> str:
        owner = "An unknown person" if lab.of == UNKNOWN else self.name(lab.of)
        return f"{owner}'s {'DNA' if lab.sample == 'dna' else 'fingerprints'}"

    def trace_in_passing(self, lab: Card) -> str:
        """For the middle of a sentence."""
        trace = self.trace(lab)
        return f"a{trace[1:]}" if lab.of == UNKNOWN else trace

    def to_json(self) -> list[dict[str, Any]]:
        return [card.to_json() for card in self.cards]

    @classmethod
    def from_json(cls, cards: list[dict[str, Any]]) -> "Board":
        return cls(tuple(map(Card.from_json, cards)))


@dataclass(frozen=True)
class Case:
    board: Board
    story: str = ""

    def to_json(self) -> dict[str, Any]:
        return {"format": 1, "cards": self.board.to_json(), "story": self.story}


TITLES = {
    **dict.fromkeys(("mr", "mister", "sir", "lord", "father", "uncle"), "he"),
    **dict.fromkeys(("mrs", "ms", "miss", "madam", "madame", "lady", "dame", "aunt"), "she"),
    **dict.fromkeys(("dr", "doctor", "professor", "prof", "colonel", "captain", "reverend"), ""),
}


def the(thing: str) -> str:
    """An evidence card's text as it reads inside a sentence: "A revolver" -> "the revolver"."""
    words = thing.strip().rstrip(".").split() or ["object"]
    if len(words) > 1 and words[0].lower() in ("a", "an", "the", "some"):
        words = words[1:]
    elif words[0][1:].islower():
        words[0] = words[0].lower()
    return " ".join(["the", *words])
