"""A dispute: one board, one story and its cross-examination, with no players and no turns."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from companion.game import Json, Seat
from companion.games.crimebox.decks.deck import chosen_deck, deal
from companion.games.crimebox.rules.actions import Action, Close, Retell, Stand, Withdraw
from companion.games.crimebox.rules.cards import Board
from companion.games.crimebox.rules.hearing import Challenge, Hearing
from companion.games.crimebox.rules.mode import Mode
from companion.games.crimebox.rules.view import CaseView


@dataclass(frozen=True, kw_only=True)
class View(CaseView):
    hearing: Hearing


class Dispute(Mode[Hearing, View]):
    """The table does everything. Retell takes the story back, to be told again. So does Withdraw,
    which older logs hold, but it drops the table's objections."""

    name, title, fewest, most = "dispute", "A dispute", 0, 0

    def set_up(self, players: Sequence[str], seed: int, options: Json | None = None) -> Json:
        """`options["board"]` holds the cards, unless they are to be dealt."""
        board = (options or {}).get("board") or deal(seed, deck=chosen_deck(options)).to_json()
        return {"players": list(self.checked_players(players)), "board": board}

    def start(self, setup: Mapping[str, Any]) -> Hearing:
        return Hearing(Board.from_json(setup["board"]), None)

    def legal_actions(self, state: Hearing, seat: Seat) -> list[Action]:
        if seat is not None:
            return []
        moves = [action for action in state.legal_actions(None) if action != Close()]
        if state.stage != "examining":
            return moves
        for n, challenge in enumerate(state.challenges):
            if challenge.is_open and not challenge.by_arbiter and not challenge.replies:
                moves.append(Stand(n))
        return [*moves, Retell(), Withdraw()]

    def advance(self, state: Hearing, seat: Seat, action: Action) -> Hearing:
        if isinstance(action, Withdraw):
            return replace(state.anew(None), story=state.story)
        if isinstance(action, Retell):
            raised = [c.objection for c in state.challenges if not c.by_arbiter]
            waiting = tuple(Challenge(objection, by_arbiter=False) for objection in raised)
            return replace(state.anew(None), story=state.story, challenges=waiting)
        return state.after(seat, action)

    def view(self, state: Hearing, seat: Seat) -> View:  # noqa: ARG002 - it has no secrets
        return View(players=(), board=state.board, hearing=state)

    def outcome(self, state: Hearing) -> None:  # noqa: ARG002 - it can always be told again
        return None

    def hearing(self, state: Hearing) -> Hearing:
        return state

    def waiting_for(self, state: Hearing) -> tuple[int, ...]:  # noqa: ARG002
        return ()


DISPUTE = Dispute()


def seconded(hearing: Hearing) -> dict[int, int]:
    """For a challenge, the arbiter's own question on the same card. The two are one point, for as
    long as they are decided alike."""
    asked = {
        c.objection.about: (n, c)
        for n, c in enumerate(hearing.challenges)
        if c.by_arbiter and not c.objection.name and not c.answers
    }
    twins = {}
    for n, challenge in enumerate(hearing.challenges):
        if not challenge.by_arbiter and challenge.objection.about in asked:
            number, own = asked.pop(challenge.objection.about)
            if own.decision == challenge.decision or (own.dropped and not own.decision):
                twins[n] = number
    return twins


def points(hearing: Hearing) -> dict[int, Challenge]:
    """What the table has before it, by number."""
    doubled = set(seconded(hearing).values())
    return {n: c for n, c in enumerate(hearing.challenges) if n not in doubled}
