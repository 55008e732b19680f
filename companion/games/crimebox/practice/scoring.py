"""The score of a practice case. It pays for cards that do work, and never judges the prose."""

from companion.games.crimebox.practice import challenges, first_scoring
from companion.games.crimebox.practice.score_lines import Line, clock_line, explained
from companion.games.crimebox.rules.actions import Rule
from companion.games.crimebox.rules.cards import PEOPLE
from companion.games.crimebox.rules.practice import State
from companion.games.crimebox.rules.weave import MURDER, Weave, clues

WORKING, MENDED, RECITED, PERSON = 10, 6, 2, 1  # points a card
LINKED, CHALLENGE = 2, 3  # more for a working card
WAVED_THROUGH = 10  # off, for a sure objection to the culprit, the motive, the method or the whole


def first_readings(state: State) -> dict[str, Rule]:
    """For each card that has been ruled on, the first time. One card may have turned up late."""
    return {card: rule for rule in reversed(state.readings) for card in rule.ruling.cards}


def lines(state: State) -> list[Line]:
    """The parts of a solved case's score."""
    if not (state.outcome and state.outcome.winners and (last := state.hearing.ruling)):
        return []
    return _lines(state, state.weave) if state.weave else first_scoring.lines(state, last)


def total(state: State) -> int:
    return max(sum(line.points for line in lines(state)), 0)


def worth(state: State) -> int:
    """What closing the case now would score, without the clock."""
    parts = _lines(state, state.weave or Weave())
    return max(sum(line.points for line in parts if line.label != "Clock"), 0)


def _lines(state: State, weave: Weave) -> list[Line]:
    first, working, size = first_readings(state), set(weave.working), len(clues(state.board))
    at_once = sum(_worked(first[card], card) for card in working)
    later, recited = len(working) - at_once, len(weave.recited)
    linked = len({cause for cause, effect in weave.links if MURDER not in (cause, effect)})
    people = len(explained(state.hearing.ruling) & set(PEOPLE))
    overruled = [c for c in state.hearing.challenges if c.decision == "overruled" and not c.dropped]
    waved = sum(c.objection.sure and c.objection.about not in state.board for c in overruled)
    cost = sum(cost for _, cost in first_scoring.priced_hints(state))
    parts = [
        Line("Clues at work from the first telling", f"{at_once} of {size}", WORKING * at_once),
        Line("Clues put to work later", str(later), MENDED * later),
        Line("Clues only recited", str(recited), RECITED * recited),
        Line("Clues that lead to another", str(linked), LINKED * linked),
        Line("People with a part", str(people), PERSON * people),
        Line("Hints", str(len(state.hints)), -cost),
        Line("Objections that you overruled", str(len(overruled)), -WAVED_THROUGH * waved),
    ]
    parts = [line for line in parts if line.count != "0"]
    if challenge := state.terms.challenge:
        is_met, title = not challenges.shortfall(state), challenges.TITLES[challenge][0]
        bonus = CHALLENGE * len(working) if is_met else 0
        parts.append(Line(f"Challenge: {title.lower()}", "met" if is_met else "missed", bonus))
    if state.terms.timed:  # or a quick recital would pay
        parts.append(clock_line(state, len(working) / size))
    return parts


def _worked(rule: Rule, card: str) -> bool:
    return card in (rule.weave.working if rule.weave else explained(rule.ruling))
