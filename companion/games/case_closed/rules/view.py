"""What one seat can see."""

from collections.abc import Iterator
from dataclasses import dataclass

from companion.game import Outcome, Seat
from companion.games.case_closed.rules.cards import DeckName, StepName
from companion.games.case_closed.rules.state import Happening, Piece, Planted, Player, Site, State


@dataclass(frozen=True)
class Agency:
    """A player's side of the table, as everybody sees it."""

    deck_name: str
    job: int
    crime: int
    headquarters: tuple[Piece, ...]
    solved: tuple[Piece, ...]
    hand_size: int
    row_size: int
    deck_sizes: dict[DeckName, int]
    discards: dict[DeckName, tuple[Piece, ...]]


@dataclass(frozen=True)
class View:
    players: tuple[str, ...]
    seat: Seat
    turn: int
    step: StepName
    lead: int  # before the sleuth step, the seat that will lead first
    waiting: tuple[int, ...]
    agencies: tuple[Agency, ...]
    sites: tuple[Site, ...]  # the case rows, in the order of their owners' seats
    present: Site | None  # the case of the conflict or solve sub-step
    hand: tuple[Piece, ...]
    row: tuple[Piece, ...]
    planted: tuple[Planted, ...]
    happenings: tuple[Happening, ...]  # the latest, oldest first
    outcome: Outcome | None

    def site(self, case: int) -> Site:
        for site in self.sites:
            if site.id == case:
                return site
        raise KeyError(f"no case on the table has the id {case}")

    def piece(self, piece_id: int) -> Piece:
        """Any card that an action of this seat can name."""
        for piece in self._pieces():
            if piece.id == piece_id:
                return piece
        raise KeyError(f"no card in sight has the id {piece_id}")

    def _pieces(self) -> Iterator[Piece]:
        yield from self.hand + self.row
        yield from (planted.piece for planted in self.planted)
        for agency in self.agencies:
            yield from (part for piece in agency.headquarters for part in piece.parts)
        for site in self.sites:
            yield site.case
            yield from (part for piece in site.detectives + site.face_up for part in piece.parts)


def view_of(state: State, seat: Seat) -> View:
    own = state.players[seat] if seat is not None and 0 <= seat < len(state.players) else None
    at_a_case = state.step in ("conflict", "solve") and not state.outcome
    return View(
        players=state.names,
        seat=seat if own else None,
        turn=state.turn,
        step=state.step,
        lead=state.lead,
        waiting=state.waiting,
        agencies=tuple(map(_agency, state.players)),
        sites=tuple(sorted(state.sites.values(), key=lambda site: site.case.owner)),
        present=state.site if at_a_case else None,
        hand=own.hand if own else (),
        row=own.row if own else (),
        planted=own.planted if own else (),
        happenings=state.happenings,
        outcome=state.outcome,
    )


def _agency(player: Player) -> Agency:
    return Agency(
        deck_name=player.deck_name,
        job=player.job,
        crime=player.crime,
        headquarters=player.headquarters,
        solved=player.solved,
        hand_size=len(player.hand),
        row_size=len(player.row),
        deck_sizes={name: len(pile.cards) for name, pile in player.piles.items()},
        discards={name: pile.discards for name, pile in player.piles.items()},
    )
