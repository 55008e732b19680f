"""The Case: file, play, log and draw, until everybody has filed five cards."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from companion.game import Json, Outcome, Rules, Seat, from_json, to_json
from companion.games.the_case.rules import effects, piles, tampering
from companion.games.the_case.rules.actions import (
    TYPES,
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
    TakeBack,
)
from companion.games.the_case.rules.deal import Setup, check, deal
from companion.games.the_case.rules.refusals import refusal
from companion.games.the_case.rules.state import HAND, Detective, Held, State
from companion.games.the_case.rules.view import View, view


class TheCase(Rules[State, Action, View]):
    name, title, fewest, most = "the-case", "The Case", 2, 4
    action_types = TYPES

    def set_up(self, players: Sequence[str], seed: int, options: Json | None = None) -> Json:
        """A pick is a deck's colour. `options["first"]` is the seat that begins, or else 0."""
        return to_json(deal(self.checked_players(players), seed, options or {}))

    def start(self, setup: Mapping[str, Any]) -> State:
        dealt = from_json(Setup, setup)
        players = self.checked_players(dealt.players)
        check(dealt)
        detectives = tuple(
            Detective(
                cards=piles.in_order(deck),
                hand=piles.in_order(deck[:HAND]),
                deck=tuple(Held(card, seen=False) for card in deck[HAND:]),
            )
            for deck in dealt.decks
        )
        return State(players, detectives, active=dealt.first, last_tap=(0,) * len(players))

    def legal_actions(self, state: State, seat: Seat) -> list[Action]:
        """The most passive comes last."""
        if seat not in self.waiting_for(state):
            return []
        actor = state.detectives[state.actor]
        choices: list[Action]
        match state.stage:
            case "accuse":
                return [Accuse(state.turn), LetGo(state.turn)]
            case "call":
                return [Call(points) for points in sorted({card.points for card in actor.cards})]
            case "file":
                choices = [File()]
            case "play":
                choices = [
                    Play(card.position, rival)
                    for card in actor.hand
                    if card.effect
                    for rival in (state.rivals if card.effect == "wiretap" else (None,))
                ]
            case "wiretap":
                choices = [Bury()]
            case "stack":
                choices = [PutDown(card.position) for card in actor.hand]
                choices += [TakeBack(card.position) for card in state.stack]
                choices += [Declare()] if state.stack else []
            case "offer":
                choices = [Search()]
            case "search":
                choices = [Pick(held.card.position) for held in state.looking]
            case _:
                choices = [Place(held.card.position) for held in state.looking]
        return choices if state.must_file else [*choices, Pass()]

    def apply(self, state: State, seat: Seat, action: Action) -> State:
        if seat is None or action not in self.legal_actions(state, seat):
            raise refusal(state, seat, action)
        if state.last_tap[seat] != len(state.happenings):
            taps = (*state.last_tap[:seat], len(state.happenings), *state.last_tap[seat + 1 :])
            state = replace(state, last_tap=taps)
        state = _advance(state, seat, action)
        return piles.count_up(state) if piles.is_over(state) else state

    def view(self, state: State, seat: Seat) -> View:
        return view(state, seat if seat in range(len(state.players)) else None)

    def outcome(self, state: State) -> Outcome | None:
        return state.outcome

    def waiting_for(self, state: State) -> tuple[int, ...]:
        return () if state.outcome else state.undecided or (state.actor,)

    def skip(self, state: State, seat: int) -> Action:
        if actions := self.legal_actions(state, seat):
            return actions[-1]
        raise refusal(state, seat, Pass())

    def is_simultaneous(self, action: Action) -> bool:
        return isinstance(action, Accuse | LetGo)

    def is_race(self, action: Action) -> bool:
        return isinstance(action, Accuse)


THE_CASE = TheCase()


def _advance(state: State, seat: int, action: Action) -> State:
    match action:
        case File():
            (top,), state = piles.lift(state, seat)
            state = piles.file(state, seat, top, "went_cold" if state.must_file else "filed")
            return replace(state, stage="play")
        case Play():
            return effects.play(state, action)
        case Call(points):
            return effects.call(state, points)
        case Bury():
            return effects.wiretap(state, bury=True)
        case PutDown(card):
            return tampering.put_down(state, card)
        case TakeBack(card):
            return piles.back_to_hand(state, (state.detectives[seat].cards[card - 1],))
        case Declare():
            return tampering.declare(state)
        case Accuse():
            return tampering.accuse(state, seat)
        case LetGo():
            return tampering.let_go(state, seat)
        case Search():
            return tampering.search(state)
        case Pick(card):
            return tampering.pick(state, card)
        case Place(card):
            held, rest = piles.take(state.looking, card)
            state = replace(state, looking=rest, placed=(*state.placed, held))
            return state if len(rest) > 1 else _pass(state)
        case Pass():
            return _pass(state)


def _pass(state: State) -> State:
    match state.stage:
        case "file":
            return replace(state, stage="play")
        case "play":
            return replace(state, stage="stack")
        case "wiretap":
            return effects.wiretap(state, bury=False)
        case "stack":
            return tampering.keep_hand(state)
        case "offer":
            return piles.end_turn(state)
        case "search":
            return tampering.gather(state)
        case _:
            put_away = effects.arrange if state.stage == "arrange" else tampering.log_rest
            return put_away(replace(state, looking=(), placed=()), state.placed + state.looking)
