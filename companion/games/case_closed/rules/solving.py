"""What a case asks of a seat's detectives. It rests on face-up cards alone."""

from collections.abc import Sequence
from dataclasses import dataclass

from companion.games.case_closed.rules.cards import ClueType, Talents
from companion.games.case_closed.rules.state import Piece, Site


@dataclass(frozen=True)
class ClueGap:
    """How far some clues are from each of the two ways to solve a case."""

    right: tuple[ClueType, ...]  # the right clues that are missing
    besides: int  # how many more of any type must go with the right clues
    of_any: int  # the other way: how many more of any type

    @property
    def size(self) -> int:
        return min(len(self.right) + self.besides, self.of_any)


def required(site: Site, seat: int) -> Talents:
    """What is left of the three talents. The check passes once none is above zero."""
    talents = site.case.card.talents + site.swing
    for piece in site.face_up:
        if piece.card.kind == "obstacle" and piece.owner != seat:
            talents += piece.card.talents
    return talents


def outlook(site: Site, seat: int, detectives: Sequence[Piece]) -> Talents:
    """What would be left if these detectives, and a rival's face-up criminal, were expended."""
    talents, criminal = required(site, seat), site.criminal
    if criminal and criminal.owner != seat and not criminal.expended:
        talents += criminal.talents
    for detective in detectives:
        if not detective.expended:
            talents -= detective.talents
    return talents


def clues_of(detectives: Sequence[Piece]) -> list[Piece]:
    return [clue for detective in detectives for clue in detective.clues]


def clue_gap(site: Site, seat: int, clues: Sequence[Piece]) -> ClueGap:
    _, spare, missing = _matched(site, clues)
    extra = _extra_clues(site, seat)
    of_any = site.case.card.any_clues + extra - len(clues)
    return ClueGap(tuple(missing), max(0, extra - len(spare)), max(0, of_any))


def clues_used(site: Site, seat: int) -> list[Piece]:
    """The clues that meet the case, the right ones if they are there. None are used otherwise."""
    clues = clues_of(site.detectives)
    if clue_gap(site, seat, clues).size:
        return []
    right, spare, missing = _matched(site, clues)
    number = site.case.card.any_clues if missing else len(right)
    return (right + spare)[: number + _extra_clues(site, seat)]


def is_solved(site: Site, seat: int) -> bool:
    return not required(site, seat).above_zero() and bool(clues_used(site, seat))


def _matched(site: Site, clues: Sequence[Piece]) -> tuple[list[Piece], list[Piece], list[ClueType]]:
    right, spare, missing = [], [], list(site.case.card.right_clues)
    for clue in clues:
        if clue.card.clue and clue.card.clue in missing:
            missing.remove(clue.card.clue)
            right.append(clue)
        else:
            spare.append(clue)
    return right, spare, missing


def _extra_clues(site: Site, seat: int) -> int:
    effects = (piece.card.effect for piece in site.face_up if piece.owner != seat)
    return sum(effect.amount for effect in effects if effect and effect.do == "muddle")
