"""What the chat model is asked about, and how its answers become claims."""

import json
import zlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import Literal

from companion.games.crimebox.arbiter.claims import ELSEWHERE, REVERSED, Claim
from companion.games.crimebox.rules.cards import (
    AREAS,
    PEOPLE,
    SCENE,
    SUSPECTS,
    VICTIM,
    Board,
    Card,
    Case,
    Kind,
)
from companion.games.crimebox.rules.ruling import Span
from companion.text.words import stems

CONFIDENCE = 0.95
MOST_ALIASES = 5  # of one person, the latest


@dataclass(frozen=True)
class Point:
    id: str  # as the model sees it
    kind: str
    text: str
    about: str = ""  # a card id or one of WHOLE_STORY; empty for a decoy
    suspect: str = ""  # of a point about the culprit


@dataclass(frozen=True)
class Answer:
    status: Literal["told", "named", "denied", "untold"]
    spans: tuple[Span, ...] = ()
    instead: str = ""
    context: tuple[Span, ...] = ()  # all that was cited, for or against, in any part of the story
    root: str = ""  # of a motive: the card that it grows out of


def people(board: Board) -> list[Point]:
    return [Point(person, "person", _known_as(board, board[person]), person) for person in PEOPLE]


def _known_as(board: Board, card: Card) -> str:
    aliases = f" (also called {', '.join(card.aka[-MOST_ALIASES:])})" if card.aka else ""
    return board.describe(card) + aliases


def cards(case: Case, chosen: Sequence[Card]) -> list[Point]:
    """These cards, with two decoys among them: cards that are in neither the game nor the story."""
    seed, mixed = zlib.crc32(case.story.encode(errors="replace")), list(chosen)
    for n, decoy in enumerate(_decoys(case, seed)):
        mixed.insert((seed >> 8 * (n + 1)) % (len(mixed) + 1), decoy)
    return [Point(f"c{n}", c.kind, case.board.describe(c), c.id) for n, c in enumerate(mixed, 1)]


def whole_story(board: Board) -> list[Point]:
    victim = board.name(VICTIM)
    killers = [
        Point(f"killer{n}", "killer", f"{board.name(suspect)} kills {victim}", "culprit", suspect)
        for n, suspect in enumerate(SUSPECTS, 1)
    ]
    topics = {
        "motive": "The killer has a reason",
        "method": "How the killing is done",
        "coherence": "It is a story that can have happened, and does not contradict itself",
    }
    return [*killers, *(Point(topic, "story", text, topic) for topic, text in topics.items())]


@cache
def _pools() -> dict[Kind, list[str]]:
    return dict(json.loads(files(__package__).joinpath("decoys.json").read_text("utf-8")))


def _decoys(case: Case, seed: int) -> Iterator[Card]:
    used = stems(" ".join([case.story, *(card.text for card in case.board)]))
    roots = tuple(stem for stem in used if len(stem) > 3)  # "time" rules out a timetable
    for kind, pool in _pools().items():
        unused = [t for t in pool if not any(s in used or s.startswith(roots) for s in stems(t))]
        if unused:
            yield Card("", kind, unused[seed % len(unused)], at=SCENE, about=SUSPECTS[seed % 3])


def is_baseless(point: Point, answer: Answer) -> bool:
    """Whether an answer that would make a claim cites no words for it."""
    idle = "told" if point.about == "coherence" else "denied" if point.suspect else ""
    return answer.status not in ("untold", idle) and not answer.spans


def claims(board: Board, point: Point, answer: Answer) -> list[Claim]:
    if not answer.spans:
        return []
    match answer.status:
        case "denied":
            bare = _denied(board, point, answer.instead)
        case "named":
            bare = _named(point)
        case _:
            bare = _told(board, point, answer.root)
    return [Claim(c.kind, c.card, c.value, answer.spans, CONFIDENCE) for c in bare]


def _named(point: Point) -> Iterator[Claim]:
    if point.kind in ("person", "evidence"):
        yield Claim("mention", point.about)
    if point.kind == "evidence":
        yield Claim("only_named", point.about)


def _told(board: Board, point: Point, root: str) -> Iterator[Claim]:
    if card := board.get(point.about):
        if card.kind == "lab":
            yield Claim("contact", card.on, card.of)
        else:
            yield Claim("mention" if card.kind in ("identity", "evidence") else "fact", card.id)
    elif point.suspect:
        yield Claim("culprit", value=point.suspect)
    elif point.about == "motive":
        yield Claim("motive", value=root)
        if not root:
            yield Claim("rootless")
    elif point.about == "method":
        yield Claim("method")


def _denied(board: Board, point: Point, instead: str) -> Iterator[Claim]:
    if not (card := board.get(point.about)):
        if point.about == "coherence":
            yield Claim("incoherence")
    elif card.kind == "lab":
        yield Claim("no_contact", card.on, card.of)
    elif card.kind == "evidence" and instead in (*AREAS, ELSEWHERE):
        yield Claim("mention", card.id)
        yield Claim("whereabouts", card.id, instead)
    else:
        moved = card.kind == "report" and instead in PEOPLE and instead != card.about
        turned = card.kind == "relation" and card.one_way and instead == REVERSED
        yield Claim("denial", card.id, instead if moved or turned else "")
