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


@dataclass(frozen=True)
class Point:
    id: str  # as the model sees it
    kind: str
    text: str
    about: str = ""  # a card id or one of WHOLE_STORY; empty for a decoy
    suspect: str = ""  # of a point about the culprit


@dataclass(frozen=True)
class Answer:
    status: Literal["told", "denied", "untold"]
    spans: tuple[Span, ...] = ()
    instead: str = ""
    context: tuple[Span, ...] = ()  # all that was cited, for or against, in any part of the story


def people(board: Board) -> list[Point]:
    return [Point(person, "person", board.describe(board[person]), person) for person in PEOPLE]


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
        "motive": "The killer has a reason, with some root in one of the points above",
        "method": "How the killing is done",
        "coherence": "It is a story, not a list, and does not contradict itself",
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
    bare = _told(board, point) if answer.status == "told" else _denied(board, point, answer.instead)
    return [Claim(c.kind, c.card, c.value, answer.spans, CONFIDENCE) for c in bare]


def _told(board: Board, point: Point) -> Iterator[Claim]:
    if card := board.get(point.about):
        if card.kind == "lab":
            yield Claim("contact", card.on, card.of)
        else:
            yield Claim("mention" if card.kind in ("identity", "evidence") else "fact", card.id)
    elif point.suspect:
        yield Claim("culprit", value=point.suspect)
    elif point.about != "coherence":
        yield Claim("motive" if point.about == "motive" else "method")


def _denied(board: Board, point: Point, instead: str) -> Iterator[Claim]:
    if not (card := board.get(point.about)):
        yield from [Claim("incoherence")] * (point.about == "coherence")
    elif card.kind == "lab":
        yield Claim("no_contact", card.on, card.of)
    elif card.kind == "evidence" and instead in (*AREAS, ELSEWHERE):
        yield Claim("mention", card.id)
        yield Claim("whereabouts", card.id, instead)
    else:
        moved = card.kind == "report" and instead in PEOPLE and instead != card.about
        turned = card.kind == "relation" and card.one_way and instead == REVERSED
        yield Claim("denial", card.id, instead if moved or turned else "")
