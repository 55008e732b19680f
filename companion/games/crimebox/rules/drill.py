"""Spot the flaw: the storyteller's story is wrong about exactly one card. Which?"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from companion.game import Json, Outcome, Refused, Seat, from_json
from companion.games.crimebox.rules.actions import Action, Ask, Object, Pass, Reply
from companion.games.crimebox.rules.cards import Board, Case
from companion.games.crimebox.rules.mode import Mode
from companion.games.crimebox.rules.speech import checked_question
from companion.games.crimebox.rules.view import CaseView

PLAYER = 0
QUESTIONS, TRIES = 3, 3
FULL_MARKS, QUESTION_COST, MISS_COST = 100, 10, 30


@dataclass(frozen=True)
class Testimony:
    story: str
    answers: dict[str, str]  # what the teller says if asked about each card
    flaw: str  # a card id
    explanation: str
    left_out: bool = False  # else it is contradicted
    account: Json = field(default_factory=dict)  # the storyteller's, for other questions


@dataclass(frozen=True)
class Inquiry:
    about: str
    question: str  # empty if the player only pointed at the card
    answer: str | None  # None until the teller has given it


@dataclass(frozen=True)
class State:
    players: tuple[str, ...]
    board: Board
    testimony: Testimony
    asked: tuple[Inquiry, ...] = ()
    named: tuple[str, ...] = ()
    given_up: bool = False


@dataclass(frozen=True, kw_only=True)
class View(CaseView):
    story: str
    asked: tuple[Inquiry, ...]
    misses: tuple[str, ...]
    points: int  # for finding it now
    flaw: str  # empty until the end, like the explanation
    explanation: str
    left_out: bool


class Drill(Mode[State, View]):
    name, title, fewest, most = "drill", "Spot the flaw", 1, 1

    def set_up(self, players: Sequence[str], seed: int, options: Json | None = None) -> Json:  # noqa: ARG002
        """`options` holds the "board" and the "testimony", which the storyteller makes."""
        return {"players": list(self.checked_players(players)), **(options or {})}

    def start(self, setup: Mapping[str, Any]) -> State:
        board, testimony = Board.from_json(setup["board"]), from_json(Testimony, setup["testimony"])
        if testimony.flaw not in board or set(testimony.answers) != {card.id for card in board}:
            raise ValueError("the testimony is about other cards")
        return State(self.checked_players(setup["players"]), board, testimony)

    def legal_actions(self, state: State, seat: Seat) -> list[Action]:
        if seat != PLAYER or self.outcome(state):
            return []
        return [Object(), Pass(), Ask()] if len(state.asked) < QUESTIONS else [Object(), Pass()]

    def request(self, state: State) -> Inquiry | None:
        """A question in the player's own words. Its answer is a Reply."""
        waiting = (inquiry for inquiry in state.asked if inquiry.answer is None)
        return None if self.outcome(state) else next(waiting, None)

    def apply(self, state: State, seat: Seat, action: Action) -> State:
        if isinstance(action, Reply) and seat is None and (inquiry := self.request(state)):
            n, answered = state.asked.index(inquiry), replace(inquiry, answer=action.text)
            return replace(state, asked=(*state.asked[:n], answered, *state.asked[n + 1 :]))
        return super().apply(state, seat, action)

    def advance(self, state: State, seat: Seat, action: Action) -> State:  # noqa: ARG002
        if not isinstance(action, Ask | Object):
            return replace(state, given_up=True)
        if isinstance(action, Ask) and action.question and action.about in state.board:
            question = checked_question(state.board, action.about, action.question)
            return replace(state, asked=(*state.asked, Inquiry(action.about, question, None)))
        pointed_at = [inquiry.about for inquiry in state.asked if not inquiry.question]
        done = pointed_at if isinstance(action, Ask) else state.named
        if action.about not in state.board or action.about in done:
            raise Refused("no_such_card", "Choose a card that you have not tried yet.")
        if isinstance(action, Ask):
            inquiry = Inquiry(action.about, "", state.testimony.answers[action.about])
            return replace(state, asked=(*state.asked, inquiry))
        return replace(state, named=(*state.named, action.about))

    def view(self, state: State, seat: Seat) -> View:  # noqa: ARG002
        testimony, outcome = state.testimony, self.outcome(state)
        misses = tuple(card for card in state.named if card != testimony.flaw)
        return View(
            players=state.players,
            board=state.board,
            story=testimony.story,
            asked=state.asked,
            misses=misses,
            points=FULL_MARKS - QUESTION_COST * len(state.asked) - MISS_COST * len(misses),
            flaw=testimony.flaw if outcome else "",
            explanation=testimony.explanation if outcome else "",
            left_out=bool(outcome and testimony.left_out),
            outcome=outcome,
        )

    def outcome(self, state: State) -> Outcome | None:
        if state.testimony.flaw in state.named:
            return Outcome("spotted", (PLAYER,))
        return Outcome("missed", ()) if state.given_up or len(state.named) >= TRIES else None

    def case(self, state: State) -> Case:
        return Case(state.board, state.testimony.story)

    def waiting_for(self, state: State) -> tuple[int, ...]:  # noqa: ARG002 - nobody is held up
        return ()


DRILL = Drill()
