"""How far a small number of cards will go on a board."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations, combinations_with_replacement, count

from companion.games.crimebox.rules.cards import Board, Kind
from companion.games.crimebox.rules.slots import (
    FULL,
    OPENING,
    PILES,
    Slot,
    cards_needed,
    free_slots,
)

Supply = Mapping[Kind, int]  # how many cards each pile has
_EMPTY = Board(())
_SLOTS = Counter(slot.kind for slot in free_slots(_EMPTY))


def largest_board(supply: Supply) -> int:
    played = {kind: min(supply[kind], slots) for kind, slots in _SLOTS.items()}
    return OPENING + sum(played.values()) + min(supply["lab"], played["evidence"])


def can_fill(board: Board, supply: Supply) -> bool:
    """Whether there are the cards to give every area the new ones that it still needs."""
    slots, needs = free_slots(board), cards_needed(board)
    return _can_afford([set(_ways(slots, area, n)) for area, n in needs.items()], supply)


def shortfall(supply: Supply, size: int) -> dict[Kind, int]:
    """The fewest more cards that make a solvable board, of at least `size` cards."""
    extras = (Counter(more) for n in count() for more in combinations_with_replacement(PILES, n))

    def is_enough(extra: Supply) -> bool:
        total = {kind: supply[kind] + extra[kind] for kind in PILES}
        return largest_board(total) >= min(size, FULL) and can_fill(_EMPTY, total)

    return dict(next(extra for extra in extras if is_enough(extra)))


def _ways(slots: Sequence[Slot], area: str, needed: int) -> Iterator[tuple[Kind, ...]]:
    """The kinds of card that would give an area what it needs."""
    kinds = [slot.kind for slot in slots if slot.area == area]
    yield from combinations(kinds, needed)
    if needed > 1 and "evidence" in kinds:
        yield ("evidence", "lab")


def _can_afford(areas: Sequence[set[tuple[Kind, ...]]], supply: Supply) -> bool:
    if min(supply.values()) < 0:
        return False
    return not areas or any(
        _can_afford(areas[1:], {kind: n - way.count(kind) for kind, n in supply.items()})
        for way in areas[0]
    )
