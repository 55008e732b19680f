"""A story as numbered lines of the words as typed, in parts that fit a prompt."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from companion.games.crimebox.rules.ruling import Span
from companion.games.crimebox.rules.ruling_request import Answered
from companion.llm import estimate
from companion.llm.tasks import quoted
from companion.text.sentences import split

LONGEST = 200  # tokens in a line
QUESTION_LIMIT = 200  # characters, from its end
ASKING = 12  # tokens that go round a question
_OTHER_STOPS = re.compile("[\u3002\uff01\uff1f\u061f\u0964]+")  # Chinese, Arabic, Hindi


@dataclass(frozen=True)
class Line:
    number: int
    span: Span
    text: str
    question: str = ""  # that the line begins to answer

    @property
    def tokens(self) -> int:
        asked = estimate(quoted(self.question)) + ASKING if self.question else 0
        return estimate(f"{self.number}. {quoted(self.text)}\n") + asked

    def touches(self, spans: Iterable[Span]) -> bool:
        return any(start < self.span[1] and self.span[0] < end for start, end in spans)


def numbered(story: str, answered: Iterable[Answered] = ()) -> list[Line]:
    """The sentences. Between them they hold every character but spaces."""
    cuts = {0, len(story), *(sentence.span[0] for sentence in split(story)[1:])}
    cuts |= {stop.end() for stop in _OTHER_STOPS.finditer(story)}
    answers = [(answer.span, answer.question) for answer in answered if answer.span]
    cuts |= {min(start, len(story)) for (start, _), _ in answers}
    spans = [span for pair in pairwise(sorted(cuts)) for span in _short(story, *pair)]
    questions = {
        next((span for span in spans if span[0] >= start), None): question[-QUESTION_LIMIT:]
        for (start, _), question in answers
    }
    return [
        Line(n, span, story[slice(*span)], questions.get(span, ""))
        for n, span in enumerate(spans, 1)
    ]


def _short(story: str, start: int, end: int) -> Iterator[Span]:
    text = story[start:end]
    if estimate(quoted(text)) > LONGEST:
        half = len(text) // 2
        space = text.rfind(" ", half // 2, half)
        middle = start + (space if space > 0 else half)
        yield from _short(story, start, middle)
        yield from _short(story, middle, end)
    elif text.strip():
        yield end - len(text.lstrip()), start + len(text.rstrip())


def parts(lines: Sequence[Line], room: int) -> Iterator[list[Line]]:
    """Runs of lines that cover them all. Each repeats the line before it, for the pronouns."""
    part: list[Line] = []
    used = 0
    for line in lines:
        if part and used + line.tokens > room:
            yield part
            part = part[-1:] if part[-1].tokens + line.tokens <= room else []
            used = sum(kept.tokens for kept in part)
        part.append(line)
        used += line.tokens
    yield part


def around(lines: Sequence[Line], spans: Sequence[Span]) -> list[Line]:
    """The lines that the spans touch, and those on either side."""
    touched = {line.number for line in lines if line.touches(spans)}
    return [line for line in lines if touched & {line.number - 1, line.number, line.number + 1}]
