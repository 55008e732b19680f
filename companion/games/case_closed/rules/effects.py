"""What each effect can be aimed at, and what it does."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from companion.games.case_closed.rules.actions import Use
from companion.games.case_closed.rules.cards import Effect, Talents, Verb, When
from companion.games.case_closed.rules.solving import clues_of
from companion.games.case_closed.rules.state import Piece, Site, State


def own_characters(state: State, seat: int) -> list[Piece]:
    """Those that can act at the present case. The lead's own criminal takes no part."""
    if seat == state.lead:
        return list(state.site.detectives)
    criminal = state.site.criminal
    return [criminal] if criminal and criminal.owner == seat else []


def targets(state: State, seat: int, verb: Verb, sites: Sequence[Site]) -> list[int | None]:
    """The ids that an effect can be aimed at, or None alone for one that needs no target."""
    match verb:
        case "search":
            return [s.id for s in sites if s.detectives and set(s.face_down) - {seat}]
        case "challenge":
            return [p.id for p in _opponents(state, seat)]
        case "stall":
            return [p.id for p in _opponents(state, seat) if not p.expended]
        case "spoil":
            return [clue.id for clue in clues_of(_opponents(state, seat))]
        case "clear":
            face_up = state.site.face_up
            return [p.id for p in face_up if p.card.kind == "obstacle" and p.owner != seat]
        case "ready":
            return [p.id for p in own_characters(state, seat) if p.expended]
        case _:
            return [None]


def _opponents(state: State, seat: int) -> list[Piece]:
    characters = state.site.characters if seat == state.lead else state.site.detectives
    return [piece for piece in characters if piece.owner != seat]


def uses(
    state: State, source: Piece, actors: Sequence[Piece], sites: Sequence[Site] = ()
) -> Iterator[Use]:
    """Each way to use a card in this step. `actors` could make its challenge."""
    effect = source.card.effect
    if effect and effect.when == state.step and not source.expended:
        challengers = [actor.id for actor in actors] if effect.do == "challenge" else [None]
        for target in targets(state, source.owner, effect.do, sites):
            for challenger in challengers:
                yield Use(source.id, state.step, target, challenger)


def trigger(state: State, seat: int, piece: Piece, when: When) -> None:
    if piece.card.effect and piece.card.effect.when == when:
        _gain(state, seat, piece.card.effect)


def resolve(state: State, seat: int, source: Piece, action: Use) -> None:
    effect = source.card.effect
    if effect is None:
        return
    if action.target is None:
        state.note("use", seat, source)
        if effect.do == "boost":
            push(state, seat, effect.talents)
        else:
            _gain(state, seat, effect)
    elif effect.do == "search":
        state.note("use", seat, source, site=state.sites[action.target])
        _search(state, seat, state.sites[action.target])
    else:
        target = state.in_play(action.target)
        state.note("use", seat, source, target, state.site)
        if action.challenger is not None:
            _challenge(state, effect, state.in_play(action.challenger), target)
        elif effect.do in ("stall", "ready"):
            state.change(target, replace(target, expended=effect.do == "stall"))
        else:
            state.knock_out(target)


def push(state: State, seat: int, talents: Talents) -> None:
    """The lead's talents lower what the case requires, and a rival's raise it."""
    site = state.site
    swing = site.swing - talents if seat == state.lead else site.swing + talents
    state.sites[site.id] = replace(site, swing=swing)


def scores(effect: Effect, challenger: Piece, target: Piece) -> tuple[int, int]:
    talent = effect.talent or "intelligence"
    return challenger.talents[talent] + effect.amount, target.talents[talent]


def _challenge(state: State, effect: Effect, challenger: Piece, target: Piece) -> None:
    own, other = scores(effect, challenger, target)
    state.note("challenge", challenger.owner, challenger, target, state.site, (own, other))
    if own != other:
        state.knock_out(target if own > other else challenger)


def _search(state: State, seat: int, site: Site) -> None:
    owner = next(owner for owner in site.face_down if owner != seat)
    planted = next(p for p in state.players[owner].planted if p.case == site.id)
    state.lift(planted)
    state.discard(planted.piece)
    state.note("discard", owner, planted.piece)


def _gain(state: State, seat: int, effect: Effect) -> None:
    player = state.players[seat]
    match effect.do:
        case "draw":
            player.hand += player.take("draw", effect.amount)
        case "gain_job":
            player.job += effect.amount
        case "gain_crime":
            player.crime += effect.amount
        case "refill":
            player.fill_row()
