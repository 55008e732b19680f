"""What a game asks the arbiter to read."""

from dataclasses import dataclass

from companion.game import Refused
from companion.games.crimebox.rules.cards import SUSPECTS, Case
from companion.games.crimebox.rules.ruling import WHOLE_STORY, Ruling, Span


@dataclass(frozen=True)
class Answered:
    about: str
    question: str
    answer: str
    span: Span | None = None  # where the answer stands in the story, if it was added to it


@dataclass(frozen=True)
class RulingRequest:
    case: Case
    pointed: tuple[tuple[str, Span], ...] = ()  # the words last pointed at, by card or topic
    accused: str = ""  # the suspect whom an indictment has to name
    partial: bool = False  # a pleading need not cover the board
    answered: tuple[Answered, ...] = ()  # the cross-examination so far
    earlier: Ruling | None = None  # on the same story, before its latest answer
    outsiders: tuple[str, ...] = ()  # names that the table says are nobody's on the board
    apart: "RulingRequest | None" = None  # an answer by itself: a sound speech can hide its slip

    def check(self, ruling: Ruling) -> None:
        """Refuses a ruling on another board, which only a damaged log could hold."""
        cards = {card.id for card in self.case.board}
        topics = {objection.about for objection in ruling.objections} - set(WHOLE_STORY)
        if set(ruling.cards) != cards or topics - cards or ruling.culprit not in (*SUSPECTS, None):
            raise Refused("other_board", "The ruling is not about the cards on this board.")
