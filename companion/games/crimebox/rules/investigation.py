"""Investigation, alone or as a team: take turns playing cards, until a solution stands."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from random import Random
from typing import Any

from companion.game import Json, Outcome, Refused, Seat
from companion.games.crimebox.decks.deck import chosen_deck
from companion.games.crimebox.rules.actions import (
    Action,
    Add,
    Announce,
    Contribute,
    Draw,
    Identify,
    Pass,
    Play,
    Revise,
    Skip,
    Tell,
    Withdraw,
)
from companion.games.crimebox.rules.hearing import Hearing
from companion.games.crimebox.rules.mode import Mode
from companion.games.crimebox.rules.slots import cards_needed
from companion.games.crimebox.rules.speech import Speech
from companion.games.crimebox.rules.spread import Spread, SpreadView, shuffled
from companion.games.crimebox.rules.view import CaseView


@dataclass(frozen=True)
class State:
    players: tuple[str, ...]
    spread: Spread
    turn: int = 0
    last_chances: int | None = None  # in the last round, how many players have yet to speak
    hearing: Hearing | None = None
    speech: Speech = field(default_factory=Speech)  # a team's story, kept between attempts
    record: tuple[Hearing, ...] = ()  # every closed hearing
    outcome: Outcome | None = None


@dataclass(frozen=True, kw_only=True)
class View(CaseView):
    spread: SpreadView
    turn: int
    last_round: bool


class Investigation(Mode[State, View]):
    name, title, fewest, most = "investigation", "Investigation", 2, 6
    as_team = False

    def set_up(self, players: Sequence[str], seed: int, options: Json | None = None) -> Json:
        """The first player named begins."""
        cards = shuffled(Random(seed), chosen_deck(options))
        return {"players": list(self.checked_players(players)), **cards}

    def start(self, setup: Mapping[str, Any]) -> State:
        return State(self.checked_players(setup["players"]), Spread.from_json(dict(setup)))

    def legal_actions(self, state: State, seat: Seat) -> list[Action]:
        if state.outcome or (seat is not None and not 0 <= seat < len(state.players)):
            return []
        if hearing := state.hearing:
            if hearing.stage != "telling" or seat is None:
                return hearing.legal_actions(seat)
            if self.as_team:
                return [*state.speech.legal_actions(seat), Withdraw()]
            return [Tell(), Withdraw()] if seat == hearing.teller else []
        if state.last_chances is not None:
            return [Announce(), Pass()] if seat == state.turn else []
        actions = state.spread.moves() if seat == state.turn else []
        if seat is not None and not any(cards_needed(state.spread.board).values()):
            actions.append(Announce())
        return actions

    def advance(self, state: State, seat: Seat, action: Action) -> State:
        if state.hearing:
            return self._hear(state, state.hearing, seat, action)
        match action:
            case Draw(kind):
                return replace(state, spread=state.spread.draw(kind))
            case Play():
                return _next_turn(state, state.spread.play(action))
            case Announce():
                outsiders = state.record[-1].outsiders if state.record else ()
                hearing = Hearing(
                    state.spread.board, seat, shared=self.as_team, outsiders=outsiders
                )
                return replace(state, hearing=hearing)
            case Skip() if state.last_chances is None:
                return _next_turn(state, state.spread.put_back())
            case _:
                return _spend_last_chance(state)

    def _hear(self, state: State, hearing: Hearing, seat: Seat, action: Action) -> State:
        if isinstance(action, Withdraw | Skip):
            return replace(state, hearing=None)
        if self.as_team and seat is not None:
            if isinstance(action, Add):
                state = replace(state, speech=state.speech.after(seat, Contribute(action.text)))
            elif isinstance(action, Contribute | Revise | Tell):
                state = replace(state, speech=state.speech.after(seat, action))
                if not isinstance(action, Tell):
                    return state
                action = Tell(state.speech.text)
        hearing = hearing.after(seat, action)
        if isinstance(action, Identify):  # the name holds for the rest of the case
            state = replace(state, spread=replace(state.spread, board=hearing.board))
        if hearing.stage != "closed":
            return replace(state, hearing=hearing)
        state = replace(state, hearing=None, record=(*state.record, hearing))
        if not hearing.stands:
            return _spend_last_chance(state)
        winners = [s for s in range(len(state.players)) if self.as_team or s == hearing.teller]
        return replace(state, outcome=Outcome("solved", tuple(winners)))

    def view(self, state: State, seat: Seat) -> View:
        return View(
            players=state.players,
            board=state.spread.board,
            as_team=self.as_team,
            spread=state.spread.view(holding=seat == state.turn),
            turn=state.turn,
            last_round=state.last_chances is not None,
            hearing=state.hearing,
            speech=state.speech,
            record=state.record,
            outcome=state.outcome,
        )

    def outcome(self, state: State) -> Outcome | None:
        return state.outcome

    def hearing(self, state: State) -> Hearing | None:
        return state.hearing

    def waiting_for(self, state: State) -> tuple[int, ...]:
        if not state.hearing:
            return () if state.outcome else (state.turn,)
        teller = state.hearing.teller
        return (teller,) if teller is not None and state.hearing.stage == "telling" else ()

    def refusal(self, state: State, seat: Seat, action: Action) -> Refused:
        if state.hearing and isinstance(action, Announce):
            return Refused("too_late", "Somebody else called first.")
        if isinstance(action, Announce):
            if any(cards_needed(state.spread.board).values()):
                return Refused("too_early", "Every area needs two new cards before anyone solves.")
            return Refused("not_your_turn", "It is another player's turn.")
        if isinstance(action, Draw | Play) and not state.hearing:
            return state.spread.refusal(action, has_turn=seat == state.turn)
        return super().refusal(state, seat, action)


class Team(Investigation):
    name, title = "team", "Investigation team"
    as_team = True


INVESTIGATION, TEAM = Investigation(), Team()


def _next_turn(state: State, spread: Spread) -> State:
    state = replace(state, spread=spread, turn=(state.turn + 1) % len(state.players))
    return state if spread.moves() else replace(state, last_chances=len(state.players))


def _spend_last_chance(state: State) -> State:
    if state.last_chances is None:
        return state
    if state.last_chances == 1:
        return replace(state, last_chances=0, outcome=Outcome("unsolved", ()))
    turn = (state.turn + 1) % len(state.players)
    return replace(state, last_chances=state.last_chances - 1, turn=turn)
