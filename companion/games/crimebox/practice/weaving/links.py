"""Which working card leads to which. No link closes a loop, or repeats a longer way round."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from companion.games.crimebox.practice.weaving.telling import Telling
from companion.games.crimebox.rules.weave import MURDER, Work


def links_of(told: Telling, working: dict[str, Work]) -> tuple[tuple[str, str], ...]:
    """Stated ties first. Then one action after another, and each card's tie to the murder."""
    staging = {card.id for card in told.board.of_kind("place", "autopsy")}

    def cards(numbers: Sequence[int]) -> list[str]:
        return sorted({c for n in numbers for c in told.tells[n] if c in working} - staging)

    stated = [(a, b) for cause, effect in told.ties for a in cards(cause) for b in cards(effect)]
    stated += [(c.on, c.id) for c in told.board.of_kind("lab") if {c.on, c.id} <= {*working}]
    stated += [
        (card, other)
        for card, numbers in told.answers.items()
        if card in working
        for other in cards(numbers)
    ]
    in_order = sorted(
        {*working} - staging, key=lambda card: (working[card].span, told.anchors[card], card)
    )
    beside = [(a, b) for a, b in pairwise(in_order) if working[b].span[0] < working[a].span[1]]
    links: list[tuple[str, str]] = []
    for a, b in dict.fromkeys((*stated, *beside, *_ties_to_the_murder(told, working))):
        if not _leads(links, b, a) and not _leads(links, a, b):
            links.append((a, b))
    return tuple(links)


def _ties_to_the_murder(told: Telling, working: dict[str, Work]) -> Iterator[tuple[str, str]]:
    for card, work in working.items():
        if work.job in ("motive", "means"):
            yield card, MURDER
    for card, work in working.items():
        is_trace = work.job == "result" and told.board[card].kind == "observation"
        if work.job == "misleads" or is_trace:
            yield MURDER, card


def _leads(links: Sequence[tuple[str, str]], start: str, goal: str) -> bool:
    reached, frontier = set[str](), {start}
    while frontier:
        reached |= frontier
        frontier = {b for a, b in links if a in frontier} - reached
    return goal in reached
