"""Investigation mode: take turns playing cards, until somebody's solution stands."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import Any, Literal

from companion.crimebox import actions
from companion.crimebox.actions import Action, Announce, Draw, Pass, Play, Withdraw
from companion.crimebox.cards import Board, Card, Kind
from companion.crimebox.deck import Piles, open_case
from companion.crimebox.hearing import Hearing
from companion.crimebox.slots import PILES, Slot, cards_needed, free_slots, place
from companion.game import Json, Refused, Seat

FEWEST_PLAYERS, MOST_PLAYERS = 2, 6
NAME_LIMIT = 30


@dataclass(frozen=True)
class Outcome:
    reason: Literal["solved", "unsolved"]
    winners: tuple[int, ...]


@dataclass(frozen=True)
class State:
    players: tuple[str, ...]
    board: Board
    piles: Piles
    turn: int = 0
    hand: tuple[Card, ...] = ()
    last_chances: int | None = None  # in the last round, how many players have yet to speak
    hearing: Hearing | None = None
    record: tuple[tuple[Board, Hearing], ...] = ()  # every closed hearing, with its board
    outcome: Outcome | None = None


@dataclass(frozen=True)
class View:
    players: tuple[str, ...]
    board: Board
    pile_sizes: Mapping[Kind, int]
    turn: int
    hand: tuple[Card, ...]  # empty unless it is this seat's
    last_round: bool
    hearing: Hearing | None
    record: tuple[tuple[Board, Hearing], ...]
    outcome: Outcome | None


def set_up(players: Sequence[str], seed: int) -> Json:
    """Shuffles and deals. The first player named begins."""
    names = [" ".join(name.split()) for name in players]
    if not FEWEST_PLAYERS <= len(names) <= MOST_PLAYERS:
        message = f"An investigation takes {FEWEST_PLAYERS} to {MOST_PLAYERS} players."
        raise Refused("player_count", message)
    if not all(0 < len(name) <= NAME_LIMIT for name in names):
        raise Refused("bad_name", f"Give each player a name of up to {NAME_LIMIT} characters.")
    if len({name.casefold() for name in names}) < len(names):
        raise Refused("same_name", "Two players have the same name. Make them different.")
    board, piles = open_case(Random(seed))
    shuffled = {kind: [card.to_json() for card in pile] for kind, pile in piles.items()}
    return {"players": names, "board": board.to_json(), "piles": shuffled}


class Investigation:
    name = "investigation"
    encode = staticmethod(actions.encode)
    decode = staticmethod(actions.decode)

    def start(self, setup: Mapping[str, Any]) -> State:
        piles = {
            kind: tuple(Card.from_json({"id": "", **card}) for card in setup["piles"][kind])
            for kind in PILES
        }
        return State(tuple(setup["players"]), Board.from_json(setup["board"]), piles)

    def legal_actions(self, state: State, seat: Seat) -> list[Action]:
        if state.outcome or (seat is not None and not 0 <= seat < len(state.players)):
            return []
        if hearing := state.hearing:
            may_withdraw = hearing.stage == "telling" and seat == hearing.teller
            return hearing.legal_actions(seat) + [Withdraw()] * may_withdraw
        if state.last_chances is not None:
            return [Announce(), Pass()] if seat == state.turn else []
        may_announce = seat is not None and not any(cards_needed(state.board).values())
        return (_card_moves(state) if seat == state.turn else []) + [Announce()] * may_announce

    def apply(self, state: State, seat: Seat, action: Action) -> State:
        if state.hearing and not isinstance(action, Withdraw):
            return _hear(state, state.hearing.apply(state.board, seat, action))
        if action not in self.legal_actions(state, seat):
            raise _refusal(state, seat, action)
        match action:
            case Draw(kind):
                pile = state.piles[kind]
                return replace(state, hand=pile[:2], piles={**state.piles, kind: pile[2:]})
            case Play():
                return _play(state, action)
            case Announce():
                return replace(state, hearing=Hearing(seat))
            case Withdraw():
                return replace(state, hearing=None)
            case _:
                return _spend_last_chance(state)

    def view(self, state: State, seat: Seat) -> View:
        return View(
            players=state.players,
            board=state.board,
            pile_sizes={kind: len(pile) for kind, pile in state.piles.items()},
            turn=state.turn,
            hand=state.hand if seat == state.turn else (),
            last_round=state.last_chances is not None,
            hearing=state.hearing,
            record=state.record,
            outcome=state.outcome,
        )


INVESTIGATION = Investigation()


def _card_moves(state: State) -> list[Action]:
    slots = list(dict.fromkeys(free_slots(state.board)))
    if not state.hand:
        return [Draw(k) for k in PILES if state.piles[k] and any(s.kind == k for s in slots)]
    return [
        Play(n, slot.area, slot.link, reverse)
        for n, card in enumerate(state.hand)
        for slot in slots
        if slot.kind == card.kind
        for reverse in (False, True)[: 1 + card.one_way]
    ]


def _play(state: State, play: Play) -> State:
    card = state.hand[play.card]
    returned = state.hand[: play.card] + state.hand[play.card + 1 :]
    state = replace(
        state,
        board=place(state.board, card, Slot(play.area, card.kind, play.link), reverse=play.reverse),
        piles={**state.piles, card.kind: state.piles[card.kind] + returned},
        hand=(),
        turn=(state.turn + 1) % len(state.players),
    )
    return state if _card_moves(state) else replace(state, last_chances=len(state.players))


def _hear(state: State, hearing: Hearing) -> State:
    if hearing.stage != "closed":
        return replace(state, hearing=hearing)
    state = replace(state, hearing=None, record=(*state.record, (state.board, hearing)))
    if hearing.stands and hearing.teller is not None:
        return replace(state, outcome=Outcome("solved", (hearing.teller,)))
    return _spend_last_chance(state)


def _spend_last_chance(state: State) -> State:
    if state.last_chances is None:
        return state
    if state.last_chances == 1:
        return replace(state, last_chances=0, outcome=Outcome("unsolved", ()))
    turn = (state.turn + 1) % len(state.players)
    return replace(state, last_chances=state.last_chances - 1, turn=turn)


def _refusal(state: State, seat: Seat, action: Action) -> Refused:
    if state.outcome:
        return Refused("game_over", "This game is over.")
    if isinstance(action, Announce) and any(cards_needed(state.board).values()):
        return Refused("too_early", "Every area needs two new cards before anyone may solve.")
    if seat != state.turn:
        return Refused("not_your_turn", "It is another player's turn.")
    if isinstance(action, Draw) and state.hand:
        return Refused("already_drawn", "Play one of the two cards that you drew.")
    if isinstance(action, Draw) or (isinstance(action, Play) and state.hand):
        return Refused("no_free_slot", "There is no free slot for that card there.")
    return Refused("not_now", "That can't be done now.")
