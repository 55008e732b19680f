"""Plain words for the page, from a view alone. They hold players' names: show them as text."""

from importlib.resources import files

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
from companion.games.case_closed.rules.cards import DECK_OF, TALENTS
from companion.games.case_closed.rules.effects import scores
from companion.games.case_closed.rules.solving import (
    ClueGap,
    clue_gap,
    clues_of,
    is_solved,
    outlook,
    required,
)
from companion.games.case_closed.rules.state import LAST_TURN, Happening, Piece, Site
from companion.games.case_closed.rules.view import View
from companion.games.case_closed.rules.wording import clue_list, talent_list
from companion.text.english import listed, tallied
from companion.text.phrases import PhraseBook

_WORDS = PhraseBook.read(files(__package__) / "guide.toml")


def card_of(action: Action) -> int | None:
    """The id of the card that an action belongs to. Some belong to the step as a whole."""
    if isinstance(action, Done | ExpendAll):
        return None
    return action.case if isinstance(action, AssignAll | Shelve) else action.card


def label(view: View, action: Action) -> str:
    """The words for a legal action's button."""
    if isinstance(action, Done):
        return _done(view)
    if isinstance(action, ExpendAll):
        return "Expend all your detectives here"
    if isinstance(action, AssignAll):
        return f"Send everybody to {case_name(view, action.case)}"
    if isinstance(action, Shelve):
        return f"Discard {case_name(view, action.case)}"
    piece = view.piece(action.card)
    name = piece.card.name
    match action:
        case Recruit():
            return f"Play {name}{_price(piece)}"
        case Attach(_, holder):
            return f"Attach {name} to {_name(view, holder)}{_price(piece)}"
        case Move(_, case):
            return f"Put {name} face down at {case_name(view, case)}"
        case Assign(_, case):
            return f"Send {_name(view, piece.id)} to {case_name(view, case)}"
        case Reveal():
            case = next(planted.case for planted in view.planted if planted.piece == piece)
            price = " (a bluff: it is discarded)" if piece.card.kind == "clue" else _price(piece)
            return f"Reveal {name} at {case_name(view, case)}{price}"
        case Use() if piece.card.kind == "event":
            return f"Play {name}: {_deed(view, piece, action)}{_price(piece)}"
        case Use():
            return f"Expend {_name(view, piece.id)}: {_deed(view, piece, action)}"
        case Expend():
            talents = talent_list(piece.talents) if piece.talents.above_zero() else "nothing"
            return f"Expend {_name(view, piece.id)} for {talents}"
        case Discard():
            return f"Discard {name}"


def _price(piece: Piece) -> str:
    return f" ({piece.card.cost} {'job' if DECK_OF[piece.card.kind] == 'draw' else 'crime'})"


def _name(view: View, piece_id: int) -> str:
    """A detective with a twin in play is told apart by what it holds."""
    piece = view.piece(piece_id)
    team = [d for site in view.sites for d in site.detectives if d.owner == piece.owner]
    team += view.agencies[piece.owner].headquarters
    if len(piece.parts) > 1 and sum(other.card.id == piece.card.id for other in team) > 1:
        return f"{piece.card.name} with {listed(part.card.name for part in piece.parts[1:])}"
    return piece.card.name


def case_name(view: View, case: int) -> str:
    """Two rows can hold the same case, so such a one is named with its owner."""
    piece = view.site(case).case
    twins = sum(site.case.card.id == piece.card.id for site in view.sites) > 1
    return f"{piece.card.name} in {view.players[piece.owner]}'s row" if twins else piece.card.name


def _deed(view: View, source: Piece, action: Use) -> str:
    effect = source.card.effect
    if effect is None:
        raise ValueError(f"{source.card.name} has no effect")
    target = ""
    if action.target is not None:
        target = (case_name if effect.do == "search" else _name)(view, action.target)
        if action.challenger is not None:
            own, other = scores(effect, view.piece(action.challenger), view.piece(action.target))
            challenger = _name(view, action.challenger)
            return f"{challenger} challenges {target} in {effect.talent}, {own} against {other}"
    return _WORDS.say(
        f"deeds.{effect.do}", amount=effect.amount, talent=effect.talent, target=target
    )


def _done(view: View) -> str:
    site = view.present
    if view.step == "solve" and site and view.seat == view.lead:
        if not is_solved(site, view.lead):
            return "Leave the case unsolved"
        opposed = any(piece.owner != view.lead for piece in site.face_up)
        return "Close the case, unless a rival answers" if opposed else "Close the case"
    if view.step == "assignment" and not any(site.detectives for site in view.sites):
        return "Send nobody this turn"
    return _WORDS.say(f"done.{view.step}")


def hint(view: View) -> str:
    """One or two sentences on what the seat can do in the present step."""
    if view.outcome:
        names = [view.players[seat] for seat in view.outcome.winners]
        winners = listed(names) if names else "nobody"
        return _WORDS.say(f"outcomes.{view.outcome.reason}", winners=winners, turns=LAST_TURN)
    if view.seat not in view.waiting:
        waiting = f"Waiting for {listed(view.players[seat] for seat in view.waiting)}."
        may_reveal = view.planted and view.step in ("assignment", "conflict")
        return f"{waiting} {_WORDS.say('hints.meanwhile')}" if may_reveal else waiting
    rival = view.present is not None and view.seat != view.lead
    key = f"hints.{view.step}_rival" if rival else f"hints.{view.step}"
    case = view.present.case.card.name if view.present else ""
    return _WORDS.say(key, case=case, lead=view.players[view.lead])


def why_unsolved(view: View, case: int) -> list[str]:
    """What keeps the seat from solving a case, as far as the face-up cards show.

    It counts the detectives at the case and, unless the seat is past assigning, those that could
    be sent. A view with no seat is answered for the lead.
    """
    seat = view.lead if view.seat is None else view.seat
    site, team = _next_attempt(view, seat, view.site(case))
    if not team:
        return ["You have no detective to send."]
    reasons = [*_talent_reasons(site, seat, team), *_clue_reasons(site, seat, team)]
    unspent = view.step == "solve" and site.detectives and required(site, seat).above_zero()
    if unspent and not reasons:
        return ["Expend your detectives: until then their talents do not count."]
    return reasons


def needs(site: Site, lead: int) -> dict[str, str]:
    """For each talent and for the clues, what the lead's attempt will lack once everybody at the
    case is expended. The words are empty where there is enough."""
    short = outlook(site, lead, site.detectives)
    gap = clue_gap(site, lead, clues_of(site.detectives))
    talents = {str(t): f"{short[t]} more {t}" if short[t] > 0 else "" for t in TALENTS}
    return {**talents, "clues": _clues_wanted(gap) if gap.size else ""}


def _next_attempt(view: View, seat: int, site: Site) -> tuple[Site, tuple[Piece, ...]]:
    at_home = view.agencies[seat].headquarters
    if seat == view.lead and site.detectives:
        return site, site.detectives + (() if view.present else at_home)
    if not _has_led(view, seat):
        return Site(site.case, face_up=site.face_up), at_home
    away = tuple(d for other in view.sites for d in other.detectives if d.owner == seat)
    face_up = tuple(piece.readied() for piece in site.face_up)
    return Site(site.case, face_up=face_up), tuple(d.readied() for d in at_home + away)


def _has_led(view: View, seat: int) -> bool:
    place, lead = ((s - view.turn + 1) % len(view.players) for s in (seat, view.lead))
    return view.step == "end" or place < lead or (place == lead and view.present is not None)


def _talent_reasons(site: Site, seat: int, team: tuple[Piece, ...]) -> list[str]:
    short = outlook(site, seat, team)
    if not short.above_zero():
        return []
    rivals = [piece for piece in site.face_up if piece.owner != seat]
    blamed = [p.card.name for p in rivals if any(p.talents[t] for t in short.above_zero())]
    cause = f", with {listed(blamed)} against you" if blamed else ""
    return [f"Your detectives fall short by {talent_list(short)}{cause}."]


def _clue_reasons(site: Site, seat: int, team: tuple[Piece, ...]) -> list[str]:
    gap = clue_gap(site, seat, clues_of(team))
    return [f"Your detectives need {_clues_wanted(gap)}."] if gap.size else []


def _clues_wanted(gap: ClueGap) -> str:
    of_any = f"{tallied(gap.of_any, 'more clue')} of any type"
    if not gap.right or gap.of_any == gap.size:
        return f"{tallied(gap.size, 'more clue')} of any type"
    besides = f" and {gap.besides} more of any type" if gap.besides else ""
    return f"{clue_list(gap.right)}{besides}, or else {of_any}"


def told(view: View, happening: Happening) -> str:
    """A happening as a sentence."""
    return _WORDS.say(
        f"happenings.{happening.what}",
        player=view.players[happening.seat],
        turn=happening.turn,
        card=happening.card,
        other=happening.other,
        case=happening.case,
        scores=" against ".join(map(str, happening.scores)),
    )
