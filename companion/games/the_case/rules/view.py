"""What a seat may see."""

from dataclasses import dataclass, replace
from itertools import takewhile

from companion.game import Outcome, Seat
from companion.games.the_case.rules.cards import Card, Colour
from companion.games.the_case.rules.state import Happening, Held, Pile, Record, Score, Stage, State

RECENT = 16  # happenings
_ENDS_TURN = ("kept", "logged", "fast_tracked", "caught")  # every turn has one of these


@dataclass(frozen=True)
class Desk:
    """What everybody knows of one player."""

    colour: Colour
    cards: tuple[Card, ...]  # the deck's printed list, which says nothing of where any card is
    hand: int
    deck: int
    filed: int
    record: Record


@dataclass(frozen=True)
class Recall:
    """A perfect memory of one's own cards, with None for each that one has not seen."""

    deck: tuple[Held | None, ...] = ()
    filed: tuple[Held | None, ...] = ()
    looking: Pile = ()  # as in the view, but knowing which were planted


@dataclass(frozen=True)
class View:
    players: tuple[str, ...]
    desks: tuple[Desk, ...]
    turn: int
    active: int  # whose turn it is
    actor: int  # who chooses, unless the stage is "accuse"
    stage: Stage
    other: int | None  # the wiretapped rival, or the accuser who was right
    undecided: tuple[int, ...]  # who may yet accuse
    must_file: bool
    turns_until_cold: int
    played: Card | None
    fast_track: bool
    declared: int  # cards in the stack, once it is declared
    hand: tuple[Card, ...]
    stack: tuple[Card, ...]  # one's own until it is logged, or one that has been cleared
    looking: tuple[Card, ...]  # the actor's alone: cards to search, put in order or wiretap
    placed: tuple[Card, ...]  # the actor's alone: those put in order so far
    happenings: tuple[Happening, ...]  # oldest first
    scores: tuple[Score, ...]  # once the game is over
    outcome: Outcome | None
    recall: Recall  # for computer players. No page may show it


def view(state: State, seat: Seat) -> View:
    own = state.detectives[seat] if seat is not None else None
    acting = seat == state.actor
    lifted = state.looking if acting else ()
    looking = _cards(lifted)
    if acting and state.stage == "wiretap" and state.other is not None:
        looking = _cards(state.detectives[state.other].deck[:1])
    return View(
        players=state.players,
        desks=tuple(_desk(state, index) for index in range(len(state.players))),
        turn=state.turn,
        active=state.active,
        actor=state.actor,
        stage=state.stage,
        other=state.other,
        undecided=state.undecided,
        must_file=state.must_file,
        turns_until_cold=state.turns_until_cold,
        played=state.played,
        fast_track=state.fast_track,
        declared=0 if state.stage == "stack" else len(state.stack),
        hand=own.hand if own else (),
        stack=state.stack if seat == state.active or state.stage == "search" else (),
        looking=looking,
        placed=_cards(state.placed) if acting else (),
        happenings=_happenings(state, seat),
        scores=state.scores,
        outcome=state.outcome,
        recall=Recall(_seen(own.deck), _seen(own.filed), lifted) if own else Recall(),
    )


def _desk(state: State, seat: int) -> Desk:
    each = state.detectives[seat]
    undeclared = state.stack if seat == state.active and state.stage == "stack" else ()
    hand = len(each.hand) + len(undeclared)
    return Desk(
        each.cards[0].colour, each.cards, hand, len(each.deck), len(each.filed), each.record
    )


def _happenings(state: State, seat: Seat) -> tuple[Happening, ...]:
    """A card that was turned face up is named to a seat until its next action, and to the table
    until anybody's. After that it has to be remembered. But rivals who had to look away while an
    effect was played still see it when they judge the stack."""
    fresh = max(state.last_tap) if seat is None else state.last_tap[seat]
    if seat != state.active and state.stage in ("arrange", "stack", "accuse"):
        this_turn = takewhile(lambda each: each.kind not in _ENDS_TURN, reversed(state.happenings))
        fresh = min(fresh, len(state.happenings) - len(list(this_turn)))
    start = max(0, len(state.happenings) - RECENT)
    return tuple(
        replace(happening, cards=()) if happening.cards and index < fresh else happening
        for index, happening in enumerate(state.happenings[start:], start)
    )


def _cards(pile: Pile) -> tuple[Card, ...]:
    return tuple(held.card for held in pile)


def _seen(pile: Pile) -> tuple[Held | None, ...]:
    return tuple(held if held.seen else None for held in pile)
