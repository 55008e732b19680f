"""A quick check: one card, what was said about it, and no board."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from companion.game import Json, Refused, Rules, Seat, from_json, to_json
from companion.games.crimebox.rules.cards import (
    PEOPLE,
    SCENE,
    SCENE_KINDS,
    UNKNOWN,
    VICTIM,
    Board,
    Card,
    the,
)
from companion.games.crimebox.rules.opinion import Opinion
from companion.games.crimebox.rules.speech import within

WORDS_LIMIT = 2000  # characters


@dataclass(frozen=True)
class Query:
    """`cards` are the people whom the card is about, who may have no name, then any object under
    it, and last the card itself."""

    cards: tuple[Card, ...]
    words: str

    @classmethod
    def on(cls, board: Board, card: Card, words: str) -> "Query":
        """About one card of a whole board."""
        seats = (card.id, card.about, card.at, card.of, *card.between)
        people = [board[seat] for seat in seats if seat in PEOPLE]
        if card.kind in SCENE_KINDS:
            people = [board[VICTIM]]
        under = [replace(board[card.on], at=SCENE)] if card.on else []
        return cls(tuple(dict.fromkeys((*people, *under, card))), words)

    @property
    def card(self) -> Card:
        return self.cards[-1]

    @property
    def people(self) -> tuple[Card, ...]:
        return tuple(card for card in self.cards if card.kind == "identity")

    @property
    def thing(self) -> Card | None:
        return next((card for card in self.cards if card.kind == "evidence"), None)

    def naming(self, names: Sequence[str]) -> "Query":
        """With these names, in the order of `people`, for those who have none."""
        people = (replace(p, name=p.name or n) for p, n in zip(self.people, names, strict=True))
        return replace(self, cards=(*people, *self.cards[len(names) :]))

    @property
    def title(self) -> str:
        """The card in one line, which makes up no name for anybody."""
        card = self.card
        names = [p.name or ("The victim" if p.id == VICTIM else "") for p in self.people]
        match card.kind:
            case "relation":
                is_bare = not (any(names) or "{a}" in card.text)
                return card.text if is_bare else card.tie(names[0] or "X", names[1] or "Y")
            case "report" if names[0]:
                return f"{names[0]}: {card.text}"
            case "evidence" if names:
                return f"{card.text}, found in {self.people[0].name or 'the victim'}'s home"
            case "lab" if self.thing:
                owner = "An unknown person" if card.of == UNKNOWN else names[0] or "Somebody"
                trace = "DNA" if card.sample == "dna" else "fingerprints"
                return f"{owner}'s {trace} on {the(self.thing.text)}"
        return Board(()).describe(card) if card.kind in ("identity", "evidence") else card.text


@dataclass(frozen=True)
class Reading:
    """The words, with their names and pronouns taken in one way."""

    taken: str  # which way, or nothing if they leave no choice
    names: tuple[str, ...]  # that the words give to the query's people
    opinion: Opinion


@dataclass(frozen=True)
class Read:
    """The arbiter's move. It chooses no reading if the result hangs on which is meant."""

    readings: tuple[Reading, ...]
    chosen: int | None
    reader: str
    notice: str = ""


@dataclass(frozen=True)
class Choose:
    reading: int


@dataclass(frozen=True)
class Settle:
    """The table's last word."""

    explained: bool | None  # None takes it back


Action = Read | Choose | Settle


@dataclass(frozen=True)
class State:
    """It holds no secret, so it is its own view."""

    query: Query
    read: Read | None = None
    chosen: int | None = None
    explained: bool | None = None  # by the table's decision

    @property
    def reading(self) -> Reading | None:
        return None if self.read is None or self.chosen is None else self.read.readings[self.chosen]

    @property
    def named(self) -> Query:
        """With the names that the words supplied."""
        return self.query.naming(self.reading.names) if self.reading else self.query


class QuickCheck(Rules[State, Action, State]):
    name, title, fewest, most = "check", "A check of one card", 0, 0
    action_types: Mapping[str, type[Action]] = {"read": Read, "choose": Choose, "settle": Settle}
    hides_nothing_past = True

    def set_up(self, players: Sequence[str], seed: int, options: Json | None = None) -> Json:  # noqa: ARG002
        """`options` are the fields of a Query."""
        query = from_json(Query, options or {})
        if not any(character.isalnum() for character in query.words):
            raise Refused("empty_story", "Type what was said about the card.")
        within(query.words, WORDS_LIMIT, "passage")
        return {"players": list(self.checked_players(players)), **to_json(query)}

    def start(self, setup: Mapping[str, Any]) -> State:
        query = from_json(Query, setup)
        card = query.card if query.cards else None
        seats = {person.id for person in query.people}
        if card is None or {card.about, card.at, card.of, *card.between} & {*PEOPLE} - seats:
            raise ValueError("the card is about somebody who is not there")
        return State(query)

    def legal_actions(self, state: State, seat: Seat) -> list[Action]:
        if seat is not None or state.read is None:
            return []
        others = [Choose(n) for n in range(len(state.read.readings)) if n != state.chosen]
        return [*others, *(Settle(way) for way in (True, False, None) if way != state.explained)]

    def apply(self, state: State, seat: Seat, action: Action) -> State:
        if isinstance(action, Read) and seat is None and state.read is None:
            if not action.readings or action.chosen not in (None, *range(len(action.readings))):
                raise Refused("no_reading", "There is no such reading.")
            return replace(state, read=action, chosen=action.chosen)
        if isinstance(action, Read) or action not in self.legal_actions(state, seat):
            raise Refused("not_now", "That can't be done now.")
        if isinstance(action, Choose):
            return replace(state, chosen=action.reading)
        return replace(state, explained=action.explained)

    def request(self, state: State) -> Query | None:
        return None if state.read else state.query

    def view(self, state: State, seat: Seat) -> State:  # noqa: ARG002
        return state

    def outcome(self, state: State) -> None:  # noqa: ARG002 - the table can always think again
        return None

    def waiting_for(self, state: State) -> tuple[int, ...]:  # noqa: ARG002
        return ()

    def skip(self, state: State, seat: int) -> Action:  # noqa: ARG002
        raise Refused("not_waiting", "A quick check waits for nobody.")


CHECK = QuickCheck()
