"""A story as facts, so that a player can answer questions from it and keep to it.

Every text is whole sentences that name their people. People and cards are given by their ids.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

Plot = Literal[
    "frame", "accident", "wrong_victim", "league", "quarrel", "self_defence", "revenge", "devotion"
]
Role = Literal["killer", "victim", "accomplice", "suspected", "witness"]
LinkKind = Literal["motive", "leads_to", "means", "misleads", "conceals", "exposes", "trace"]


@dataclass(frozen=True)
class Why:
    root: str  # the card from which the motive grows
    text: str


@dataclass(frozen=True)
class How:
    weapon: str  # an evidence card, or empty if the board has none for it
    text: str


@dataclass(frozen=True)
class Person:
    role: Role
    part: str  # what they had to do with it
    at_scene: bool  # at the moment of the killing
    where: str  # at that moment


@dataclass(frozen=True)
class Thing:
    handlers: tuple[str, ...]  # who touched it; "unknown" is somebody who is not on the board
    ends_at: str  # "scene", or the person in whose home the story leaves it
    part: str  # what it was for
    where: str  # where it ended up


@dataclass(frozen=True)
class Link:
    cause: str
    kind: LinkKind
    effect: str


@dataclass(frozen=True)
class Account:
    """What the story holds to be true. It shares a planted flaw, and lacks a card left out."""

    plot: Plot
    culprit: str
    who: str
    why: Why
    how: How
    when: str
    where: str
    people: Mapping[str, Person]
    things: Mapping[str, Thing]
    links: tuple[Link, ...]
