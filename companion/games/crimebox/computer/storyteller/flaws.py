"""Plants one flaw, by telling a sound story about a board that differs in one card."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from random import Random
from typing import get_args

from companion.games.crimebox.computer.storyteller import lore
from companion.games.crimebox.computer.storyteller.solution import Flaw, FlawKind, Solution
from companion.games.crimebox.computer.storyteller.telling import tell
from companion.games.crimebox.decks.entries import entries_of_kind, entry_of, likeness
from companion.games.crimebox.rules.cards import PEOPLE, SCENE, SUSPECTS, VICTIM, Board, Card, the

# Leaving one of these out could have the story do what the card forbids.
_RESTRICTIONS = ("strangers", "cast")
_ODDS: dict[FlawKind, int] = {"left_out": 3, "wrong_whereabouts": 2}
_LEFT_AT_HOME = re.compile(r"\b(?:at|in) (?:\S+ )?home|\b(?:it|them) home")
_TRIES = 20  # a story may hide its slip, or hang on it


@dataclass(frozen=True)
class _Slip:
    kind: FlawKind
    card: Card
    told: Card | None  # what the story goes by in its place


def compose_flawed(
    board: Board, culprit: str, random: Random, kinds: Collection[FlawKind] = get_args(FlawKind)
) -> Solution:
    """A solution that is valid but for the one card in its `flaw`, which is of one of these kinds.

    It has no flaw only if the board has next to no cards. A dealt board always allows one.
    """
    slips: dict[FlawKind, list[_Slip]] = defaultdict(list)
    for card in board:
        for slip in _slips(board, card, culprit):
            if slip.kind in kinds:
                slips[slip.kind].append(slip)
    for _ in range(_TRIES if slips else 0):
        (kind,) = random.choices(list(slips), [_ODDS.get(kind, 1) for kind in slips])
        slip = random.choice(slips[kind])
        cards = (slip.told if card == slip.card else card for card in board)
        told = Board(tuple(filter(None, cards)))
        solution = tell(told, culprit, random, denied=slip.card.id if kind == "denied" else "")
        if _is_the_one_flaw(slip, solution):
            flaw = Flaw(slip.card.id, kind, _explanation(board, slip, solution))
            return replace(solution, flaw=flaw, passages={slip.card.id: "", **solution.passages})
    return tell(board, culprit, random)


def _is_the_one_flaw(slip: _Slip, solution: Solution) -> bool:
    """Whether the slip shows in the story, and leaves the motive with a root in a true card."""
    card, account = slip.card, solution.account
    if card.kind == "lab":
        return card.of not in account.things[card.on].handlers
    if slip.told is None:
        return not lore.is_cued(card, solution.story)
    if slip.kind == "wrong_whereabouts" and not _LEFT_AT_HOME.search(solution.passage(card.id)):
        return False
    return account.why.root != card.id


def _slips(board: Board, card: Card, culprit: str) -> Iterator[_Slip]:
    bystanders = [suspect for suspect in SUSPECTS if suspect != culprit]
    match card.kind:
        case "autopsy" if lore.key(card):  # else any other cause might be the same in other words
            yield from (_Slip("wrong_cause", card, other) for other in _others(card))
        case "place" if not any(thing.at == SCENE for thing in board):
            yield from (_Slip("wrong_place", card, other) for other in _others(card))
        case "observation":
            yield _Slip("left_out", card, None)
            if lore.key(card) != "wet" or "drowning" not in map(lore.key, board.of_kind("autopsy")):
                yield _Slip("denied", card, card)
        case "evidence":
            if not any(lab.on == card.id for lab in board):
                yield _Slip("left_out", card, None)
            for area in PEOPLE:  # a story need not say that it leaves a thing at the scene
                if area != card.at and not _share_a_roof(board, area, card.at):
                    yield _Slip("wrong_whereabouts", card, replace(card, at=area))
        case "lab" if _is_an_outsiders(board, card, culprit):
            yield _Slip("left_out", card, None)
            yield _Slip("wrong_trace", card, replace(card, of=culprit))
        case "report" if lore.key(card) in _RESTRICTIONS:
            yield _Slip("denied", card, card)
        case "report":
            yield _Slip("left_out", card, None)
            if lore.key(card) != "seen" or card.about in bystanders:
                yield _Slip("denied", card, card)
                for other in bystanders:
                    if not any(report.about == other for report in board):
                        yield _Slip("wrong_person", card, replace(card, about=other))
        case "relation":
            yield from _tie_slips(card)


def _is_an_outsiders(board: Board, lab: Card, culprit: str) -> bool:
    """Whether the trace is of somebody who would not otherwise handle the object in the story."""
    home = board[lab.on].at
    return home != VICTIM and lab.of not in (culprit, VICTIM, home)


def _tie_slips(card: Card) -> Iterator[_Slip]:
    if lore.key(card) not in _RESTRICTIONS:
        yield _Slip("left_out", card, None)
    # A typed-in tie may only look one-way, as in "{a} works with {b}".
    if card.one_way and entry_of(card).key:
        yield _Slip("reversed", card, replace(card, between=card.between[::-1]))
    if instead := lore.writing(card).get("instead"):
        other = entries_of_kind("relation")[instead].card
        yield _Slip("wrong_tie", card, replace(card, text=other.text))


def _others(card: Card) -> list[Card]:
    """The standard cards that could not be taken for this one."""
    picture, others = (likeness(card) or entry_of(card)).picture, entries_of_kind(card.kind)
    return [
        replace(other.card, id=card.id) for other in others.values() if other.picture != picture
    ]


def _share_a_roof(board: Board, one: str, other: str) -> bool:
    """Whether one's home could be taken for the other's. With a typed-in tie, it might."""
    ties = [c for c in board.of_kind("relation") if set(c.between) == {one, other}]
    return any(lore.key(tie) in ("married", "rents", "") for tie in ties)


def _explanation(board: Board, slip: _Slip, solution: Solution) -> str:
    card, told = slip.card, slip.told
    printed = f"\u201c{board.describe(card)}\u201d"
    if told is None:
        return f"The story leaves out one card: {printed}."
    match slip.kind:
        case "denied":
            return f"The card says {printed}, but in the story: {solution.passage(card.id)}"
        case "wrong_whereabouts":
            left, found = board.whereabouts(told.at), board.whereabouts(card.at)
            return f"The story leaves {the(card.text)} {left}, but the police found it {found}."
        case _:
            return f"The story has \u201c{board.describe(told)}\u201d, but the card says {printed}."
