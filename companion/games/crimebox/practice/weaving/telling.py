"""How a story hangs together: its clauses, the cards in them, and its reasons and results."""

from collections.abc import Iterator, Sequence

from companion.games.crimebox.arbiter.cast import Cast
from companion.games.crimebox.practice.weaving import cues, passages
from companion.games.crimebox.practice.weaving.clauses import Clause, clauses
from companion.games.crimebox.rules.cards import Card
from companion.games.crimebox.rules.ruling import Ruling, Span
from companion.games.crimebox.rules.ruling_request import RulingRequest
from companion.games.crimebox.rules.weave import SO_WHAT, clues

_CAUSAL = ("reason", "result", "purpose")
_LOOSE = ("stop", "aside")
_REACH = 3  # clauses on either side of a card's own that may belong with it
_ASIDE_WORDS = 9  # a sentence this short, with no card in it, is a remark on the one before


class Telling:
    """Clauses go by their numbers."""

    def __init__(self, request: RulingRequest, ruling: Ruling) -> None:
        self.board, self.ruling = request.case.board, ruling
        cast = Cast(self.board, request.outsiders)
        sentences = cast.read(request.case.story)
        self.clauses = clauses(sentences, cast.mentions(sentences))
        self.anchors = passages.anchors(self.board, clues(self.board), self.clauses, ruling)
        self.tells = passages.tellers(self.anchors, len(self.clauses))
        self.printed = {s for card in self.board for s in passages.card_stems(card)}
        self.answers = self._answered(request)
        self.killing = self._killing_clauses()
        self.motive = self._claimed("motive")
        self.ties = list(self._causal_ties())

    def _answered(self, request: RulingRequest) -> dict[str, list[int]]:
        """The clauses of each card's answers. Words that answered for another card are used up."""
        answers: dict[str, list[int]] = {}
        said: set[frozenset[str]] = set()
        for answer in request.answered:
            numbers = passages.touched(self.clauses, [answer.span] if answer.span else [])
            gist = frozenset(s for n in numbers for s in self.clauses[n].stems)
            if answer.question == SO_WHAT and gist not in said:
                answers[answer.about] = numbers
            said.add(gist)
        return answers

    def _claimed(self, kind: str) -> set[int]:
        spans = [span for c in self.ruling.claims if c.kind == kind for span in c.spans[:1]]
        return set(passages.touched(self.clauses, spans))

    def _killing_clauses(self) -> set[int]:
        autopsies = {n for card in self.board.of_kind("autopsy") for n in self.anchors[card.id]}
        return {
            n
            for n, clause in enumerate(self.clauses)
            if _tells_a_killing(clause) or (n in autopsies and clause.deeds and clause.people)
        }

    def _causal_ties(self) -> Iterator[tuple[list[int], list[int]]]:
        """The clauses on either side of each "because" or "so", with the cause first."""
        for n, clause in enumerate(self.clauses):
            if clause.joint not in _CAUSAL:
                continue
            before, after = self._leading_to(n), self._going_on(n)
            opens = n == 0 or self.clauses[n - 1].sentence != clause.sentence
            if opens and clause.joint != "result" and self._follows(after[-1] + 1):
                before = self._going_on(after[-1] + 1)
            elif opens and clause.joint != "result" and len(after) > 1:
                before, after = after[1:], after[:1]
            cause, effect = (after, before) if clause.joint == "reason" else (before, after)
            if all(map(self._has_substance, (cause, effect))) and not self._is_hollow(
                cause, effect
            ):
                yield cause, effect

    def _is_hollow(self, cause: Sequence[int], effect: Sequence[int]) -> bool:
        """A "so" between two standing facts, as in "He cannot drive, so Alma is his sister"."""
        both = [*cause, *effect]
        stated = [n for n in effect if self.tells[n]]
        is_trace = any(
            self.board[c].kind in ("observation", "lab") for n in stated for c in self.tells[n]
        )
        if not stated or is_trace or self.killing & {*both} or cues.STAKES.search(self.text(both)):
            return False
        return all(
            cues.STATE.search(self.clauses[n].text) and not self.clauses[n].deeds for n in stated
        )

    def _follows(self, n: int) -> bool:
        """Whether there is a clause `n`, in the same breath as the one before."""
        story = self.clauses
        same = 0 < n < len(story) and story[n].sentence == story[n - 1].sentence
        return same and story[n].joint not in _LOOSE

    def _leading_to(self, n: int) -> list[int]:
        """What a joint looks back on: up to the nearest card, or two joined by "and"."""
        run = [n - 1] if n else []
        while run and len(run) < _REACH and self._follows(run[0]):
            is_list = self.clauses[run[0]].joint == "comma" or len(run) > 1
            if is_list and any(self.tells[m] for m in run):
                break
            run.insert(0, run[0] - 1)
        return run

    def _going_on(self, n: int) -> list[int]:
        run = [n]
        while len(run) < _REACH and self._follows(following := run[-1] + 1):
            clause = self.clauses[following]
            is_next_fact = self.tells[following] and clause.joint in ("comma", "and")
            if clause.joint in _CAUSAL or any(self.tells[m] for m in run):
                break
            if is_next_fact and self._has_substance(run) and self.clauses[n].joint == "reason":
                break
            run.append(following)
        return run

    def _has_substance(self, numbers: Sequence[int]) -> bool:
        """Not "so there", and not a shrug."""
        run = [self.clauses[n] for n in numbers]
        if any(cues.DISMISSAL.search(clause.text) for clause in run):
            return False
        if any(self.tells[n] or n in self.killing for n in numbers):
            return True
        meaning = {s for clause in run for s in clause.stems}
        return len(meaning) > 1 or any(clause.deeds for clause in run)

    def around(self, n: int, card: Card) -> list[int]:
        """A card's clause, with the neighbours that are not busy stating some other card."""

        def belongs(m: int, joint: str) -> bool:
            acts = bool(self.deeds([m], card)) or joint in ("time", "relative", *_CAUSAL)
            return acts or not self.tells[m] - {card.id, card.on}

        run = [n]
        while n - run[0] < _REACH and self._follows(first := run[0]):
            if not belongs(first - 1, self.clauses[first].joint):
                break
            run.insert(0, first - 1)
        while run[-1] - n < _REACH and self._follows(following := run[-1] + 1):
            if not belongs(following, self.clauses[following].joint):
                break
            run.append(following)
        return run

    def is_dismissed(self, n: int) -> bool:
        """By its own clause, or by a remark that follows before the next card."""
        story, last = self.clauses, n
        while last + 1 < len(story) and not self.tells[last + 1] and last - n < _REACH:
            sentence = story[last + 1].sentence
            length = sum(len(c.words) for c in story if c.sentence == sentence)
            if sentence != story[n].sentence and length > _ASIDE_WORDS:
                break
            last += 1
        return any(cues.DISMISSAL.search(clause.text) for clause in story[n : last + 1])

    def deeds(self, numbers: Sequence[int], card: Card) -> set[str]:
        """What is done there, beyond what the cards themselves say."""
        told = {c for n in numbers for c in self.tells[n]} | {card.id}
        states = (self.board[c] for c in told if self.board[c].kind != "autopsy")
        printed = {s for other in states for s in passages.card_stems(other)}
        return {deed for n in numbers for deed in self.clauses[n].deeds} - printed

    def newcomers(self, card: Card, numbers: Sequence[int]) -> set[str]:
        """Who comes into it, beyond those that the cards told here name anyway."""
        return {
            person
            for n in numbers
            for person in self.clauses[n].people
            if not any(
                person in passages.own_people(self.board, self.board[told])
                for told in (card.id, *self.tells[n])
            )
        }

    def people(self, numbers: Sequence[int]) -> set[str]:
        return {person for n in numbers for person in self.clauses[n].people}

    def text(self, numbers: Sequence[int]) -> str:
        return " ".join(self.clauses[n].text for n in numbers)

    def span(self, numbers: Sequence[int]) -> Span:
        return (
            (self.clauses[numbers[0]].span[0], self.clauses[numbers[-1]].span[1])
            if numbers
            else (0, 0)
        )


def _tells_a_killing(clause: Clause) -> bool:
    """Not "so that he would think he did it"."""
    killing = cues.KILLING.search(clause.text)
    return killing is not None and not cues.SUPPOSING.search(clause.text[: killing.start()])
