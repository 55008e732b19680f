"""The sleuth step: go for a case that can be solved, and spoil a rival's attempt."""

from dataclasses import replace
from random import Random

from companion.games.case_closed.computer.judgement import Worth, distance, total
from companion.games.case_closed.rules.actions import (
    Action,
    Assign,
    AssignAll,
    Expend,
    ExpendAll,
    Reveal,
    Use,
)
from companion.games.case_closed.rules.cards import TALENTS, Talents
from companion.games.case_closed.rules.effects import scores
from companion.games.case_closed.rules.solving import clue_gap, clues_of, outlook
from companion.games.case_closed.rules.state import Piece, Site, without
from companion.games.case_closed.rules.view import View


def assignment(view: View, seat: int, _: Random) -> Worth:
    """The whole team goes to the safest case that it can solve, if there is one."""
    agency = view.agencies[seat]
    boosts = [Talents()]
    for piece in view.hand:
        effect = piece.card.effect
        is_playable = piece.card.kind == "event" and piece.card.cost <= agency.job
        if is_playable and effect and effect.do == "boost":
            boosts.append(effect.talents)

    def promise(site: Site) -> float:
        team = site.detectives + agency.headquarters
        left = outlook(site, seat, team)
        if clue_gap(site, seat, clues_of(team)).size or all(total(left - b) for b in boosts):
            return 0
        margin = min(3, -max(left[talent] for talent in TALENTS))
        traps = sum(owner != seat for owner in site.face_down)
        return max(1, 10 + margin - 2 * traps)

    begun = [site for site in view.sites if site.detectives]
    promises = {site.id: 1.0 if begun else promise(site) for site in begun or view.sites}

    def worth(action: Action) -> float:
        if isinstance(action, Assign | AssignAll):
            return promises.get(action.case, 0) * (2 if isinstance(action, AssignAll) else 1)
        if not isinstance(action, Use) or action.target is None:
            return 0
        site = view.site(action.target)  # a search, which may cost a detective its talents
        others = without(site.detectives + agency.headquarters, action.card)
        return 0.5 if total(outlook(site, seat, others)) == 0 else 0

    return worth


def conflict(view: View, seat: int, _: Random) -> Worth:
    site = view.site(view.present.id if view.present else 0)
    leading = seat == view.lead
    before = _standing(site, view.lead)

    def gain(after: Site) -> float:
        change = _standing(after, view.lead) - before
        return -change if leading else change

    def worth(action: Action) -> float:
        if isinstance(action, Reveal):
            planted = next(p for p in view.planted if p.piece.id == action.card)
            if leading or planted.case != site.id or planted.piece.card.kind == "clue":
                return 0
            shown = replace(site, face_up=(*site.face_up, planted.piece))
            strike = max(
                (_strike(shown, view.lead, planted.piece, t) for t in _exposed(site)), default=0
            )
            return (gain(shown) if before < 1 else 0) + strike
        if not isinstance(action, Use) or action.target is None:
            return 0
        source, target = view.piece(action.card), view.piece(action.target)
        challenger = source if action.challenger is None else view.piece(action.challenger)
        after = _struck(site, source, challenger, target)
        if after is None:
            return 0
        if leading and before > 0:
            return gain(after)
        if leading:
            return 0.5 if gain(after) > 0 else 0
        lasting = source.card.effect is not None and source.card.effect.do != "stall"
        return gain(after) + len(target.parts) / 2 if lasting else gain(after)

    return worth


def _standing(site: Site, lead: int) -> float:
    """How far the lead is from the case. Whether it can be solved at all counts the most."""
    if gap := distance(site, lead, site.detectives):
        return 2 + gap
    left = outlook(site, lead, site.detectives)
    return max(left[talent] for talent in TALENTS) / 100


def _exposed(site: Site) -> list[Piece]:
    return [*site.detectives, *clues_of(site.detectives)]


def _strike(site: Site, lead: int, source: Piece, target: Piece) -> float:
    """What a card that has just been revealed would gain by its effect."""
    effect = source.card.effect
    if not effect or effect.when != "conflict":
        return 0
    if (effect.do == "spoil") != (target.card.kind == "clue"):
        return 0
    after = _struck(site, source, source, target)
    if after is None:
        return 0
    return (effect.do != "stall") + max(0, _standing(after, lead) - _standing(site, lead))


def _struck(site: Site, source: Piece, challenger: Piece, target: Piece) -> Site | None:
    """The case after an effect, or None after a challenge that is not won."""
    effect = source.card.effect
    if effect is None:
        return None
    if effect.do == "challenge":
        own, other = scores(effect, challenger, target)
        if own <= other:
            return None
    spent = {source.id, target.id}

    def after(pieces: tuple[Piece, ...]) -> tuple[Piece, ...]:
        left = pieces if effect.do == "stall" else without(pieces, target.id)
        return tuple(
            replace(p, expended=p.expended or p.id in spent, clues=without(p.clues, target.id))
            for p in left
        )

    return replace(site, detectives=after(site.detectives), face_up=after(site.face_up))


def solve(view: View, seat: int, _: Random) -> Worth:
    site = view.site(view.present.id if view.present else 0)
    leading = seat == view.lead
    left = outlook(site, view.lead, site.detectives)
    has_clues = not clue_gap(site, view.lead, clues_of(site.detectives)).size

    def worth(action: Action) -> float:
        if not has_clues:
            return 0
        if isinstance(action, Expend | ExpendAll):
            return 10 + isinstance(action, ExpendAll)
        if not isinstance(action, Use):
            return 0
        card = view.piece(action.card).card
        added = card.effect.talents if card.effect else Talents()
        if action.target is not None:
            added = view.piece(action.target).talents
        if leading:
            decides = total(left) > 0 and total(left - added) == 0
        else:
            decides = total(left) == 0 and total(left + added) > 0
        if not decides:
            return 0
        return 2 if card.kind == "event" else 3

    return worth
