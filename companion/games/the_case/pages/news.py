"""What has just happened, in words."""

from dataclasses import dataclass

from companion.games.the_case.pages.wording import counted, say
from companion.games.the_case.rules.cards import Card
from companion.games.the_case.rules.state import Happening
from companion.games.the_case.rules.view import View

SHOWN, HEADLINES = 7, 3


@dataclass(frozen=True)
class Item:
    text: str
    cards: tuple[Card, ...]
    headline: bool  # a phone has room for no others


def news(view: View) -> list[Item]:
    """Oldest first. An older item stays for as long as its cards are face up."""
    items: list[Item] = []
    for happening in reversed(view.happenings):
        if happening.kind == "declared" and items:
            continue
        room = sum(item.headline for item in items) < HEADLINES
        headline = room and happening.kind not in ("drew", "declared", "searched")
        cards = () if view.played in happening.cards else happening.cards  # it is on the table
        if len(items) < SHOWN or cards:
            items.append(Item(sentence(view, happening), cards, headline or bool(cards)))
    return items[::-1]


def sentence(view: View, happening: Happening) -> str:
    other = "" if happening.other is None else view.players[happening.other]
    key = "played_against" if happening.kind == "played" and other else happening.kind
    name, cards = view.players[happening.seat], counted(happening.count)
    return say("news", key, name=name, other=other, cards=cards)
