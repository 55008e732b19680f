"""A finished game as five chapters, each of which ends in a file."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from companion.game import Step
from companion.games.the_case.rules.actions import Accuse, Action, Call, LetGo, Pick, Play
from companion.games.the_case.rules.cards import Card, Colour
from companion.games.the_case.rules.state import Happening, Held, Score, State


@dataclass(frozen=True)
class Stack:
    seat: int
    cards: tuple[Card, ...]
    fate: Literal["planted", "honest", "cleared", "caught"]  # the first two went unchallenged
    accuser: int | None = None
    on_top: bool = False
    paid: int = 0  # the points that its planted cards scored in the end

    @property
    def effects(self) -> tuple[Card, ...]:
        return tuple(card for card in self.cards if card.effect)


@dataclass(frozen=True)
class Trick:
    """An effect that was played, and led to no file."""

    seat: int
    kind: str  # the effect, or how its choice fell out
    rival: int | None = None
    subject: Held | None = None  # the card that was wiretapped, or called wrong


@dataclass(frozen=True)
class Chapter:
    events: tuple[Stack | Trick, ...]
    filer: int
    how: Literal["top", "cold", "bottom", "call", "pick"]
    filed: tuple[Held, ...]  # by seat


@dataclass(frozen=True)
class Account:
    players: tuple[str, ...]
    colours: tuple[Colour, ...]
    chapters: tuple[Chapter, ...]
    scores: tuple[Score, ...]
    winners: tuple[int, ...]
    seed: str

    def stacks(self, seat: int, fate: str) -> list[Stack]:
        events = (event for chapter in self.chapters for event in chapter.events)
        return [e for e in events if isinstance(e, Stack) and (e.seat, e.fate) == (seat, fate)]

    def planted_points(self, seat: int) -> int:
        return sum(stack.paid for stack in self.stacks(seat, "planted"))

    @property
    def ranked(self) -> list[int]:
        return sorted(range(len(self.players)), key=lambda seat: -self.scores[seat].points)


def account(steps: Sequence[Step[State, Action]]) -> Account:
    start, end = steps[0].before, steps[-1].after
    if end.outcome is None:
        raise ValueError("This game is not over, so it has no recap yet.")
    chapters: list[Chapter] = []
    events: list[Stack | Trick] = []
    for step in steps:
        for happening in step.after.happenings[len(step.before.happenings) :]:
            if happening.kind in ("filed", "went_cold"):
                chapters.append(_chapter(step, happening, tuple(events)))
                events = []
            elif event := _event(step, happening):
                events.append(event)
    hands = [[card.position for card in each.hand] for each in start.detectives]
    return Account(
        end.players,
        tuple(each.cards[0].colour for each in end.detectives),
        tuple(_credited(chapters, end.scores))[::-1],
        end.scores,
        end.outcome.winners,
        seed=f"{end.players} {hands} {len(steps)}",
    )


def _chapter(
    step: Step[State, Action], happening: Happening, events: tuple[Stack | Trick, ...]
) -> Chapter:
    filed = tuple(each.filed[-1] for each in step.after.detectives)
    match step.action:
        case Play():
            return Chapter(events, happening.seat, "bottom", filed)
        case Call():
            return Chapter(events, happening.seat, "call", filed)
        case Pick():
            return Chapter(events, happening.seat, "pick", filed)
    return Chapter(events, happening.seat, "top" if happening.kind == "filed" else "cold", filed)


def _event(step: Step[State, Action], happening: Happening) -> Stack | Trick | None:
    before, seat, other = step.before, happening.seat, happening.other
    match happening.kind, step.action:
        case "caught" | "cleared" as fate, Accuse():
            return Stack(seat, before.stack, "caught" if fate == "caught" else "cleared", other)
        case "logged" | "fast_tracked", LetGo():
            stack = Stack(seat, before.stack, "honest", on_top=before.fast_track)
            return replace(stack, fate="planted") if stack.effects else stack
        case "played", _ if happening.cards[0].effect in ("arrange", "reverse", "red_tape"):
            return Trick(seat, str(happening.cards[0].effect))
        case "called_wrong" | "buried" | "left", _:
            top = before.detectives[seat if other is None else other].deck[0]
            return Trick(seat, happening.kind, other, top)
    return None


def _credited(chapters: Sequence[Chapter], scores: Sequence[Score]) -> Iterator[Chapter]:
    """Last chapter first, since a card that scored did so through its latest planting."""
    owed = {h.card for score in scores for h in score.filed + score.tie_break if h.planted}
    for chapter in reversed(chapters):
        events = list(chapter.events)
        for n, event in reversed(list(enumerate(events))):
            if isinstance(event, Stack) and event.fate == "planted":
                events[n] = replace(event, paid=sum(c.planted for c in owed & set(event.cards)))
                owed -= set(event.cards)
        yield replace(chapter, events=tuple(events))
