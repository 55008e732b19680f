"""What a seat sees in any mode of Crimebox. A mode's own view adds its fields to these."""

from dataclasses import dataclass, field

from companion.game import Outcome
from companion.games.crimebox.rules.cards import Board, Case
from companion.games.crimebox.rules.hearing import Hearing
from companion.games.crimebox.rules.speech import Speech
from companion.games.crimebox.rules.spread import SpreadView


@dataclass(frozen=True, kw_only=True)
class CaseView:
    players: tuple[str, ...]
    board: Board
    outcome: Outcome | None = None  # of the whole game
    number: int = 1  # of the case on the table
    spread: SpreadView | None = None  # None where the whole board is dealt at once
    hearing: Hearing | None = None  # the solution that is before the table
    record: tuple[Hearing, ...] = ()  # this case's closed hearings
    as_team: bool = False
    speech: Speech = field(default_factory=Speech)  # a team's story so far

    def as_case(self) -> Case:
        """The board with the last story told on it."""
        told = [
            hearing.story for hearing in (*self.record, self.hearing) if hearing and hearing.story
        ]
        return Case(self.board, told[-1] if told else "")
