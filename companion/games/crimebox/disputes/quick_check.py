"""Rules on one card, by reading the words once for each way in which they could be meant."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from companion.games.crimebox.disputes.casting import Casting, castings, described
from companion.games.crimebox.disputes.minutes import Lines, opinion_lines
from companion.games.crimebox.disputes.opinions import opinion_on
from companion.games.crimebox.disputes.rulebook import rules_for
from companion.games.crimebox.rules.check import Query, Read, Reading, State
from companion.games.crimebox.rules.opinion import Opinion
from companion.games.crimebox.rules.ruling import Ruling, Status
from companion.games.crimebox.rules.ruling_request import RulingRequest

Ruler = Callable[[RulingRequest], Ruling]
# The words were offered for this card, so the reading in which they bear on it is the likely one.
_LIKELIEST_FIRST: tuple[Status, ...] = ("explained", "contradicted", "doubtful", "missing")
HANGING = "It depends on who or what is meant."


def read(query: Query, rule_on: Ruler, glance: Ruler | None = None) -> Read:
    """With `glance`, the costly `rule_on` is asked about the likeliest way alone."""
    ways = castings(query)
    first = glance if glance and len(ways) > 1 else rule_on
    rulings = [first(casting.request()) for casting in ways]
    chosen = _choice(ways, [ruling.cards[query.card.id].status for ruling in rulings])
    if first is not rule_on and chosen is not None:
        rulings[chosen] = rule_on(ways[chosen].request())
    readings = [_reading(way, ways, ruling) for way, ruling in zip(ways, rulings, strict=True)]
    if len(ways) > 1 and len({(r.opinion.status, r.opinion.reason) for r in readings}) == 1:
        no_guess = Reading("", ("",) * len(query.people), readings[0].opinion)  # none matters
        readings, chosen = [no_guess], 0
    shown = rulings[chosen or 0]
    return Read(tuple(readings), chosen, shown.reader, shown.notice)


def _reading(casting: Casting, among: Sequence[Casting], ruling: Ruling) -> Reading:
    board = casting.request().case.board
    opinion = opinion_on(board, ruling, casting.query.card.id, casting.name)
    spans = tuple(map(casting.as_typed, opinion.spans))
    return Reading(described(casting, among), casting.names, replace(opinion, spans=spans))


def _choice(ways: Sequence[Casting], statuses: Sequence[Status]) -> int | None:
    """None if the readings flatly disagree, or if one only wins by a guess that may be wrong."""
    if {"explained", "contradicted"} <= set(statuses):
        return None
    ranks = [_LIKELIEST_FIRST.index(status) for status in statuses]
    best: dict[object, int] = {}
    for casting, rank in zip(ways, ranks, strict=True):
        best[casting.guesses] = min(rank, best.get(casting.guesses, rank))
    is_guessed = min(ranks) == 0 and max(best.values()) > 0
    return None if is_guessed else ranks.index(min(ranks))


def unread(query: Query, notice: str) -> Read:
    reading = Reading("", ("",) * len(query.people), _unsure(query, "The words were not read."))
    return Read((reading,), 0, "words", notice)


def _unsure(query: Query, reason: str) -> Opinion:
    return Opinion("doubtful", reason, (), rules_for(query.card.kind, "doubtful"))


def opinion_in(state: State) -> Opinion:
    return state.reading.opinion if state.reading else _unsure(state.query, HANGING)


def outcome(state: State) -> str:
    if state.explained is not None:
        return f"{'explained' if state.explained else 'not explained'}, says the table"
    if state.read is None:
        return "no ruling yet"
    return status if (status := opinion_in(state).status) != "doubtful" else "in doubt"


def minutes(state: State) -> tuple[str, list[Lines]]:
    lines = [("Card", state.named.title), ("Said", f"“{' '.join(state.query.words.split())}”")]
    if state.reading and state.reading.taken:
        lines.append(("Taken as read", f"{state.reading.taken}."))
    lines += opinion_lines(opinion_in(state), [])
    if state.explained is not None:
        lines.append(("Table", f"The card is {'' if state.explained else 'not '}explained."))
    return "a check of one card", [lines]
