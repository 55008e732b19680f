"""Cards and points in a sentence."""

from collections.abc import Iterable

from companion.games.the_case.rules.cards import Card
from companion.games.the_case.rules.state import Held
from companion.text.english import counted, listed, quoted


def points(count: int) -> str:
    return counted(count, "point") if count else "nothing"


def times(count: int) -> str:
    return {1: "once", 2: "twice"}.get(count) or counted(count, "time")


def titles(cards: Iterable[Card]) -> str:
    return listed(dict.fromkeys(quoted(card.title) for card in cards))


def named(held: Held) -> str:
    title = quoted(held.card.title)
    return f"a planted {title}" if held.planted else title
