"""Tagged training stories, and the many different tellings that their edits give.

docs/training.md describes the tags.
"""

import json
import re
from dataclasses import dataclass, replace
from random import Random

from companion.game import Json
from companion.games.crimebox.rules.cards import (
    PEOPLE,
    SCENE,
    SCENE_KINDS,
    SUSPECTS,
    VICTIM,
    Board,
    Card,
)
from evaluation import score

CLASHES = ("ruled-out", "retracted")  # edits that leave a card told, and go against it as well


@dataclass(frozen=True)
class Line:
    text: str
    tags: frozenset[str]
    asked: str = ""  # the card or topic whose question the line answers


@dataclass(frozen=True)
class Telling:
    board: Board
    lines: list[Line]
    edited: frozenset[str] = frozenset()  # the cards whose label an edit is about
    unsure: frozenset[str] = frozenset()  # tags that lost some of their lines, but not all
    whole: bool = True  # False for a heap of passages, which is no story
    detailed: bool = False  # whether roots, idle objects and near misses are tagged

    def where(self, pattern: str) -> list[int]:
        """The lines that have a tag which matches."""
        tagged = re.compile(pattern).fullmatch
        return [i for i, line in enumerate(self.lines) if any(map(tagged, line.tags))]


def read(pattern: str) -> list[Json]:
    return [
        row for file in sorted((score.DATA / "train").glob(pattern)) for row in score.read(file)
    ]


def tell(story: Json, edits: list[Json]) -> Telling:
    """The story with those of the edits, taken in order, that keep clear of each other."""
    lines = {line["n"]: line for line in story["lines"]}
    changed: set[float] = set()
    edited: set[str] = set()
    for edit in edits:
        numbers = {line["n"] for line in edit["lines"]}
        if not numbers & changed and edit["about"] not in edited - {""}:
            changed |= numbers
            edited.add(edit["about"])
            lines |= {line["n"]: line for line in edit["lines"]}
            edit["used"] = edit.get("used", 0) + 1
    kept = [
        Line(line["text"], frozenset(line["tags"]), line.get("asked", ""))
        for _, line in sorted(lines.items())
        if line["text"]
    ]
    detailed = any(tag.startswith("motive=") for line in story["lines"] for tag in line["tags"])
    return Telling(Board.from_json(story["cards"]), kept, frozenset(edited), detailed=detailed)


def vary(story: Json, random: Random) -> Telling:
    """A telling with some edits, the least used first. Now and then it is cut short instead.

    Many are kept free of self-contradiction, or the network would learn to expect one.
    """
    if random.random() < 0.02:
        return _cut_short(tell(story, []), random)
    edits = sorted(story["edits"], key=lambda edit: edit.get("used", 0) + random.random())
    flaws = [edit for edit in edits if edit["kind"] != "ok"]
    impossible = [edit for edit in flaws if edit["about"] == "coherence"]
    clashing = [edit for edit in flaws if edit["kind"] in CLASHES]
    calm = [edit for edit in edits if edit not in impossible + clashing]
    [chosen] = random.choices((impossible[:1], clashing[:3], []), (0.22, 0.48, 0.3))
    return tell(story, chosen + calm[: random.choice((2, 3, 4, 5, 6))])


def _cut_short(telling: Telling, random: Random) -> Telling:
    chosen = {0, *random.sample(range(len(telling.lines)), random.randint(1, 3))}
    kept = [line for i, line in enumerate(telling.lines) if i in chosen]
    lost = {tag for line in telling.lines if line not in kept for tag in line.tags}
    unsure = lost & {tag for line in kept for tag in line.tags}
    return replace(telling, lines=kept, unsure=frozenset(unsure | {"method", "motive"}))


def reseat(telling: Telling, random: Random) -> Telling:
    """The same telling with the suspects in another order, and sometimes with no pronouns given."""
    seats = dict(zip(SUSPECTS, random.sample(SUSPECTS, 3), strict=True))

    def move(text: str) -> str:
        return re.sub(r"suspect\d", lambda match: seats[match[0]], text)

    board = Board.from_json(json.loads(move(json.dumps(telling.board.to_json()))))
    if random.random() < 0.1:
        board = Board(tuple(replace(card, pronoun="") for card in board))
    return replace(
        telling,
        board=board,
        lines=[Line(n.text, frozenset(map(move, n.tags)), move(n.asked)) for n in telling.lines],
        edited=frozenset(map(move, telling.edited)),
        unsure=frozenset(map(move, telling.unsure)),
    )


def heap(passages: list[Json], random: Random) -> Telling:
    """Passages about different cards, run together. They all speak of Ann, Beth, Carl and Dan."""
    chosen: dict[str, Json] = {}
    for passage in passages:  # one about the scene at most, since it settles who the victim is
        chosen.setdefault("scene" if passage["kind"] in SCENE_KINDS else passage["card"], passage)
    names = random.sample(["Ann", "Beth", "Carl", "Dan"], 4)
    if "scene" in chosen:
        names.sort(key=lambda name: name != chosen["scene"]["people"][0])
    ids = {"unknown": "unknown", **dict(zip(names, PEOPLE, strict=True))}
    cards = [Card(ids[n], "identity", name=n, pronoun="she" if n < "C" else "he") for n in names]
    lines = []
    for n, passage in enumerate(chosen.values()):
        card, tags = _from_passage(passage, f"p{n}", ids)
        cards.append(card)
        lines.append(Line(passage["text"], frozenset(tags)))
    return Telling(Board(tuple(cards)), lines, whole=False)


def _from_passage(passage: Json, card_id: str, ids: dict[str, str]) -> tuple[Card, list[str]]:
    card = Card(card_id, passage["kind"], passage["card"])
    if card.kind != "evidence":
        people = tuple(ids.get(name, VICTIM) for name in passage["people"])
        tags = {"explains": [card_id], "contradicts": [f"!{card_id}"], "neither": []}
        return replace(card, about=people[0], between=people), tags[passage["label"]]
    card = replace(card, at=SCENE)
    ends = passage["ends"].removeprefix("home:").replace("gone", "elsewhere")
    if ends == "absent":
        return card, []
    untouched = ids if "all" in passage["untouched"] else passage["untouched"]
    return card, [
        card_id,
        *([] if ends == "unsaid" else [f"{card_id}@{ids.get(ends, ends)}"]),
        *(f"{card_id}+{ids.get(name, 'unknown')}" for name in passage["touched"]),
        *(f"{card_id}-{ids.get(name, 'unknown')}" for name in untouched),
    ]
