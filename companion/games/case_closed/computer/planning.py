"""The simultaneous steps: build a team, lay traps, and tidy up."""

from functools import cache
from random import Random

from companion.games.case_closed.computer.judgement import (
    Worth,
    distance,
    next_turn_team,
    rival_distances,
    total,
)
from companion.games.case_closed.rules.actions import (
    Action,
    Attach,
    Discard,
    Move,
    Recruit,
    Shelve,
    Use,
)
from companion.games.case_closed.rules.state import Piece
from companion.games.case_closed.rules.view import View

FULL_TEAM = 4
TRAP_MONEY = 2  # crime points kept back while a criminal or an obstacle is waiting
BLUFFS = 0.25  # the share of its chances to bluff that it takes


def main(view: View, seat: int, _: Random) -> Worth:
    agency = view.agencies[seat]
    team = agency.headquarters
    problems = [*view.row, *(planted.piece for planted in view.planted)]
    has_trap = any(p.card.kind != "clue" for p in problems)
    kept_crime = TRAP_MONEY if has_trap and view.turn > 2 else 0
    tricks = [p.card for p in view.hand if p.card.kind == "event" and p.card.effect]
    costs = [card.cost for card in tricks if card.effect and card.effect.when != "main"]
    kept_job = max(costs, default=0) if len(team) >= FULL_TEAM else 0

    @cache
    def nearest(*clue: int) -> float:
        clues = [view.piece(card) for card in clue]
        return min((distance(site, seat, team, *clues) for site in view.sites), default=0)

    def clue_worth(clue: Piece, holder: Piece) -> float:
        helps = nearest() - nearest(clue.id)
        urgent = helps > 0 and nearest(clue.id) < 1
        if agency.crime - clue.card.cost < kept_crime and not urgent:
            return 0
        safety = min(holder.talents.charm, holder.talents.nerve) - len(holder.clues)
        return 3 + 2 * helps - clue.card.cost / 2 + safety / 5

    def worth(action: Action) -> float:
        if not isinstance(action, Recruit | Attach | Use):
            return 0
        piece = view.piece(action.card)
        if isinstance(action, Use):
            return _gain_worth(view, seat, piece, idle=nearest() > 2)
        if isinstance(action, Attach) and piece.card.kind == "clue":
            return clue_worth(piece, view.piece(action.holder))
        if agency.job - piece.card.cost < kept_job:
            return 0
        if isinstance(action, Recruit):
            return 10 + total(piece.talents)
        holder = view.piece(action.holder)
        return (7 if holder.card.kind == "detective" else 1) + total(holder.talents) / 10

    return worth


def _gain_worth(view: View, seat: int, piece: Piece, *, idle: bool) -> float:
    effect, agency = piece.card.effect, view.agencies[seat]
    if effect is None or (effect.do == "refill" and len(view.row) > 2):
        return 0
    if piece.card.kind == "detective":
        return 0.5 if idle else 0
    if piece.card.kind == "gadget" or effect.do == "gain_job":
        return 20
    if effect.do == "gain_crime":
        return 6 if agency.crime < 4 else 0
    return 2


def movement(view: View, seat: int, random: Random) -> Worth:
    threats = rival_distances(view, seat)
    team = next_turn_team(view, seat)
    own = {site.id: distance(site, seat, team) for site in view.sites}
    bluffing = random.random() < BLUFFS and sum(p.card.kind == "clue" for p in view.row) > 2

    def worth(action: Action) -> float:
        if not isinstance(action, Move):
            return 0
        card, site = view.piece(action.card).card, view.site(action.case)
        there = [p.piece.card.kind for p in view.planted if p.case == site.id]
        if card.kind == "clue":
            return float(bluffing and not there and threats[site.id] < 1)
        crowded = card.kind == "criminal" and (site.criminal is not None or "criminal" in there)
        wasted = 1 if own[site.id] == 0 else 0  # it would be discarded with the case
        return max(0.5, 10 - 2 * threats[site.id] - (4 if crowded else 0) - len(there) - wasted)

    return worth


def end(view: View, seat: int, _: Random) -> Worth:
    team = next_turn_team(view, seat)
    threats = rival_distances(view, seat)
    clues = [piece for piece in view.row if piece.card.kind == "clue"]

    def worth(action: Action) -> float:
        if isinstance(action, Shelve):
            threat = threats[action.case]
            return distance(view.site(action.case), seat, team) - threat if threat <= 1 else 0
        if isinstance(action, Discard):
            card = view.piece(action.card).card
            return float(card.kind != "clue" or sum(c.card.clue == card.clue for c in clues) > 2)
        return 0

    return worth
