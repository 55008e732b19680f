"""Turns a tagged telling into probes with their right answers.

Besides the board's own cards it asks about cards that are not there, the wrong person, the
reverse direction and the wrong place, which the tags also settle.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from random import Random

from companion.games.crimebox.arbiter.model.probes import ENDINGS, HANDLERS, Probe, Script
from companion.games.crimebox.arbiter.text import FUNCTION_WORDS, plain_words
from companion.games.crimebox.rules.cards import AREAS, PEOPLE, Card
from evaluation.training.tagged import Telling

YES, SILENT, NO = ("yes",), ("silent",), ("no",)
NOT_YES, NOT_NO = ("silent", "no"), ("yes", "silent")
HARD = 2.0  # the weight of a probe that an edit was written for


@dataclass(frozen=True)
class Lesson:
    probe: Probe
    answers: tuple[str, ...]  # any of these is right
    lines: list[int] = field(default_factory=list)  # where the answer stands
    weight: float = 1.0
    ending: str | None = None
    handlers: list[bool] | None = None
    overruled: list[int] = field(default_factory=list)  # lines that a contradiction outweighs


class Teacher:
    def __init__(self, telling: Telling, others: list[Card], random: Random) -> None:
        self.telling, self.others, self.random = telling, others, random
        self.script = Script(telling.board)

    def lessons(self) -> list[Lesson]:
        board = self.telling.board
        own = [lesson for card in board for lesson in self._own(card)]
        invented = [lesson for card in board for lesson in self._invented(card)]
        self.random.shuffle(invented)
        return [*own, *self._whole_story(), *invented[:10]]

    def _judge(self, probe: Probe, yes: str, no: str) -> Lesson:
        against, told = self.telling.where(no), self.telling.where(yes)
        answers = NO if against else YES if told else SILENT
        weight = HARD if probe.about in self.telling.edited or answers != YES else 1.0
        unsure = yes.replace("\\", "") in self.telling.unsure
        return Lesson(probe, answers, against or told, 0.0 if unsure else weight, overruled=told)

    def _own(self, card: Card) -> Iterator[Lesson]:
        if card.kind == "relation" and not card.one_way and self.random.random() < 0.5:
            card = replace(card, between=card.between[::-1])
        for probe in self.script.probes_for(card):
            match probe.topic:
                case "identity":
                    if against := self.telling.where(f"!{card.id}"):
                        yield Lesson(probe, NO, against, HARD)
                    elif self.random.random() < 0.25:
                        yield Lesson(probe, NOT_NO)
                case "evidence":
                    lesson = self._judge(probe, rf"{card.id}([-+@].*)?", f"!{card.id}")
                    touched = [bool(self.telling.where(rf"{card.id}\+{p}")) for p in HANDLERS]
                    yield replace(lesson, handlers=touched)
                case "whereabouts":
                    if card.id not in self.telling.edited and self.random.random() < 0.4:
                        yield self._whereabouts(replace(card, at=self.random.choice(AREAS)))
                    else:
                        yield self._whereabouts(card)
                case "lab":
                    never = f"!{card.id}|{card.on}-{card.of}"
                    yield self._judge(probe, rf"{card.on}\+{card.of}", never)
                case _:
                    yield self._judge(probe, card.id, f"!{card.id}")

    def _whereabouts(self, card: Card) -> Lesson:
        told = {e: self.telling.where(f"{card.id}@{e}") for e in ENDINGS}
        ending = max(ENDINGS, key=lambda e: max(told[e], default=-1))
        answers = SILENT if ending == "unsaid" else YES if ending == card.at else NO
        weight = HARD if card.id in self.telling.edited else 1.0
        return Lesson(self.script.probes_for(card)[1], answers, told[ending], weight, ending)

    def _whole_story(self) -> Iterator[Lesson]:
        if not self.telling.whole:
            return
        for probe in self.script.probes():
            if probe.topic == "culprit":
                told = self.telling.where(f"killer={probe.about}")
                whole_story_edit = bool(self.telling.edited & {"outsider", "undecided"})
                yield Lesson(
                    probe, YES if told else NOT_YES, told, 1.5 if whole_story_edit else 0.6
                )
            elif probe.topic == "motive" and not self._motive_is_known():
                continue
            elif probe.topic in ("motive", "method"):
                yield self._judge(probe, probe.topic, "")
            elif probe.topic == "coherence":
                against = self.telling.where("!coherence")
                yield Lesson(probe, NO if against else YES, against, HARD if against else 0.6)

    def _motive_is_known(self) -> bool:
        """An edit about something else may drop the motive's tag and leave its sense."""
        return bool(self.telling.where("motive")) or "motive" in self.telling.edited

    def _invented(self, card: Card) -> Iterator[Lesson]:
        told = self.telling.where(card.id)
        settled = bool(told) and not self.telling.where(f"!{card.id}")
        if card.kind == "evidence":
            yield from self._traces(card)
        elif card.kind == "report" and settled:
            other = self.random.choice([p for p in PEOPLE if p != card.about])
            yield self._ask(replace(card, about=other), NO, told)
        elif card.kind == "relation" and settled:
            if card.one_way:
                yield self._ask(replace(card, between=card.between[::-1]), NO, told, 1.5)
            pair = list(card.between)
            pair[self.random.randrange(2)] = self.random.choice(sorted({*PEOPLE} - {*pair}))
            yield self._ask(replace(card, between=tuple(pair)), NOT_YES, [])
        if card.kind not in ("identity", "lab") and self.random.random() < 0.45:
            yield from self._absent(card, told if settled else [])

    def _traces(self, evidence: Card) -> Iterator[Lesson]:
        """One person who handled the object, and one who did not."""
        labs = [card for card in self.telling.board.of_kind("lab") if card.on == evidence.id]
        people = [p for p in HANDLERS if p not in {lab.of for lab in labs}]
        self.random.shuffle(people)
        by_answer = {}
        for person in people:
            sample = self.random.choice(("dna", "fingerprints"))
            lab = Card("lab", "lab", on=evidence.id, sample=sample, of=person)
            never = self.telling.where(f"{evidence.id}-{person}")
            told = self.telling.where(rf"{evidence.id}\+{person}")
            answers = NO if never else YES if told else NOT_YES
            by_answer[answers] = self._ask(lab, answers, never or told)
        yield from by_answer.values()

    def _absent(self, card: Card, told: list[int]) -> Iterator[Lesson]:
        """A card from another board, unless its words suggest that this story has it too."""
        other = self.random.choice([c for c in self.others if c.kind == card.kind])
        known = [line.text for line in self.telling.lines] + [c.text for c in self.telling.board]
        if _stems(other.text) & _stems(" ".join(known)):
            return
        if card.kind in ("place", "autopsy") and told:
            yield self._ask(replace(card, text=other.text), NO, told, 0.5)
        else:
            answers = SILENT if card.kind == "evidence" else NOT_YES
            yield self._ask(replace(card, text=other.text), answers, [], 0.7)

    def _ask(
        self, card: Card, answers: tuple[str, ...], lines: list[int], weight: float = 1.0
    ) -> Lesson:
        return Lesson(self.script.probes_for(card)[0], answers, lines, weight)


def _stems(text: str) -> set[str]:
    words = set(plain_words(text)) - FUNCTION_WORDS - {"death", "victim", "victim's", "body"}
    return {word[:5] for word in words if len(word) > 2}
