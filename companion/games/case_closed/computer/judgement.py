"""How near a seat is to solving a case."""

from collections.abc import Callable, Sequence

from companion.games.case_closed.rules.actions import Action
from companion.games.case_closed.rules.cards import Talents
from companion.games.case_closed.rules.solving import clue_gap, clues_of, outlook
from companion.games.case_closed.rules.state import Piece, Site
from companion.games.case_closed.rules.view import View

Worth = Callable[[Action], float]

TALENTS_A_CLUE = 3  # a missing clue is about as hard to come by as this much talent


def total(talents: Talents) -> int:
    return max(talents.intelligence, 0) + max(talents.charm, 0) + max(talents.nerve, 0)


def distance(site: Site, seat: int, team: Sequence[Piece], *clues: Piece) -> float:
    """Zero if the face-up cards let the team solve the case, with any further clues."""
    gap = clue_gap(site, seat, [*clues_of(team), *clues])
    return gap.size + total(outlook(site, seat, team)) / TALENTS_A_CLUE


def next_turn_team(view: View, seat: int) -> list[Piece]:
    return [detective.readied() for detective in view.agencies[seat].headquarters]


def rival_distances(view: View, seat: int) -> dict[int, float]:
    """For each case, how near the nearest rival is."""
    teams = [(s, next_turn_team(view, s)) for s in range(len(view.players)) if s != seat]
    return {site.id: min(distance(site, *team) for team in teams) for site in view.sites}
