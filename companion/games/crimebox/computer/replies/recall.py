"""Finds what a version of the murder has to say on one query."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from math import log
from random import Random

from companion.games.crimebox.computer.phrases import background, say
from companion.games.crimebox.computer.replies.version import Statement, Version
from companion.games.crimebox.computer.storyteller import lore
from companion.games.crimebox.rules.cards import PEOPLE, VICTIM, Board, Card
from companion.games.crimebox.talk import lexicon, lines
from companion.games.crimebox.talk.mentions import cards_in, without
from companion.games.crimebox.talk.questions import Query, Question

RELEVANT = 2.4  # a card in common, or one telling word and a person
_SECOND = 0.6  # of the best score, from which another statement is worth adding


@dataclass(frozen=True)
class Recall:
    version: Version
    question: Question
    query: Query
    random: Random

    @property
    def board(self) -> Board:
        return self.version.board

    def asks(self, name: str) -> bool:
        return lexicon.has(name, self.query.line.text)

    def say(self, phrase: str, who: str = "", **words: str) -> str:
        names = {"who": who, "victim": VICTIM}
        names |= {"culprit": self.version.culprit, "accused": self.version.accused}
        named = {slot: self.board.name(person) for slot, person in names.items() if person}
        return say("reply", phrase, self.random, **named, **words)

    @cached_property
    def named_cards(self) -> list[Card]:
        """In the query itself, and not in what led up to it."""
        found = cards_in(self.board, self.query.line, self.question.lines)
        return [self.board[card] for card in found]

    @cached_property
    def cards(self) -> list[Card]:
        """The scene and the cause of death come last, since they are often named in passing."""
        others = [self.board[s] for s in self.question.subjects if s in self.board]
        cards = dict.fromkeys([*self.named_cards, *(c for c in others if c.id not in PEOPLE)])
        return sorted(cards or self._filed(), key=lambda card: card.kind in ("place", "autopsy"))

    def _filed(self) -> list[Card]:
        """The card that the question was filed under, if the words could be about it."""
        card = self.board.get(self.question.filed)
        if card is None or card.id in PEOPLE:
            return []
        told = lines.meanings(tuple(s.line for s in self.version.about(card.id)))
        printed = lines.meanings(lines.read(self.board, card.text))
        timeless = lexicon.pattern("that_night").sub("", self.question.text)
        asked = lines.Line("", timeless, ()).meanings
        both = card.between and set(card.between) == set(self.query.line.people)
        return [card] if both or asked & (told | printed) else []

    @property
    def clues(self) -> list[Card]:
        return [card for card in self.cards if card.kind not in ("place", "autopsy")]

    @property
    def thing(self) -> Card | None:
        return next((card for card in self.cards if card.kind == "evidence"), None)

    @property
    def person(self) -> str:
        """Whom the query is about, if anybody."""
        named = next(iter(self.query.line.people), "")
        if not self.asks("spouse"):
            return named
        pronoun = "he" if self.asks("husband") else "she"
        couples = (c.between for c in self.board.of_kind("relation") if lore.key(c) == "married")
        spouses = (p for couple in couples for p in couple if p not in (named, VICTIM))
        return next((p for p in spouses if self.board[p].pronoun == pronoun), named)

    @property
    def people(self) -> list[str]:
        """Those in the query, and then those in what led up to it."""
        return [p for line in (self.query.line, *self.question.lines) for p in line.people]

    def says(self, name: str) -> bool:
        """As `asks`, of the whole question."""
        return lexicon.has(name, self.question.text)

    @property
    def is_of_the_killing(self) -> bool:
        by_name = any(card.kind == "autopsy" for card in self.named_cards)
        return self.asks("killing") or self.asks("weapon") or by_name

    @cached_property
    def ranked(self) -> list[tuple[float, Statement]]:
        statements = self.version.statements
        counts = Counter(word for statement in statements for word in statement.line.meanings)
        asked, context = self.query.line.meanings, lines.meanings(self.question.lines)
        people = set(self.people)
        worth = {card.id: 3.0 if card in self.clues else 1.5 for card in self.cards}
        worth |= {card.id: worth[card.id] + 1 for card in self.named_cards}

        def score(statement: Statement) -> float:
            words = sum(
                (0.6 if word in asked else 0.3) * log(1 + len(statements) / counts[word])
                for word in statement.line.meanings & context
            )
            cards = sum(worth.get(card, 0) for card in statement.cards)
            who = 0.5 * len(people & set(statement.line.people))
            acts = 0.4 if statement.line.people[:1] == (self.person,) else 0
            return words + cards + who + acts - (statement.place is None)

        scored = [(score(statement), statement) for statement in statements]
        return sorted((pair for pair in scored if pair[0] >= RELEVANT), key=lambda pair: -pair[0])

    @property
    def best(self) -> Statement | None:
        return self.ranked[0][1] if self.ranked else None

    def best_with(self, name: str) -> Statement | None:
        """The best of the close matches that has words of this kind."""
        close = (s for score, s in self.ranked if score >= _SECOND * self.ranked[0][0])
        return next((s for s in close if lexicon.has(name, s.line.text)), None)

    def telling(self) -> list[str]:
        """The best statement, and what else bears on the same cards, in the story's order."""
        if (best := self.best) is None:
            return []
        chosen = [best]
        for card in self.clues[:2] or self.cards[:1]:
            chosen += [s for s in self.version.about(card.id) if s.place is not None][:2]
        chosen = list(dict.fromkeys(chosen))[:3]
        return [s.text for s in sorted(chosen, key=lambda s: (s.place is None, s.place or 0))]

    def told(self, about: str) -> list[str]:
        statements = self.version.about(about)
        return [s.text for s in [s for s in statements if s.place is not None] or statements][:2]

    def background(self, wanted: str) -> list[str]:
        """For a report or a tie that the story tells of, and does not go into."""
        account = self.version.account
        if account is None or not self.clues or self.clues[0].id == account.why.root:
            return []
        said = background(self.board, self.clues[0], wanted)
        return [said, *self.told(self.clues[0].id)[:1]] if said else []

    @cached_property
    def unexplained(self) -> frozenset[str]:
        """The query's words, but for those that only name a card."""
        naming = lines.meanings(
            tuple(line for card in self.cards for line in lines.read(self.board, card.text))
        )
        text = self.query.line.text
        for card in self.cards:
            text = without(card, text)
        return lines.Line("", text, ()).meanings - naming

    def bearing(self) -> list[str]:
        """What is told of a card that the query names, or shares its other words."""
        named = {c.id for c in self.clues if c in self.named_cards or c.kind == "relation"}
        close = (s for _, s in self.ranked if s.cards & named or s.line.meanings & self.unexplained)
        return [statement.text for statement in close][:1]

    @property
    def is_covered(self) -> bool:
        """Whether the closest statements have any of what is asked, beyond a card's name."""
        told = lines.meanings(tuple(statement.line for _, statement in self.ranked[:3]))
        return not self.unexplained or bool(self.unexplained & told)

    def cannot(self) -> list[str]:
        """Says so, and offers what is known."""
        offered = self.bearing()
        sorry = self.say(f"cannot.{self.query.wanted}")
        return [sorry, self.say("only"), *offered] if offered else [sorry]
