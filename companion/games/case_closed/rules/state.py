"""Where every card lies. The rules change only a copy of the state that they were given."""

from dataclasses import dataclass, field, replace
from typing import Literal

from companion.game import Outcome
from companion.games.case_closed.rules.cards import DECK_OF, Card, DeckName, StepName, Talents

CASE_ROW, PROBLEM_ROW, OPENING_HAND = 3, 4, 4
CARDS_A_TURN, POINTS_A_TURN = 2, 3
PROBLEMS_A_CASE = 2  # for each player
CASES_TO_WIN, LAST_TURN = 3, 15
HAPPENINGS_KEPT = 20


@dataclass(frozen=True, slots=True)
class Piece:
    """One copy of a card, with whatever is attached to it."""

    id: int
    owner: int
    card: Card
    expended: bool = False
    gadget: "Piece | None" = None
    clues: "tuple[Piece, ...]" = ()

    @property
    def talents(self) -> Talents:
        return self.card.talents + self.gadget.card.talents if self.gadget else self.card.talents

    @property
    def has_room_for_clue(self) -> bool:
        return len(self.clues) < self.talents.intelligence

    @property
    def parts(self) -> "tuple[Piece, ...]":
        return (self, self.gadget, *self.clues) if self.gadget else (self, *self.clues)

    def readied(self) -> "Piece":
        if not self.expended and not (self.gadget and self.gadget.expended):
            return self
        return replace(self, expended=False, gadget=self.gadget and self.gadget.readied())


@dataclass(frozen=True, slots=True)
class Site:
    """A case on the table, and what everybody can see at it."""

    case: Piece
    detectives: tuple[Piece, ...] = ()
    face_up: tuple[Piece, ...] = ()  # obstacles, and at most one criminal
    face_down: tuple[int, ...] = ()  # the owner of each, oldest first
    swing: Talents = field(default_factory=Talents)  # this attempt's change to what is required

    @property
    def id(self) -> int:
        return self.case.id

    @property
    def criminal(self) -> Piece | None:
        return next((piece for piece in self.face_up if piece.card.kind == "criminal"), None)

    @property
    def characters(self) -> tuple[Piece, ...]:
        criminal = self.criminal
        return (*self.detectives, criminal) if criminal else self.detectives

    def has_room_for(self, seat: int) -> bool:
        count = self.face_down.count(seat)
        for piece in self.face_up:
            count += piece.owner == seat
        return count < PROBLEMS_A_CASE


@dataclass(frozen=True, slots=True)
class Planted:
    """A face-down problem card, as its owner knows it."""

    case: int
    piece: Piece


@dataclass(frozen=True, slots=True)
class Pile:
    cards: tuple[Piece, ...]
    discards: tuple[Piece, ...]
    reshuffles: tuple[tuple[int, ...], ...]  # ids in order; each goes to the back once used

    def take(self, number: int) -> "tuple[tuple[Piece, ...], Pile]":
        cards, discards, reshuffles = self.cards, self.discards, self.reshuffles
        if len(cards) < number and discards and reshuffles:
            cards += tuple(sorted(discards, key=lambda piece: reshuffles[0].index(piece.id)))
            return cards[:number], Pile(cards[number:], (), (*reshuffles[1:], reshuffles[0]))
        return cards[:number], Pile(cards[number:], discards, reshuffles)


@dataclass
class Player:
    deck_name: str
    piles: dict[DeckName, Pile]
    hand: tuple[Piece, ...] = ()
    row: tuple[Piece, ...] = ()
    planted: tuple[Planted, ...] = ()
    headquarters: tuple[Piece, ...] = ()
    solved: tuple[Piece, ...] = ()
    job: int = 0
    crime: int = 0
    may_shelve: bool = True  # discard a case, in this turn's end step

    def take(self, deck: DeckName, number: int) -> tuple[Piece, ...]:
        if number <= 0:
            return ()
        cards, pile = self.piles[deck].take(number)
        self.piles = {**self.piles, deck: pile}
        return cards

    def fill_row(self) -> None:
        self.row += self.take("problem", PROBLEM_ROW - len(self.row))


What = Literal[
    "turn", "recruit", "attach", "move", "assign", "reveal", "bluff", "use", "challenge",
    "discard", "expend", "solved", "unsolved", "shelve",
]  # fmt: skip


@dataclass(frozen=True, slots=True)
class Happening:
    """Something that everybody saw. Cards go by their names."""

    turn: int
    what: What
    seat: int
    card: str = ""
    other: str = ""  # the holder, the target or the challenged character
    case: str = ""
    scores: tuple[int, ...] = ()  # of a challenge: the challenger's, then the other's


@dataclass
class State:
    names: tuple[str, ...]
    players: tuple[Player, ...]
    sites: dict[int, Site] = field(default_factory=dict)
    turn: int = 0
    step: StepName = "main"
    lead: int = 0  # before the sleuth step, the seat that will lead first
    visits: tuple[int, ...] = ()  # the cases that the lead has yet to finish with, in order
    done: frozenset[int] = frozenset()
    waiting: tuple[int, ...] = ()
    happenings: tuple[Happening, ...] = ()
    outcome: Outcome | None = None

    def copy(self) -> "State":
        state = State(**vars(self))
        state.players = tuple([Player(**vars(player)) for player in self.players])
        state.sites = dict(self.sites)
        return state

    @property
    def site(self) -> Site:
        """The case of the conflict or solve sub-step."""
        return self.sites[self.visits[0]]

    def note(
        self,
        what: What,
        seat: int,
        card: Piece | None = None,
        other: Piece | None = None,
        site: Site | None = None,
        scores: tuple[int, ...] = (),
    ) -> None:
        name, second, case = (p.card.name if p else "" for p in (card, other, site and site.case))
        happening = Happening(self.turn, what, seat, name, second, case, scores)
        self.happenings = (*self.happenings[1 - HAPPENINGS_KEPT :], happening)

    def in_play(self, piece_id: int) -> Piece:
        """A face-up card at a case or a headquarters, attached or not."""
        groups = [player.headquarters for player in self.players]
        groups += [site.detectives + site.face_up for site in self.sites.values()]
        return next(p for group in groups for top in group for p in top.parts if p.id == piece_id)

    def change(self, old: Piece, new: Piece | None) -> None:
        """Puts `new` in the place of a card in play. None takes the card off the table."""
        player = self.players[old.owner]
        if _holds(player.headquarters, old):
            player.headquarters = _changed(player.headquarters, old, new)
            return
        site = next(s for s in self.sites.values() if _holds(s.detectives + s.face_up, old))
        detectives, face_up = _changed(site.detectives, old, new), _changed(site.face_up, old, new)
        self.sites[site.id] = replace(site, detectives=detectives, face_up=face_up)

    def discard(self, piece: Piece) -> None:
        """Puts a card that has left its place, and all that was attached to it, on the discards."""
        player = self.players[piece.owner]
        for part in piece.parts:
            deck = DECK_OF[part.card.kind]
            pile = player.piles[deck]
            discards = (*pile.discards, Piece(part.id, part.owner, part.card))
            player.piles = {**player.piles, deck: Pile(pile.cards, discards, pile.reshuffles)}

    def knock_out(self, piece: Piece) -> None:
        self.change(piece, None)
        self.discard(piece)
        self.note("discard", piece.owner, piece)

    def lift(self, planted: Planted) -> None:
        """Takes a face-down card away from its case."""
        seat, site = planted.piece.owner, self.sites[planted.case]
        player = self.players[seat]
        places = [place for place, owner in enumerate(site.face_down) if owner == seat]
        place = places[[p for p in player.planted if p.case == site.id].index(planted)]
        player.planted = tuple(p for p in player.planted if p is not planted)
        face_down = site.face_down[:place] + site.face_down[place + 1 :]
        self.sites[site.id] = replace(site, face_down=face_down)


def without(pieces: tuple[Piece, ...], piece_id: int) -> tuple[Piece, ...]:
    return tuple(piece for piece in pieces if piece.id != piece_id)


def _holds(pieces: tuple[Piece, ...], wanted: Piece) -> bool:
    return any(part.id == wanted.id for piece in pieces for part in piece.parts)


def _changed(pieces: tuple[Piece, ...], old: Piece, new: Piece | None) -> tuple[Piece, ...]:
    def after(piece: Piece) -> Piece | None:
        if piece.id == old.id:
            return new
        if not _holds((piece,), old):
            return piece
        gadget = piece.gadget and after(piece.gadget)
        return replace(piece, gadget=gadget, clues=_changed(piece.clues, old, new))

    return tuple(filter(None, map(after, pieces)))
