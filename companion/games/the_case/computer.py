"""A computer player for The Case. It remembers its own deck, and bluffs at random."""

from collections.abc import Sequence
from itertools import permutations
from random import Random
from statistics import fmean

from companion.games.the_case.rules.actions import (
    Accuse,
    Action,
    Bury,
    Call,
    Declare,
    File,
    LetGo,
    Pass,
    Pick,
    Place,
    Play,
    PutDown,
    Search,
)
from companion.games.the_case.rules.cards import Card
from companion.games.the_case.rules.state import HAND, SEARCH
from companion.games.the_case.rules.view import View

PAR = 2.5  # the points that a rival is expected to file, whenever this player files
SOON = 0.6  # how much each card of a deck matters, against the one above it
SUSPICION = (0.3, 0.4, 0.55, 0.75, 0.9)  # that a stack of 1 to 5 cards holds an effect


def choose(view: View, seat: int, actions: Sequence[Action], random: Random) -> Action | None:
    mind = _Mind(view, seat)
    match view.stage:
        case "file":
            return File() if view.must_file or mind.wants_to_file() else Pass()
        case "play":
            return max(actions, key=mind.gain)
        case "call":
            return Call(mind.best_call(0)[1])
        case "wiretap":
            top, record = view.looking[0], view.desks[view.other or 0].record
            return Bury() if top.points > PAR or (top.effect and record.unchallenged) else Pass()
        case "stack":
            return mind.next_for_stack(random)
        case "accuse":
            return (Accuse if random.random() < _suspicion(view) else LetGo)(view.turn)
        case "offer":
            return Search() if max(mind.deck[:SEARCH]) >= PAR else Pass()
        case "search":
            best = max(view.recall.looking, key=lambda held: held.worth)
            return Pick(best.card.position) if view.must_file or best.worth > PAR else Pass()
        case "arrange" | "order":
            return mind.next_in_order()
    return None


def _suspicion(view: View) -> float:
    record = view.desks[view.active].record
    guilt = (3 * SUSPICION[view.declared - 1] + record.caught) / (
        3 + record.caught + record.cleared
    )
    stakes = (0.2 if view.fast_track else 0) + 0.05 * record.unchallenged
    return (2 * guilt - 0.5 + stakes) / (len(view.players) - 1)


def _promise(deck: Sequence[float]) -> float:
    return sum(worth * SOON**depth for depth, worth in enumerate(deck))


class _Mind:
    """What one seat can work out from its view."""

    def __init__(self, view: View, seat: int) -> None:
        self.view, self.desk = view, view.desks[seat]
        remembered = [held.card for held in view.recall.deck + view.recall.filed if held]
        in_sight = (*view.hand, *view.stack, *view.looking, *view.placed, view.played)
        known = {*remembered, *in_sight}
        self.unseen = [card for card in self.desk.cards if card not in known]
        guess = fmean(card.points for card in self.unseen) if self.unseen else 0
        self.deck = [held.worth if held else guess for held in view.recall.deck]

    def holding(self, effect: str) -> Card | None:
        return next((card for card in self.view.hand if card.effect == effect), None)

    def wants_to_file(self) -> bool:
        if self.holding("call") and self.view.recall.deck[0]:
            # Calling the top card pays more, unless the one under it can be called as well.
            return self.deck[0] > PAR and self.view.recall.deck[1] is not None and self.deck[1] > 1
        return self.deck[0] > PAR

    def best_call(self, bonus: int) -> tuple[float, int]:
        """The expected gain, and the points to call."""
        if top := self.view.recall.deck[0]:
            return top.worth + bonus - PAR, top.card.points
        if self.view.played:
            bonus = self.view.played.amount
        points = [card.points for card in self.unseen]
        return max((points.count(p) / len(points) * (p + bonus - PAR), p) for p in points)

    def gain(self, action: Action) -> float:
        """Roughly, in points, what a play is worth against holding the card."""
        if not isinstance(action, Play):
            return 0
        card, deck = self.desk.cards[action.card - 1], self.deck
        match card.effect:
            case "file_bottom":
                return deck[-1] - PAR - 1
            case "call":
                return self.best_call(card.amount)[0] - 0.3
            case "fast_track":
                return max(each.points or each.planted for each in self.view.hand) - deck[0] - 2
            case "arrange":
                return 1.5 if deck[0] < 4 else -1
            case "reverse":
                return _promise(deck[-2::-1]) - _promise(deck) - 1
            case _:
                rivals = [desk for desk in self.view.desks if desk is not self.desk]
                aimed_at = rivals if action.rival is None else [self.view.desks[action.rival]]
                return 0.4 * max(desk.record.unchallenged for desk in aimed_at) - 0.2

    def next_for_stack(self, random: Random) -> Action:
        """A bluff starts with an effect card, so the stack itself says what the plan was."""
        down = self.view.stack
        if down:
            bluffing = bool(down[0].effect)
        else:
            record = self.desk.record
            trusted = (1 + record.unchallenged) / (
                2 + record.unchallenged + record.cleared + record.caught
            )
            bluffing = any(c.effect for c in self.view.hand) and random.random() < 0.8 * trusted
        cards = [card for card in self.view.hand if bluffing or not card.effect]
        plans = [down + more for n in range(len(cards) + 1) for more in permutations(cards, n)]
        plan = max((p for p in plans if not (bluffing and p) or p[0].effect), key=self._outlook)
        if len(plan) > len(down):
            return PutDown(plan[len(down)].position)
        return Declare() if down else Pass()

    def _outlook(self, stack: tuple[Card, ...]) -> float:
        """How good the deck would be, if nobody accused this stack."""
        kept = [card for card in self.view.hand if card not in stack]
        logged = [card.points or card.planted for card in stack]
        draws = HAND - len(kept)
        if self.view.fast_track:
            deck = [*logged, *self.deck[draws:]]
        else:
            deck = [*self.deck, *logged][draws:]
        effects = {card.effect for card in kept}
        outlook = _promise(deck) + 0.15 * sum(deck) + 0.3 * len(effects - {None})
        if "file_bottom" in effects:
            outlook += max(0, deck[-1] - PAR)
        return outlook + 0.5 if stack else outlook  # any stack may draw a false accusation

    def next_in_order(self) -> Action:
        """The best first, but for those that are about to be drawn or filed from the bottom."""
        cards = sorted(self.view.recall.looking, key=lambda held: -held.worth)
        if self.view.stage == "arrange":
            return Place(cards[0 if self.view.placed else -1].card.position)
        saving_best = self.holding("file_bottom") and len(cards) > 1
        return Place(cards[1 if saving_best else 0].card.position)
