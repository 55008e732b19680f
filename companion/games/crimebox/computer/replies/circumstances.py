"""What holds of a query, its card and its person, and the names to answer it with."""

from dataclasses import dataclass

from companion.games.crimebox.computer.phrases import point
from companion.games.crimebox.computer.replies import facts
from companion.games.crimebox.computer.replies.recall import Recall
from companion.games.crimebox.computer.replies.version import Statement
from companion.games.crimebox.computer.storyteller import Account, lore
from companion.games.crimebox.rules.cards import PEOPLE, UNKNOWN, VICTIM, Card
from companion.games.crimebox.talk import lexicon

_ASKED = ("origin", "why_not", "body", "contents", "choosing", "entering", "keys_asked")
_TOLD = ("favour", "forgotten", "dosed", "moved", "bait", "snatched", "old_trace")


@dataclass(frozen=True)
class Circumstances:
    recall: Recall
    account: Account
    card: Card | None

    @property
    def person(self) -> str:
        return self.recall.person or self.account.culprit

    @property
    def cards(self) -> list[Card]:
        return [self.card] if self.card else self.recall.clues

    @property
    def statements(self) -> list[Statement]:
        version = self.recall.version
        return version.about(self.card.id) if self.card else list(version.statements)

    def hold(self, conditions: str) -> bool:
        true = self._true() if conditions else set()
        return all((name.lstrip("!") in true) != (name[0] == "!") for name in conditions.split())

    def _true(self) -> set[str]:
        recall, account, board = self.recall, self.account, self.recall.board
        card, part = self.card or Card("", "place"), account.people[self.person]
        weapon = account.things.get(account.how.weapon)
        keys = {lore.key(other) for other in board}
        told = " ".join(statement.line.text for statement in self.statements)
        others = set(recall.query.line.people) - {VICTIM, account.culprit}
        tests = {
            "named": recall.person,
            "culprit": self.person == account.culprit,
            "at_scene": part.at_scene,
            "defending": recall.version.speaker == "lawyer",
            "planned": account.plot in facts.PLANNED,
            "comparing": others and recall.asks("comparing"),
            "clue": recall.clues,
            "relation": any(clue.kind == "relation" for clue in recall.named_cards),
            "root": card.id == account.why.root,
            "thing": recall.thing,
            "trace": any(named.kind == "lab" for named in recall.named_cards),
            "traced": any((c.on, c.of) == (card.id, self.person) for c in board.of_kind("lab")),
            "unknown": card.of == UNKNOWN,
            "weapon": weapon and card.id == account.how.weapon,
            "weapon_shown": account.how.weapon,
            "victim_handled": weapon and VICTIM in weapon.handlers,
            "culprit_holds": card.at == account.culprit,
            "subject_killed": card.about == account.culprit,
            "one_blow": keys & {"blow", "stab", "gunshot"},
        }
        return {
            *(part.role, account.plot, *keys),
            *(name for name, holds in tests.items() if holds),
            *(name for name in _ASKED if recall.asks(name)),
            *(name for name in _TOLD if lexicon.has(name, told)),
        }

    def words(self) -> dict[str, str]:
        recall, board, culprit = self.recall, self.recall.board, self.account.culprit
        card = self.card or Card("", "place")
        owner = facts.owner(recall, card) or culprit
        roles = {part.role: person for person, part in self.account.people.items()}
        movers = [s.line.people[0] for s in self.statements if facts.is_moving(s)]
        people = {
            "who": self.person,
            "culprit": culprit,
            "victim": VICTIM,
            "suspected": roles.get("suspected", culprit),
            "owner": owner,
            "mover": movers[-1] if movers else owner,
            "bringer": next((p for s in self.statements for p in s.line.people), owner),
            "holder": card.at,
            "correspondent": culprit if owner == VICTIM else VICTIM,
            "subject": card.about or next(iter(card.between), ""),
            "a": next(iter(card.between), ""),
        }
        return {
            **{slot: board.name(person) for slot, person in people.items() if person in PEOPLE},
            "point": point(board, card.id) if self.card else "",
            "found": board.whereabouts(card.at) if card.at else "",
        }
