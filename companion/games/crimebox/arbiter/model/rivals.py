"""What a story may be saying in place of a card: the other way round, or of someone else."""

from dataclasses import replace

from companion.games.crimebox.arbiter.claims import REVERSED
from companion.games.crimebox.arbiter.values import CAUSES, causes_of_death
from companion.games.crimebox.rules.cards import PEOPLE, Card


def rivals(card: Card) -> dict[str, Card]:
    """Cards that differ from this one in one value, by that value."""
    if card.kind == "relation" and card.one_way:
        return {REVERSED: replace(card, between=card.between[::-1])}
    if card.kind == "report":
        return {person: replace(card, about=person) for person in PEOPLE if person != card.about}
    if card.kind == "autopsy":
        own = causes_of_death(card.text.lower())
        return {c: replace(card, text=f"Death by {c}") for c in CAUSES if c not in own}
    return {}
