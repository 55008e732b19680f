"""What any score is made of."""

from dataclasses import dataclass

from companion.games.crimebox.rules.practice import State
from companion.games.crimebox.rules.ruling import Ruling

PAR, SECONDS_A_POINT = 45, 10  # par is in seconds a card


@dataclass(frozen=True)
class Line:
    label: str
    count: str
    points: int


def explained(ruling: Ruling | None) -> set[str]:
    cards = ruling.cards.items() if ruling else ()
    return {card for card, finding in cards if finding.status == "explained"}


def clock_line(state: State, share: float = 1) -> Line:
    par = PAR * len(state.board)
    bonus = int(max(par - state.seconds, 0) // SECONDS_A_POINT * share)
    return Line("Clock", f"{clock(state.seconds)}, par {clock(par)}", bonus)


def clock(seconds: int) -> str:
    return f"{seconds // 60}:{seconds % 60:02}"
