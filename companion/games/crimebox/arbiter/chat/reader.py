"""The `chat` reader: asks the model about every point, and again about those in dispute."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace

from companion.game import Json
from companion.games.crimebox.arbiter.chat import points, trust
from companion.games.crimebox.arbiter.chat.lines import Line, around, numbered, parts
from companion.games.crimebox.arbiter.chat.points import Answer, Point
from companion.games.crimebox.rules.ruling import WHOLE_STORY, Span
from companion.games.crimebox.rules.ruling_request import RulingRequest
from companion.llm import Chat, TokenCounter

Answers = dict[Point, Answer]

MOST_CARDS = 25  # in one request, besides the people: a full board
LEAST_ROOM = 600  # tokens of story in one request
AT_ONCE = 6  # points in a second look
MOST_OUTSIDERS = 5


class ChatReader:
    """One reading of one story, under one deadline."""

    def __init__(
        self, chat: Chat, request: RulingRequest, counter: TokenCounter | None = None
    ) -> None:
        self._chat, self._request, self._counter = chat, request, counter
        self._deadline = chat.deadline()
        self._lines = numbered(request.case.story, request.answered)
        self._sheets = self._fitting_sheets()

    def first_look(self) -> Answers:
        heard = [
            pair
            for sheet in self._sheets
            for pair in self._ask("reading", sheet, sheet, self._lines)
        ]
        return _merged(heard)

    def second_look(self, first: Answers, topics: Mapping[str, Collection[Span]]) -> Answers:
        """`topics` holds, by card or topic, any words on it that `first` may not have cited."""
        heard: list[tuple[Point, Answer]] = []
        due = [point for point in first if point.about in topics]
        due.sort(key=lambda point: not point.suspect)  # the three suspects are weighed together
        for sheet in self._sheets:
            here = [point for point in due if point in sheet]
            for start in range(0, len(here), AT_ONCE):
                asked = here[start : start + AT_ONCE]
                lines = self._lines
                if sum(line.tokens for line in lines) > self._room("second-look", sheet, asked):
                    lines = self._excerpt(asked, first, topics)
                heard += self._ask("second-look", sheet, asked, lines)
        return _merged(heard)

    def _excerpt(
        self, asked: list[Point], first: Answers, topics: Mapping[str, Collection[Span]]
    ) -> list[Line]:
        """What bears on these points in a long story. To find what was not found, all of it."""
        found = {point.about for point in asked if first[point].context}
        if found != {point.about for point in asked}:
            return self._lines
        spans = [span for p in asked for span in (*first[p].context, *topics[p.about])]
        return around(self._lines, spans)

    def _fitting_sheets(self) -> list[list[Point]]:
        """The points of each request. One sheet holds them all, unless the board is too large."""
        case = self._request.case
        cards = [card for card in case.board if card.kind != "identity"]
        people = points.people(case.board)
        whole = [] if self._request.partial else points.whole_story(case.board)
        count = max(-(-len(cards) // MOST_CARDS), 1)
        while True:
            sheets = [[*people, *points.cards(case, cards[n::count]), *whole] for n in range(count)]
            if count >= len(cards) or all(
                self._room("reading", s, s) >= LEAST_ROOM for s in sheets
            ):
                return sheets
            count = min(count * 2, len(cards))

    def _room(self, task: str, sheet: list[Point], asked: list[Point]) -> int:
        return self._chat.room(task, self._values(sheet, asked, []))

    def _values(self, sheet: list[Point], asked: list[Point], lines: list[Line]) -> Json:
        spans, shown = dict(self._request.pointed), lines or self._lines[::-1]
        pointed = {
            point.id: [line.number for line in shown if line.touches([spans[point.about]])][:5]
            for point in asked
            if point.about in spans
        }
        return {
            "points": sheet,
            "ids": [point.id for point in asked],
            "lines": lines,
            "numbers": [line.number for line in lines],
            "whole": len(lines) == len(self._lines),
            "pointed": pointed,
            "outsiders": self._request.outsiders[-MOST_OUTSIDERS:],
            "roots": [*_roots(sheet), "none"],
        }

    def _ask(
        self, task: str, sheet: list[Point], asked: list[Point], lines: list[Line]
    ) -> Iterator[tuple[Point, Answer]]:
        for part in parts(lines, self._room(task, sheet, asked)):
            values = self._values(sheet, asked, part)
            reply = self._chat.ask(task, values, self._counter, self._deadline)
            answers = {point: self._answer(reply[point.id]) for point in asked}
            trust.check_decoys(answers)
            for point in asked:
                if point.about == "motive":
                    answers[point] = replace(
                        answers[point], root=_roots(sheet).get(reply["root"], "")
                    )
            yield from ((point, answer) for point, answer in answers.items() if point.about)

    def _answer(self, said: Json) -> Answer:
        cited = dict.fromkeys(said["sentences"] if said["status"] != "untold" else ())
        spans = tuple(self._lines[number - 1].span for number in cited)
        return Answer(said["status"], spans, said.get("instead", ""), spans)


def _roots(sheet: list[Point]) -> dict[str, str]:
    """The cards, by the ids that the model sees."""
    return {point.id: point.about for point in sheet if point.about not in WHOLE_STORY}


def _merged(heard: Sequence[tuple[Point, Answer]]) -> Answers:
    """One answer for each point from those on the story's parts. A denial outranks a telling,
    except that a suspect who is cleared in one part can still be unmasked in another."""
    merged = {}
    for point in dict.fromkeys(point for point, _ in heard):
        answers = [answer for other, answer in heard if other == point]
        order = ["untold", "named", "told", "denied"]
        if point.about in ("culprit", "motive", "method"):
            order = ["untold", "named", "denied", "told"]
        best = max(answers, key=lambda a: (bool(a.spans), order.index(a.status), bool(a.root)))
        merged[point] = replace(best, context=tuple(s for a in answers for s in a.spans))
    return merged
