"""Trial mode: three lawyers and a prosecutor play cards, until the prosecutor accuses."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import Any

from companion.game import Json, Outcome, Refused, Seat
from companion.games.crimebox.decks.deck import chosen_deck
from companion.games.crimebox.rules.actions import Accuse, Action, Draw, Play, Rule
from companion.games.crimebox.rules.cards import AREAS, SUSPECTS, Case
from companion.games.crimebox.rules.court import Address, Ballot, Court, Phase
from companion.games.crimebox.rules.exchanges import Exchange, Plea, Side
from companion.games.crimebox.rules.mode import Mode
from companion.games.crimebox.rules.roles import PROSECUTOR, ROLES, checked_roles, deal_roles
from companion.games.crimebox.rules.ruling_request import RulingRequest
from companion.games.crimebox.rules.slots import cards_played
from companion.games.crimebox.rules.speech import Part
from companion.games.crimebox.rules.spread import Spread, SpreadView, shuffled
from companion.games.crimebox.rules.view import CaseView


@dataclass(frozen=True)
class State:
    players: tuple[str, ...]
    roles: tuple[str, ...]  # each seat's
    spread: Spread
    accusable: tuple[str, ...] = SUSPECTS  # just one, if a player has asked to defend them
    solo: int | None = None  # the seat of the only person, if the others are computers
    turn: str = PROSECUTOR  # a role: a team plays as one
    court: Court | None = None
    dismissed: bool = False  # an absent prosecutor never brought the case


@dataclass(frozen=True)
class CourtView:
    phase: Phase
    accused: str
    sides: tuple[Side | None, ...]  # each seat's; None for a juror
    indictment: Address  # its ruling is the defence's brief, and theirs alone until the verdict
    pleading: Address
    plea: Plea
    exchanges: tuple[Exchange, ...]
    rested: tuple[Side, ...]
    deliberation: tuple[Part, ...]  # only ever for jurors
    voted: tuple[int, ...]
    ballots: tuple[Ballot, ...]  # a juror's own, and everyone's after the verdict
    solo: Side | None  # the side of the only person, who may overrule the arbiter
    overruled: tuple[str, ...]


@dataclass(frozen=True, kw_only=True)
class View(CaseView):
    roles: tuple[str, ...]
    spread: SpreadView
    turn: str
    court: CourtView | None


class Trial(Mode[State, View]):
    name, title, fewest, most = "trial", "Trial", 4, 8

    def set_up(self, players: Sequence[str], seed: int, options: Json | None = None) -> Json:
        """A seat's pick is one of ROLES. `options["accusable"]` narrows the prosecutor's choice."""
        names, options = self.checked_players(players), options or {}
        people = options.get("people", ())
        return {
            "players": list(names),
            "roles": list(deal_roles(options.get("picks") or [None] * len(names))),
            "accusable": list(options.get("accusable", SUSPECTS)),
            **({"solo": people[0]} if len(people) == 1 else {}),
            **shuffled(Random(seed), chosen_deck(options)),
        }

    def start(self, setup: Mapping[str, Any]) -> State:
        players, roles = self.checked_players(setup["players"]), checked_roles(setup["roles"])
        if len(roles) != len(players):
            raise ValueError("each player needs one role")
        accusable = tuple(suspect for suspect in SUSPECTS if suspect in setup["accusable"])
        if (solo := setup.get("solo")) not in (None, *range(len(players))):
            raise ValueError("the solo player has no seat")
        return State(players, roles, Spread.from_json(dict(setup)), accusable or SUSPECTS, solo)

    def legal_actions(self, state: State, seat: Seat) -> list[Action]:
        if seat is None or not 0 <= seat < len(state.players) or state.dismissed:
            return []
        if state.court:
            return state.court.legal_actions(seat)
        role = state.roles[seat]
        if role != PROSECUTOR:
            return state.spread.moves() if role == state.turn else []
        areas = thinnest_areas(state.spread.view(holding=False)) if role == state.turn else []
        return [*state.spread.moves(areas), *map(Accuse, state.accusable)]

    def advance(self, state: State, seat: Seat, action: Action) -> State:
        if court := state.court:
            if isinstance(action, Rule):
                return replace(state, court=court.after_reading(action))
            court = court.after(seat or 0, action)
            silent = court.indictment.delivered and not court.indictment.speech.text
            return replace(state, court=court, dismissed=silent)
        match action:
            case Draw(kind):
                return replace(state, spread=state.spread.draw(kind))
            case Play():
                return _next_turn(state, state.spread.play(action))
            case Accuse(suspect):
                court = Court(state.spread.board, state.roles, suspect, state.solo)
                return replace(state, spread=state.spread.put_back(), court=court)
            case _ if state.spread.moves():
                return _next_turn(state, state.spread.put_back())
            case _:
                return replace(state, dismissed=True)

    def view(self, state: State, seat: Seat) -> View:
        return View(
            players=state.players,
            board=state.spread.board,
            roles=state.roles,
            spread=state.spread.view(holding=seat is not None and state.roles[seat] == state.turn),
            turn=state.turn,
            court=_court_view(state.court, seat) if state.court else None,
            outcome=self.outcome(state),
        )

    def outcome(self, state: State) -> Outcome | None:
        """The lawyers of the two who were not accused have won, whatever the verdict."""
        if state.dismissed:
            reason, losers = "dismissed", PROSECUTOR
        elif not state.court or state.court.phase != "verdict":
            return None
        elif state.court.convicted:
            reason, losers = "guilty", state.court.accused
        else:
            reason, losers = "acquitted", PROSECUTOR
        return Outcome(reason, tuple(s for s, role in enumerate(state.roles) if role != losers))

    def ruling_request(self, state: State) -> RulingRequest | None:
        return state.court.ruling_request if state.court else None

    def case(self, state: State) -> Case:
        return Case(state.spread.board, state.court.indictment.speech.text if state.court else "")

    def waiting_for(self, state: State) -> tuple[int, ...]:
        if state.dismissed:
            return ()
        if state.court:
            return state.court.waiting_for
        return tuple(seat for seat, role in enumerate(state.roles) if role == state.turn)

    def partners(self, state: State, seat: int) -> tuple[int, ...]:
        if state.court and state.court.side(seat) is None:  # each juror votes
            return ()
        return tuple(
            s for s, role in enumerate(state.roles) if role == state.roles[seat] and s != seat
        )

    def refusal(self, state: State, seat: Seat, action: Action) -> Refused:
        if state.court or not isinstance(action, Draw | Play):
            return super().refusal(state, seat, action)
        has_turn = seat in self.waiting_for(state)
        if has_turn and action in state.spread.moves():
            return Refused("thinnest_area", "The prosecutor plays where there are fewest cards.")
        return state.spread.refusal(action, has_turn=has_turn)


TRIAL = Trial()


def thinnest_areas(spread: SpreadView) -> list[str]:
    """Where the prosecutor may play: of the areas open to a card, those with the fewest cards."""
    played, room = cards_played(spread.board), {slot.area for slot in spread.open_slots()}
    fewest = min((played[area] for area in room), default=0)
    return [area for area in AREAS if area in room and played[area] == fewest]


def _next_turn(state: State, spread: Spread) -> State:
    """On a full board the turn goes to the prosecutor, who must accuse."""
    turn = ROLES[(ROLES.index(state.turn) + 1) % len(ROLES)] if spread.moves() else PROSECUTOR
    return replace(state, spread=spread, turn=turn)


def _court_view(court: Court, seat: Seat) -> CourtView:
    over = court.phase == "verdict"
    briefed = over or seat in court.seats("defence")
    spoken = Address(court.indictment.speech, court.indictment.delivered)
    return CourtView(
        phase=court.phase,
        accused=court.accused,
        sides=tuple(map(court.side, range(len(court.roles)))),
        indictment=court.indictment if briefed else spoken,
        pleading=court.pleading,
        plea=court.plea,
        exchanges=court.exchanges,
        rested=court.rested,
        deliberation=court.deliberation if seat in court.seats(None) else (),
        voted=tuple(ballot.seat for ballot in court.ballots),
        ballots=tuple(ballot for ballot in court.ballots if over or ballot.seat == seat),
        solo=None if court.solo is None else court.side(court.solo),
        overruled=court.overruled,
    )
