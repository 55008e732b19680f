"""Moving cards: filing, logging, looking and drawing, and the count at the end."""

from dataclasses import replace

from companion.game import Outcome
from companion.games.the_case.rules.cards import Card
from companion.games.the_case.rules.state import (
    FILES,
    HAND,
    Happening,
    Held,
    Kind,
    Pile,
    Score,
    State,
)


def in_order(cards: tuple[Card, ...]) -> tuple[Card, ...]:
    return tuple(sorted(cards, key=lambda card: card.position))


def take(pile: Pile, position: int) -> tuple[Held, Pile]:
    index = [held.card.position for held in pile].index(position)
    return pile[index], pile[:index] + pile[index + 1 :]


def take_from_hand(state: State, position: int) -> tuple[Card, State]:
    detective = state.detectives[state.active]
    hand = tuple(card for card in detective.hand if card.position != position)
    return detective.cards[position - 1], state.with_detective(state.active, hand=hand)


def back_to_hand(state: State, cards: tuple[Card, ...]) -> State:
    hand = in_order(state.detectives[state.active].hand + cards)
    stack = tuple(card for card in state.stack if card not in cards)
    return replace(state.with_detective(state.active, hand=hand), stack=stack)


def lift(state: State, seat: int, count: int = 1) -> tuple[Pile, State]:
    deck = state.detectives[seat].deck
    return deck[:count], state.with_detective(seat, deck=deck[count:])


def look(state: State, seat: int, count: int) -> State:
    top, state = lift(state, seat, count)
    return replace(state, looking=tuple(replace(held, seen=True) for held in top))


def log(state: State, seat: int, pile: Pile) -> State:
    return state.with_detective(seat, deck=state.detectives[seat].deck + pile)


def log_top(state: State, seat: int, count: int = 1) -> State:
    top, state = lift(state, seat, count)
    return log(state, seat, top)


def put_on_top(state: State, seat: int, pile: Pile) -> State:
    return state.with_detective(seat, deck=pile + state.detectives[seat].deck)


def file(state: State, seat: int, held: Held, kind: Kind = "filed") -> State:
    """`seat` files a card that is out of their deck, and everybody else their top card."""
    detectives = tuple(
        replace(each, filed=(*each.filed, held))
        if index == seat
        else replace(each, filed=(*each.filed, each.deck[0]), deck=each.deck[1:])
        for index, each in enumerate(state.detectives)
    )
    return state.noting(Happening(kind, seat), detectives=detectives, last_file=state.turn)


def draw(state: State) -> State:
    hand = state.detectives[state.active].hand
    if len(hand) == HAND:
        return state
    top, state = lift(state, state.active, HAND - len(hand))
    hand = in_order(hand + tuple(held.card for held in top))
    drew = Happening("drew", state.active, count=len(top))
    return state.with_detective(state.active, hand=hand).noting(drew)


def end_turn(state: State) -> State:
    active, turn = (state.active + 1) % len(state.players), state.turn + 1
    return replace(
        draw(state), active=active, turn=turn, stage="file", other=None, fast_track=False
    )


def is_over(state: State) -> bool:
    return len(state.detectives[0].filed) == FILES


def count_up(state: State) -> State:
    """Ends the game. Cards left over from a search are logged as they lie."""
    state = log(state, state.actor, state.looking)
    scores = tuple(Score(each.filed) for each in state.detectives)
    while len(_leaders(scores)) > 1 and all(each.deck for each in state.detectives):
        added = []
        for seat, score in enumerate(scores):
            top, state = lift(state, seat)
            added.append(replace(score, tie_break=score.tie_break + top))
        scores = tuple(added)
    winners = _leaders(scores)
    reason = "shared" if len(winners) > 1 else "tie_break" if scores[0].tie_break else "points"
    outcome = Outcome(reason, winners)
    return replace(state, stage="over", other=None, looking=(), scores=scores, outcome=outcome)


def _leaders(scores: tuple[Score, ...]) -> tuple[int, ...]:
    best = max(score.points for score in scores)
    return tuple(seat for seat, score in enumerate(scores) if score.points == best)
