"""Turns a tagged telling into probes with their right answers.

Besides the board's own cards it asks about cards that are not there, the wrong person, the
reverse direction and the wrong place, which the tags also settle.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from random import Random

from companion.games.crimebox.arbiter.model.probes import (
    ASKED_TWICE,
    ENDINGS,
    HANDLERS,
    Probe,
    Script,
)
from companion.games.crimebox.rules.cards import AREAS, PEOPLE, VICTIM, Card
from companion.text.sentences import FUNCTION_WORDS, plain_words
from evaluation.training.tagged import Telling

YES, SILENT, NO = ("yes",), ("silent",), ("no",)
NOT_YES, NOT_NO = ("silent", "no"), ("yes", "silent")
HARD = 2.0  # the weight of a probe that an edit was written for
ROUTINE_SHARE = 0.45  # of the other probes, since every token costs time
INVENTED = 3


@dataclass(frozen=True)
class Lesson:
    probe: Probe
    answers: tuple[str, ...]  # any of these is right
    lines: list[int] = field(default_factory=list)  # where the answer stands
    weight: float = 1.0
    ending: str | None = None
    handlers: list[bool] | None = None
    overruled: list[int] = field(default_factory=list)  # lines that a contradiction outweighs
    traits: dict[str, tuple[bool, float]] = field(default_factory=dict)  # each with its weight


class Teacher:
    def __init__(self, telling: Telling, others: list[Card], random: Random) -> None:
        self.telling, self.others, self.random = telling, others, random
        self.script = Script(telling.board)

    def lessons(self) -> list[Lesson]:
        board = self.telling.board
        own = [self._with_root(lesson) for card in board for lesson in self._own(card)]
        invented = [lesson for card in board for lesson in self._invented(card)]
        self.random.shuffle(invented)
        chosen = [n for n in own if _is_hard(n) or self.random.random() < ROUTINE_SHARE]
        paired = [lesson for first in chosen for lesson in (first, *self._against(first))]
        return [*paired, *self._whole_story(), *invented[:INVENTED]]

    def _against(self, first: Lesson) -> Iterator[Lesson]:
        about = first.probe.about
        edited, against = about in self.telling.edited, self.telling.where(f"!{about}")
        if first.probe.topic in ASKED_TWICE and (against or edited or self.random.random() < 0.6):
            probe = replace(first.probe, topic="against")
            yield Lesson(probe, NO if against else NOT_NO, against, HARD if edited else 1.0)

    def _judge(self, probe: Probe, yes: str, no: str) -> Lesson:
        against, told = self.telling.where(no), self.telling.where(yes)
        near = self.telling.where(rf"\?{probe.about or probe.topic}")
        answers = NO if against else YES if told else SILENT
        weight = HARD if probe.about in self.telling.edited or answers != YES else 1.0
        if yes.replace("\\", "") in self.telling.unsure:
            weight = 0.0
        traits = {}
        if answers != SILENT:
            traits["broached"] = (True, 0.1)
        elif self.telling.detailed and probe.topic != "lab":
            traits["broached"] = (bool(near), 0.5)
        lines = against or told or near
        return Lesson(probe, answers, lines, weight, overruled=told, traits=traits)

    def _with_root(self, lesson: Lesson) -> Lesson:
        """Whether the motive grows out of the card. Tags may leave out a second root."""
        telling, probe = self.telling, lesson.probe
        if not telling.detailed or probe.topic in ("whereabouts", "lab") or telling.unsure:
            return lesson
        rooted = telling.where("motive(=(?!none).*)?")
        if telling.where(f"motive={probe.about}"):
            root = (True, 1.5 if lesson.answers in (YES, NOT_NO) else 0.0)
        elif rooted:
            root = (False, 0.0 if set(rooted) & set(lesson.lines) else 0.15)
        elif "motive" in telling.edited:
            root = (False, 1.0 if probe.topic in ("report", "relation") else 0.4)
        else:
            return lesson
        return replace(lesson, traits={**lesson.traits, "root": root})

    def _own(self, card: Card) -> Iterator[Lesson]:
        if card.kind == "relation" and not card.one_way and self.random.random() < 0.5:
            card = replace(card, between=card.between[::-1])
        for probe in self.script.probes_for(card):
            match probe.topic:
                case "identity":
                    if against := self.telling.where(f"!{card.id}"):
                        yield Lesson(probe, NO, against, HARD)
                    elif self.telling.where(f"motive={card.id}") or self.random.random() < 0.25:
                        yield Lesson(probe, NOT_NO)
                case "evidence":
                    yield self._object(probe)
                case "whereabouts":
                    if card.id not in self.telling.edited and self.random.random() < 0.4:
                        yield self._whereabouts(replace(card, at=self.random.choice(AREAS)))
                    else:
                        yield self._whereabouts(card)
                case "against":  # added later, beside whichever probes are chosen
                    continue
                case "lab":
                    never = f"!{card.id}|{card.on}-{card.of}"
                    yield self._judge(probe, rf"{card.on}\+{card.of}", never)
                case _:
                    yield self._judge(probe, card.id, f"!{card.id}")

    def _object(self, probe: Probe) -> Lesson:
        where, thing = self.telling.where, probe.about
        lesson = self._judge(probe, rf"~?{thing}([-+@].*)?", f"!{thing}")
        traits = dict(lesson.traits)
        if self.telling.detailed and lesson.answers == YES:
            idle = bool(where(f"~{thing}")) and not where(rf"{thing}(\+.*)?")
            traits["idle"] = (idle, HARD if thing in self.telling.edited else 1.0)
        touched = [bool(where(rf"{thing}\+{person}")) for person in HANDLERS]
        known = any(touched) or not self.telling.detailed
        return replace(lesson, handlers=touched if known else None, traits=traits)

    def _whereabouts(self, card: Card) -> Lesson:
        told = {e: self.telling.where(f"{card.id}@{e}") for e in ENDINGS}
        ending = max(ENDINGS, key=lambda e: max(told[e], default=-1))
        answers = SILENT if ending == "unsaid" else YES if ending == card.at else NO
        weight = HARD if card.id in self.telling.edited else 1.0
        return Lesson(self.script.probes_for(card)[1], answers, told[ending], weight, ending)

    def _whole_story(self) -> Iterator[Lesson]:
        telling = self.telling
        if not telling.whole:
            return
        for probe in self.script.probes():
            if probe.topic == "culprit":
                told = telling.where(f"killer={probe.about}")
                if telling.edited & {"outsider", "undecided", "culprit"}:
                    yield Lesson(probe, YES if told else NOT_YES, told, 1.5)
                elif self.random.random() < (0.7 if told else 0.35):
                    yield Lesson(probe, YES if told else NOT_YES, told)
            elif probe.topic == "motive":
                yield from self._motive(probe)
            elif probe.topic == "method":
                lesson = self._judge(probe, "method", "")
                if _is_hard(lesson) or self.random.random() < ROUTINE_SHARE:
                    yield lesson
            elif probe.topic == "coherence":
                yield from self._coherence(probe)

    def _motive(self, probe: Probe) -> Iterator[Lesson]:
        """Yes for a motive with a root, and no for one without."""
        telling = self.telling
        told, rootless = telling.where("motive(=(?!none).*)?"), telling.where("motive=none")
        weight = HARD if "motive" in telling.edited else 1.0
        if telling.unsure:
            return
        if told:
            yield Lesson(probe, YES if telling.detailed else ("yes", "no"), told, weight)
        elif "motive" in telling.edited:  # another edit may drop the tag and leave the sense
            yield Lesson(probe, NO if rootless else SILENT, rootless, weight)

    def _coherence(self, probe: Probe) -> Iterator[Lesson]:
        """To tell a card and go against it is self-contradiction too."""
        where = self.telling.where
        broken = [c for c in self.telling.board if where(f"!{c.id}") and where(c.id)]
        clashes = [i for c in broken if c.kind in ASKED_TWICE for i in where(f"!{c.id}")]
        if impossible := where("!coherence"):
            yield Lesson(probe, NO, impossible, 1.5 * HARD)
        elif clashes and self.telling.detailed and self.random.random() < 0.4:
            yield Lesson(probe, NO, clashes)
        elif not broken:
            yield Lesson(probe, YES, [], HARD if self.telling.detailed else 0.6)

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
        """One person who handled the object, and one who did not, if its handlers are tagged."""
        if self.telling.detailed and not self.telling.where(rf"{evidence.id}\+.*"):
            return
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
            likely = person == VICTIM or self.telling.where(f"killer={person}")
            if answers != NOT_YES or not likely or self.random.random() < 0.3:
                by_answer[answers] = self._ask(lab, answers, never or told, 0.7)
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
            lesson = self._ask(replace(card, text=other.text), answers, [], 0.7)
            yield replace(lesson, traits={"broached": (False, 0.5)})

    def _ask(
        self, card: Card, answers: tuple[str, ...], lines: list[int], weight: float = 1.0
    ) -> Lesson:
        return Lesson(self.script.probes_for(card)[0], answers, lines, weight)


def _is_hard(lesson: Lesson) -> bool:
    return lesson.weight > 1 or lesson.traits.get("root", (False, 0.0))[1] >= 1


def _stems(text: str) -> set[str]:
    words = set(plain_words(text)) - FUNCTION_WORDS - {"death", "victim", "victim's", "body"}
    return {word[:5] for word in words if len(word) > 2}
