"""Practice: one player and a whole board, with hints. The player is their own table."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, Literal

from companion.game import Json, Outcome, Refused, Seat, from_json, to_json
from companion.games.crimebox.decks.deck import chosen_deck, deal
from companion.games.crimebox.rules.actions import (
    Action,
    AskHint,
    Close,
    Decide,
    Finish,
    Hint,
    Object,
    Pass,
    Rule,
    Withdraw,
)
from companion.games.crimebox.rules.cards import SUSPECTS, Board
from companion.games.crimebox.rules.hearing import Hearing
from companion.games.crimebox.rules.mode import Mode
from companion.games.crimebox.rules.ruling import Ruling
from companion.games.crimebox.rules.ruling_request import RulingRequest
from companion.games.crimebox.rules.view import CaseView

PLAYER = 0
HintKind = Literal["cards", "question", "motive", "example"]
HINTS: tuple[HintKind, ...] = ("cards", "question", "motive", "example")


@dataclass(frozen=True)
class Terms:
    culprit: str = ""  # the suspect whom the story has to blame, if that is set
    day: str = ""  # the date, for a case of the day
    timed: bool = False
    guided: bool = False  # a newcomer is being walked through it


@dataclass(frozen=True, kw_only=True)
class State(CaseView):
    """It holds no secret, so it is its own view."""

    terms: Terms
    hearing: Hearing
    hints: tuple[Hint, ...] = ()
    wanted: AskHint | None = None  # the next hint is being written
    seconds: int = 0

    @property
    def first_ruling(self) -> Ruling | None:
        return next((r for hearing in (*self.record, self.hearing) for r in hearing.rulings), None)


class Practice(Mode[State, State]):
    name, title, fewest, most = "practice", "Practice", 1, 1

    def set_up(self, players: Sequence[str], seed: int, options: Json | None = None) -> Json:
        """`options` may hold the "board", and the fields of Terms."""
        options = options or {}
        return {
            "players": list(self.checked_players(players)),
            "board": options.get("board") or deal(seed, deck=chosen_deck(options)).to_json(),
            "terms": to_json(from_json(Terms, options)),
        }

    def start(self, setup: Mapping[str, Any]) -> State:
        terms = from_json(Terms, setup["terms"])
        if terms.culprit not in ("", *SUSPECTS):
            raise ValueError("the culprit must be a suspect")
        players, board = self.checked_players(setup["players"]), Board.from_json(setup["board"])
        return State(players=players, board=board, terms=terms, hearing=Hearing(board, PLAYER))

    def legal_actions(self, state: State, seat: Seat) -> list[Action]:
        if state.outcome or seat not in (None, PLAYER):
            return []
        hearing = state.hearing
        actions: list[Action] = [
            a for a in hearing.legal_actions(seat) if not isinstance(a, Close | Object)
        ]
        if seat is None:  # nobody sustains an objection to their own story: they edit it
            actions = [a for a in actions if isinstance(a, Decide) and a.decision != "sustained"]
            return [*actions, Hint()] if state.wanted else actions
        if len(state.hints) < len(HINTS) and not state.wanted:
            actions.append(AskHint())
        if hearing.stage == "examining":
            actions += [Withdraw(), Finish()] if hearing.stands else [Withdraw()]
        return actions if hearing.stage == "reading" else [*actions, Pass()]

    def advance(self, state: State, seat: Seat, action: Action) -> State:
        hearing, closed = state.hearing, state.record
        if hearing.rulings:
            closed = (*closed, replace(hearing, stage="closed"))
        match action:
            case AskHint(culprit, cards):
                if culprit not in ("", *SUSPECTS) or not all(c in state.board for c in cards):
                    raise Refused("no_such_card", "A hint is about the cards on the board.")
                return replace(state, wanted=action)
            case Hint():
                return replace(state, wanted=None, hints=(*state.hints, action))
            case Withdraw():
                fresh = Hearing(state.board, PLAYER, story=hearing.story)
                return replace(state, hearing=fresh, record=closed)
            case Finish(seconds):
                won = Outcome("solved", (PLAYER,))
                return replace(state, record=closed, seconds=max(seconds, 0), outcome=won)
            case Pass():
                return replace(state, record=closed, outcome=Outcome("unsolved", ()))
            case _:
                heard = hearing.after(seat, action)
                return replace(state, hearing=heard, board=heard.board)

    def view(self, state: State, seat: Seat) -> State:  # noqa: ARG002
        return state

    def outcome(self, state: State) -> Outcome | None:
        return state.outcome

    def hearing(self, state: State) -> Hearing:
        return state.hearing

    def ruling_request(self, state: State) -> RulingRequest | None:
        request = state.hearing.ruling_request
        return request and replace(request, accused=state.terms.culprit)

    def request(self, state: State) -> RulingRequest | AskHint | None:
        return self.ruling_request(state) or (None if state.outcome else state.wanted)

    def is_simultaneous(self, action: Action) -> bool:
        """A hint that arrives meanwhile changes nothing of what the player meant."""
        return not isinstance(action, Decide | Rule | Hint)

    def waiting_for(self, state: State) -> tuple[int, ...]:  # noqa: ARG002 - nobody is held up
        return ()


PRACTICE = Practice()
