"""From a quick check to a whole case: its cards, seated for the board's editor."""

from dataclasses import replace

from companion.games.crimebox.rules.cards import SUSPECTS, VICTIM, Card
from companion.games.crimebox.rules.check import Query


def may_be_the_victim(query: Query) -> list[Card]:
    """A check does not ask, since the card means the same either way. A board has to know."""
    if any(person.id == VICTIM for person in query.people):
        return []
    return [person for person in query.people if person.name]


def seated(query: Query, victim: str = "") -> list[Card]:
    """`victim` is the id of whoever turns out to be. Those without a name are left to be typed."""
    suspects = [person.id for person in query.people if person.id not in (victim, VICTIM)]
    seats = dict(zip(suspects, SUSPECTS, strict=False)) | ({victim: VICTIM} if victim else {})

    def moved(card: Card) -> Card:
        card_id, at, of, about, *between = (
            seats.get(seat, seat) for seat in (card.id, card.at, card.of, card.about, *card.between)
        )
        return replace(card, id=card_id, at=at, of=of, about=about, between=tuple(between))

    return [moved(card) for card in query.cards if card.name or card.kind != "identity"]
