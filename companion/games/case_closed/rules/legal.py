"""What a seat may do, and whether the table can tell that it has nothing to do."""

from collections.abc import Iterator

from companion.games.case_closed.rules.actions import (
    Action,
    Assign,
    AssignAll,
    Attach,
    Discard,
    Done,
    Expend,
    ExpendAll,
    Move,
    Recruit,
    Reveal,
    Shelve,
    Use,
)
from companion.games.case_closed.rules.cards import Verb
from companion.games.case_closed.rules.effects import own_characters, targets, uses
from companion.games.case_closed.rules.state import Piece, Site, State

# If none of a step's verbs has a target, no event of that step has one.
_EVENT_VERBS: dict[str, tuple[Verb, ...]] = {
    "main": ("draw",),
    "assignment": ("search",),
    "conflict": ("challenge", "clear"),
    "solve": ("boost",),
}


def legal(state: State, seat: int) -> Iterator[Action]:
    if seat in state.waiting:
        yield from _in_sight(state, seat)
        yield from _events(state, seat)
        if state.step == "main":
            yield from _plays(state, seat)
    if state.step in ("assignment", "conflict") and not state.outcome:
        yield from _reveals(state, seat)
    if seat in state.waiting:
        yield Done(state.turn, state.step)


def might_act(state: State, seat: int) -> bool:
    """Judged on what everybody can see, so that being passed over gives away no secret."""
    player = state.players[seat]
    if state.step == "conflict" and seat in state.site.face_down:
        return True
    if player.hand and player.job and _may_play_events(state, seat):
        verbs, sites = _EVENT_VERBS[state.step], list(state.sites.values())
        if any(targets(state, seat, verb, sites) for verb in verbs):
            return True
    may_buy_clues = state.step == "main" and player.row and player.crime
    if may_buy_clues and any(detective.has_room_for_clue for detective in player.headquarters):
        return True
    return next(_in_sight(state, seat), None) is not None


def _in_sight(state: State, seat: int) -> Iterator[Action]:
    """The actions that are legal whatever the seat's hidden cards are."""
    player, sites = state.players[seat], state.sites.values()
    match state.step:
        case "main":
            for character in _all_characters(state, seat):
                yield from _abilities(state, character)
        case "movement":
            cases = [site.id for site in sites if site.has_room_for(seat)]
            yield from (Move(piece.id, case) for piece in player.row for case in cases)
        case "assignment":
            if len(player.headquarters) > 1:
                yield from map(AssignAll, state.sites)
            yield from (Assign(d.id, case) for d in player.headquarters for case in state.sites)
            for site in sites:
                for detective in site.detectives:
                    yield from _abilities(state, detective, site)
        case "conflict" | "solve":
            yield from _at_the_case(state, seat)
        case "end":
            yield from (Discard(piece.id) for piece in player.row)
            if player.may_shelve:
                yield from (Shelve(s.id) for s in sites if not s.face_down and not s.face_up)


def _at_the_case(state: State, seat: int) -> Iterator[Action]:
    site = state.site
    if state.step == "solve":
        ready = [piece for piece in own_characters(state, seat) if not piece.expended]
        if len(ready) > 1:
            yield ExpendAll()
        yield from (Expend(piece.id) for piece in ready)
    for piece in site.detectives if seat == state.lead else site.face_up:
        if piece.owner == seat:
            yield from _abilities(state, piece)


def _abilities(state: State, piece: Piece, *sites: Site) -> Iterator[Use]:
    if piece.card.effect:
        yield from uses(state, piece, [piece], sites)
    if piece.gadget:
        yield from uses(state, piece.gadget, [piece], sites)


def _all_characters(state: State, seat: int) -> list[Piece]:
    face_up = (piece for site in state.sites.values() for piece in site.face_up)
    criminals = [p for p in face_up if p.owner == seat and p.card.kind == "criminal"]
    return [*state.players[seat].headquarters, *criminals]


def _may_play_events(state: State, seat: int) -> bool:
    if state.step in ("conflict", "solve"):
        return bool(own_characters(state, seat))
    return state.step in _EVENT_VERBS


def _events(state: State, seat: int) -> Iterator[Use]:
    player = state.players[seat]
    if _may_play_events(state, seat):
        actors = own_characters(state, seat) if state.step == "conflict" else []
        sites = [state.sites[case] for case in state.visits]
        for piece in player.hand:
            if piece.card.kind == "event" and piece.card.cost <= player.job:
                yield from uses(state, piece, actors, sites)


def _plays(state: State, seat: int) -> Iterator[Action]:
    player = state.players[seat]
    for piece in player.hand:
        if piece.card.cost <= player.job and piece.card.kind == "detective":
            yield Recruit(piece.id)
        elif piece.card.cost <= player.job and piece.card.kind == "gadget":
            characters = _all_characters(state, seat)
            yield from (Attach(piece.id, holder.id) for holder in characters if not holder.gadget)
    for piece in player.row:
        if piece.card.cost <= player.crime and piece.card.kind == "clue":
            yield from (Attach(piece.id, d.id) for d in player.headquarters if d.has_room_for_clue)


def _reveals(state: State, seat: int) -> Iterator[Reveal]:
    """A card can be revealed at any moment of these sub-steps, whoever is being waited for."""
    player = state.players[seat]
    for planted in player.planted:
        card = planted.piece.card
        crowded = card.kind == "criminal" and state.sites[planted.case].criminal
        if card.kind == "clue" or (card.cost <= player.crime and not crowded):
            yield Reveal(planted.piece.id)
