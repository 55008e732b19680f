"""Take one or two matches in turn. Whoever takes the last one wins."""

from dataclasses import dataclass, replace

from companion.game import Outcome, Refused, Rules


@dataclass(frozen=True)
class Take:
    matches: int


@dataclass(frozen=True)
class Heap:
    players: tuple[str, ...]
    matches: int
    turn: int = 0


class Matches(Rules[Heap, Take, Heap]):
    name, title, fewest, most = "matches", "Matches", 2, 2
    action_types = {"take": Take}  # noqa: RUF012

    def set_up(self, players, seed, options=None):
        return {"players": list(self.checked_players(players)), "matches": 4}

    def start(self, setup):
        return Heap(tuple(setup["players"]), setup["matches"])

    def legal_actions(self, state, seat):
        return [Take(n) for n in (1, 2) if n <= state.matches and seat == state.turn]

    def apply(self, state, seat, action):
        if action not in self.legal_actions(state, seat):
            raise Refused("not_now", "That can't be done now.")
        return replace(state, matches=state.matches - action.matches, turn=1 - seat)

    def view(self, state, seat):
        return state

    def outcome(self, state):
        return None if state.matches else Outcome("last_match", (1 - state.turn,))

    def waiting_for(self, state):
        return (state.turn,) if state.matches else ()

    def skip(self, state, seat):
        return Take(1)


MATCHES = Matches()
