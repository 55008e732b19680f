"""Which deck to draw from and where to play, for a player who wants suspicion to fall somewhere."""

from collections.abc import Callable, Collection, Sequence
from random import Random
from statistics import fmean

from companion.games.crimebox.computer.storyteller import lore
from companion.games.crimebox.decks.deck import STANDARD
from companion.games.crimebox.rules.actions import Action, Draw, Play
from companion.games.crimebox.rules.cards import AREAS, SUSPECTS, VICTIM, Board, Card
from companion.games.crimebox.rules.slots import Slot, cards_needed, free_slots, place, slot_of
from companion.games.crimebox.rules.spread import SpreadView

Aim = Callable[[Board, Card], float]  # how much a player likes a card as it lies on a board
_WHIM = 0.6


def against(board: Board, card: Card, suspect: str) -> int:
    """How bad a card looks for a suspect. A card that speaks for them counts below zero."""
    match card.kind:
        case "evidence" if card.at == suspect:
            return 3 if _could_kill(board, card) else 1
        case "lab" if card.of == suspect:
            return 1 + sum([board[card.on].at != suspect, _could_kill(board, board[card.on])])
        case "lab" if card.of == VICTIM and board[card.on].at == suspect:
            return 2
        case "report" if card.about == suspect:
            return int(lore.writing(card)["suspicion"])
        case "relation" if set(card.between) == {suspect, VICTIM}:
            return int(lore.writing(card)["suspicion"])
    return 0


def case_against(board: Board, suspect: str) -> int:
    return sum(against(board, card, suspect) for card in board)


def most_damning(board: Board, suspect: str) -> Card | None:
    card = max(board, key=lambda card: against(board, card, suspect))
    return card if against(board, card, suspect) > 0 else None


def _could_kill(board: Board, thing: Card) -> bool:
    return lore.key(board.of_kind("autopsy")[0]) in lore.writing(thing).get("kills", ())


def accusing(suspect: str) -> Aim:
    return lambda board, card: against(board, card, suspect)


def defending(client: str) -> Aim:
    def aim(board: Board, card: Card) -> float:
        elsewhere = sum(against(board, card, other) for other in SUSPECTS if other != client)
        return elsewhere - 3 * against(board, card, client)

    return aim


def solving(suspect: str) -> Aim:
    """Builds a theory, and fills the areas that keep the case from being solved."""

    def aim(board: Board, card: Card) -> float:
        needed = cards_needed(Board(board.cards[:-1]))[slot_of(board, card).area]
        return against(board, card, suspect) + (2 if needed else 0)

    return aim


def move(
    spread: SpreadView,
    legal: Sequence[Action],
    aim: Aim,
    random: Random,
    areas: Collection[str] = AREAS,
) -> Action | None:
    """The best Draw or Play, if there is one. A pile is judged by the standard deck's cards."""
    board = spread.board

    def worth(card: Card, slot: Slot, *, reverse: bool = False) -> float:
        after = place(board, card, slot, reverse=reverse)
        return aim(after, after.cards[-1])

    def promise(action: Draw | Play) -> float:
        if isinstance(action, Play):
            card = spread.hand[action.card]
            return worth(card, Slot(action.area, card.kind, action.link), reverse=action.reverse)
        slots = [slot for slot in room if slot.kind == action.pile]
        guesses = STANDARD.pile(action.pile)[::3]
        return fmean(max(worth(card, slot) for slot in slots) for card in guesses)

    moves = [action for action in legal if isinstance(action, Draw | Play)]
    room = {slot for slot in free_slots(board) if slot.area in areas} if moves else set()
    return max(moves, key=lambda action: promise(action) + _WHIM * random.random(), default=None)
