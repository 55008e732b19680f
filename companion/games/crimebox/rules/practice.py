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
    Elaborate,
    Finish,
    Hint,
    Object,
    Pass,
    Rule,
    TurnUp,
    Withdraw,
)
from companion.games.crimebox.rules.cards import STORY_LIMIT, SUSPECTS, Board, Card, Case
from companion.games.crimebox.rules.hearing import Hearing
from companion.games.crimebox.rules.mode import Mode
from companion.games.crimebox.rules.ruling import Ruling
from companion.games.crimebox.rules.ruling_request import Answered, RulingRequest
from companion.games.crimebox.rules.slots import PILES
from companion.games.crimebox.rules.speech import BREAK, checked_story, within
from companion.games.crimebox.rules.view import CaseView
from companion.games.crimebox.rules.weave import SO_WHAT, Weave, clues

PLAYER = 0
MOST_HINTS = 12
ChallengeKind = Literal["every_card", "motive", "words", "twist"]


@dataclass(frozen=True)
class Terms:
    culprit: str = ""  # the suspect whom the story has to blame, if that is set
    day: str = ""  # the date, for a case of the day
    timed: bool = False
    guided: bool = False  # a newcomer is being walked through it
    challenge: ChallengeKind | None = None
    words: int = 0  # the limit, in that challenge
    card: str = ""  # that the motive has to grow from, or that lies face down at first


@dataclass(frozen=True, kw_only=True)
class State(CaseView):
    """Its own view, once the card that lies face down is taken out."""

    terms: Terms
    hearing: Hearing
    face_down: Card | None = None
    readings: tuple[Rule, ...] = ()
    elaborations: tuple[Elaborate, ...] = ()
    hints: tuple[Hint, ...] = ()
    wanted: AskHint | None = None  # the next hint is being written
    seconds: int = 0

    @property
    def first_ruling(self) -> Ruling | None:
        return self.readings[0].ruling if self.readings else None

    @property
    def weave(self) -> Weave | None:
        """Of the last ruling. Logs from before cards were told apart have none."""
        return self.readings[-1].weave if self.readings else None

    @property
    def awaits_twist(self) -> bool:
        return self.terms.challenge == "twist" and self.terms.card not in self.board

    @property
    def fewest_clues(self) -> int:
        return -(-len(clues(self.board)) // 3)

    @property
    def lacks(self) -> Literal["clues", "culprit"] | None:
        """What no overruling makes up for."""
        if self.weave is None:
            return None
        if len(self.weave.working) + len(self.weave.recited) < self.fewest_clues:
            return "clues"
        blamed = self.readings[-1].ruling.culprit
        return (
            "culprit" if self.terms.culprit and blamed not in (None, self.terms.culprit) else None
        )

    def request_on(self, story: str) -> RulingRequest:
        """An answer to "So what?" is known by its words, so it outlasts an edit of the rest."""
        answers = ((e, story.rfind(e.text)) for e in self.elaborations)
        answered = tuple(
            Answered(e.card, SO_WHAT, e.text, (at, at + len(e.text)))
            for e, at in answers
            if at >= 0
        )
        return RulingRequest(Case(self.board, story), accused=self.terms.culprit, answered=answered)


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
        if terms.challenge in ("motive", "twist") and board.get(terms.card) not in clues(board):
            raise ValueError("the challenge must name a clue on the board")
        hidden = board[terms.card] if terms.challenge == "twist" else None
        if hidden and (hidden.kind not in PILES or any(card.on == hidden.id for card in board)):
            raise ValueError("the board cannot do without the card that lies face down")
        board = Board(tuple(card for card in board if card is not hidden))
        hearing = Hearing(board, PLAYER)
        return State(players=players, board=board, terms=terms, hearing=hearing, face_down=hidden)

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
        if len(state.hints) < MOST_HINTS and not state.wanted:
            actions.append(AskHint())
        if hearing.stage == "examining":
            actions += [Withdraw(), Elaborate()]
            if hearing.stands and not state.lacks:
                actions.append(TurnUp() if state.face_down else Finish())
        return actions if hearing.stage == "reading" else [*actions, Pass()]

    def advance(self, state: State, seat: Seat, action: Action) -> State:
        hearing, closed = state.hearing, state.record
        if hearing.rulings and (isinstance(action, Finish) or not hearing.stands):
            # A story that stands is a solution only once the case is closed on it.
            closed = (*closed, replace(hearing, stage="closed"))
        match action:
            case AskHint():
                within(action.draft, STORY_LIMIT, "story")
                return replace(state, wanted=action)
            case Hint():
                return replace(state, wanted=None, hints=(*state.hints, action))
            case Elaborate():
                return _elaborated(state, action)
            case Withdraw() | TurnUp():
                if isinstance(action, TurnUp) and state.face_down:
                    board = Board((*state.board.cards, state.face_down))
                    state = replace(state, board=board, face_down=None)
                fresh = replace(hearing.anew(PLAYER), board=state.board, story=hearing.story)
                return replace(state, hearing=fresh, record=closed)
            case Finish(seconds):
                won = Outcome("solved", (PLAYER,))
                return replace(state, record=closed, seconds=max(seconds, 0), outcome=won)
            case Pass():
                return replace(state, record=closed, outcome=Outcome("unsolved", ()))
            case _:
                heard = hearing.after(seat, action)
                if isinstance(action, Rule):
                    state = _read(state, action)
                return replace(state, hearing=heard, board=heard.board)

    def view(self, state: State, seat: Seat) -> State:  # noqa: ARG002
        return replace(state, face_down=None) if state.face_down else state

    def outcome(self, state: State) -> Outcome | None:
        return state.outcome

    def hearing(self, state: State) -> Hearing:
        return state.hearing

    def ruling_request(self, state: State) -> RulingRequest | None:
        if (request := state.hearing.ruling_request) is None:
            return None
        own = state.request_on(request.case.story)
        answered = sorted((*request.answered, *own.answered), key=lambda a: a.span or (0, 0))
        return replace(request, accused=own.accused, answered=tuple(answered))

    def makes_request(self, action: Action) -> bool:
        return isinstance(action, Elaborate | AskHint) or super().makes_request(action)

    def request(self, state: State) -> RulingRequest | AskHint | None:
        return self.ruling_request(state) or (None if state.outcome else state.wanted)

    def is_simultaneous(self, action: Action) -> bool:
        """A hint that arrives meanwhile changes nothing of what the player meant."""
        return not isinstance(action, Decide | Rule | Hint)

    def waiting_for(self, state: State) -> tuple[int, ...]:  # noqa: ARG002 - nobody is held up
        return ()


def _elaborated(state: State, action: Elaborate) -> State:
    if state.board.get(action.card) not in clues(state.board):
        raise Refused("no_such_card", "“So what?” is asked of a clue on the board.")
    action = replace(action, text=checked_story(action.text).strip())
    story = checked_story(state.hearing.story + BREAK + action.text)
    hearing = replace(state.hearing, stage="reading", story=story)
    return replace(state, hearing=hearing, elaborations=(*state.elaborations, action))


def _read(state: State, rule: Rule) -> State:
    if rule.weave and not all(card in state.board for card in rule.weave.ids()):
        raise Refused("other_board", "The ruling is not about the cards on this board.")
    return replace(state, readings=(*state.readings, rule))


PRACTICE = Practice()
