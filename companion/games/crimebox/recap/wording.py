"""A board's people and cards as parts of sentences. A card with no narration is quoted."""

from collections.abc import Iterable, Sequence
from string import ascii_uppercase
from typing import Any

from companion.games.crimebox.decks.entries import Entry, entry_of
from companion.games.crimebox.rules.cards import PEOPLE, UNKNOWN, VICTIM, Board, Card
from companion.recap.document import VOICES
from companion.recap.writer import RecapWriter
from companion.text.english import counted, listed, quoted

_COURTESY = {"he": "Mr", "she": "Ms"}
_MOST_TOPICS = 3


def key(card: Card, part: str) -> str:
    return f"{card.kind}.{entry_of(card).key}.{part}"


def narration(entry: Entry, voice: str) -> dict[str, Any]:
    """An entry's phrases for every voice and for this one, under the names that `key` gives."""
    common = {part: words for part, words in entry.narration.items() if part not in VOICES}
    return {f"{entry.card.kind}.{entry.key}": {**common, **entry.narration.get(voice, {})}}


class Wording:
    """Making one points the writer's {victim}, {site} and the like at this board."""

    def __init__(self, writer: RecapWriter, board: Board, players: Sequence[str] = ()) -> None:
        self.writer, self.board = writer, board
        self._players = {word for name in players for word in name.casefold().split()}
        self._exhibits: list[str] = []
        for card in board:
            writer.learn(narration(entry_of(card), writer.voice))
        place, autopsy = self.only("place"), self.only("autopsy")
        writer.values |= {
            "victim": self.name(VICTIM),
            "victim_name": self.full_name(VICTIM),
            "job": self.part(board[VICTIM], "job") or self.full_name(VICTIM),
            "site": self.part(place, "site") or "crime scene",
            "venue": self.part(place, "venue") or "Crime Scene",
            "where": self.part(place, "where") or self._unlisted(place, "place"),
            "killed": self.part(autopsy, "killed") or "dead",
        }

    def only(self, kind: str) -> Card:
        return next((card for card in self.board if card.kind == kind), Card(kind, "place"))

    def part(self, card: Card, part: str, **values: str) -> str:
        """Nothing for a card whose entry does not have it."""
        return (
            self.writer.say(key(card, part), **values) if self.writer.knows(key(card, part)) else ""
        )

    def _unlisted(self, card: Card, what: str, **values: str) -> str:
        return self.writer.say(f"unlisted.{what}", text=quoted(card.text or "unknown"), **values)

    def full_name(self, person: str) -> str:
        return " ".join(self.board[person].name.split())

    def name(self, person: str) -> str:
        """As the voice calls people, or in full where that could mean somebody else."""
        full, style = self.full_name(person), self.writer.say("style.names")
        surnames = [self.full_name(p).split()[-1] for p in PEOPLE]
        first, *rest = full.split()
        if style == "first" and first.casefold() not in self._players:
            return self.board.name(person)
        title = _COURTESY.get(self.board[person].pronoun)
        plain = len(rest) == 1 and surnames.count(rest[0]) == 1 and self.board.name(person) == first
        return f"{title} {rest[0]}" if style == "courtesy" and title and plain else full

    def person(self, person: str) -> dict[str, str]:
        card = self.board[person]
        plain = "identity" if card.text else "no_occupation"
        sketch = self.part(card, "sketch") or self._unlisted(card, plain)
        return {"name": self.full_name(person), "sketch": sketch}

    def finding(self, kind: str) -> str:
        """The observation or the autopsy, as one sentence."""
        card = self.only(kind)
        return self.part(card, "told") or (card.text and self._unlisted(card, kind))

    def values(self, card: Card) -> dict[str, str]:
        """What the phrases about a played card may use."""
        match card.kind:
            case "evidence":
                text = entry_of(card).card.text
                thing = text[:1].lower() + text[1:]
                known = self.writer.knows(key(card, "topic"))
                if card.id not in self._exhibits:
                    self._exhibits.append(card.id)
                return {
                    "thing": thing if known else self._unlisted(card, "evidence"),
                    "object": self.topic(card.id),
                    "exhibit": f"Exhibit {ascii_uppercase[self._exhibits.index(card.id) % 26]}",
                    "host": self.name(card.at) if card.at in PEOPLE else "",
                }
            case "lab":
                who = "a stranger" if card.of == UNKNOWN else self.name(card.of)
                sample = "DNA" if card.sample == "dna" else "fingerprints"
                return {
                    **self.values(self.board[card.on]),
                    "who": who,
                    "trace": f"{who}'s {sample}",
                }
            case "report":
                who = self.name(card.about)
                fact = self.part(card, "fact", who=who) or self._unlisted(card, "report", who=who)
                return {"who": who, "fact": fact}
            case _:
                a, b = map(self.name, card.between)
                tie = quoted(card.tie(a, b))
                fact = self.part(card, "fact", a=a, b=b) or self.writer.say(
                    "unlisted.relation", text=tie
                )
                return {"a": a, "b": b, "fact": fact}

    def topic(self, about: str) -> str:
        """What an objection or a question is about, as a noun phrase."""
        card = self.board.get(about)
        if card is None or card.kind == "autopsy":
            return self.writer.say(f"topic.{card.kind if card else about}")
        if card.kind == "lab":
            values = self.values(card)
            return f"{values['trace']} on {values['object']}"
        people = [*card.between] or [card.id if card.kind == "identity" else card.about]
        names = [self.name(person) if person else "" for person in people]
        values = {"who": names[0], "a": names[0], "b": names[-1], "text": quoted(card.text)}
        return self.part(card, "topic", **values) or self.writer.say(f"topic.{card.kind}", **values)

    def topics(self, abouts: Iterable[str]) -> str:
        topics = [*map(self.topic, dict.fromkeys(abouts))]
        if len(topics) > _MOST_TOPICS:
            topics[2:] = [counted(len(topics) - 2, "other point")]
        return listed(topics)
