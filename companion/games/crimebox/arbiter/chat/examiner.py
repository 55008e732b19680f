"""The cross-examiner: puts the arbiter's objections in character, and follows up the answers."""

from dataclasses import dataclass

from companion.game import Json
from companion.games.crimebox.arbiter.chat.lines import Line, around, numbered
from companion.games.crimebox.arbiter.judge import EMPTY, NOT_ENGLISH
from companion.games.crimebox.arbiter.questions import NOTHING
from companion.games.crimebox.rules.cards import SUSPECTS, VICTIM
from companion.games.crimebox.rules.ruling import WHOLE_STORY, Objection, Ruling, Span
from companion.games.crimebox.rules.ruling_request import Answered, RulingRequest
from companion.llm import Chat, ChatError, TokenCounter
from companion.text.sentences import is_english, split
from companion.text.words import stems

STRONGEST = 3
MOST = 5  # with weaker objections that the teller has answered
EXCHANGES = 2  # the latest, on each objection
QUOTE_LIMIT = 400  # characters
LEAST_ROOM = 300  # tokens of story


@dataclass(frozen=True)
class _Brief:
    id: str  # as the model sees it
    about: str
    subject: str
    question: str
    answered: tuple[Answered, ...]


def press(
    chat: Chat, request: RulingRequest, ruling: Ruling, counter: TokenCounter | None = None
) -> tuple[tuple[str, str], ...]:
    objections = [o for o in ruling.objections if o.question not in (EMPTY, NOT_ENGLISH)]
    answered = {earlier.about for earlier in request.answered}
    chosen = [o for n, o in enumerate(objections) if n < STRONGEST or o.about in answered][:MOST]
    if not chosen:
        return ()
    briefs = [_brief(request, n, objection) for n, objection in enumerate(chosen, 1)]
    while (room := chat.room("examiner", _values(request, briefs, []))) < LEAST_ROOM and briefs[1:]:
        briefs.pop()
    lines = _fitting(numbered(request.case.story), [s for o in chosen for s in o.spans], room)
    reply = chat.ask("examiner", _values(request, briefs, lines), counter)
    english = is_english(split(request.case.story))
    questions = tuple(
        (brief.about, " ".join(reply[brief.id].split()))
        for brief in briefs
        if not english or _is_tied(request, brief, reply[brief.id])
    )
    if not questions:
        raise ChatError("The chat model's questions strayed from the cards.", "Use a larger model.")
    return questions


def _brief(request: RulingRequest, n: int, objection: Objection) -> _Brief:
    board, about = request.case.board, objection.about
    answered = tuple(
        Answered(about, _cut(earlier.question), _cut(earlier.answer))
        for earlier in request.answered
        if earlier.about == about
    )
    subject = board.describe(board[about]) if about in board else f"the story's {about}"
    question = objection.question.removeprefix(NOTHING)
    return _Brief(f"q{n}", about, _cut(subject), question, answered[-EXCHANGES:])


def _cut(text: str) -> str:
    return text if len(text) <= QUOTE_LIMIT else text[:QUOTE_LIMIT] + "\u2026"


def _values(request: RulingRequest, briefs: list[_Brief], lines: list[Line]) -> Json:
    board = request.case.board
    return {
        "victim": board[VICTIM].name,
        "suspects": [board[suspect].name for suspect in SUSPECTS],
        "lines": lines,
        "objections": briefs,
        "ids": [brief.id for brief in briefs],
    }


def _fitting(lines: list[Line], spans: list[Span], room: int) -> list[Line]:
    """As much of the story as fits, beginning with the words objected to."""
    kept = []
    for line in dict.fromkeys([*around(lines, spans), *lines]):
        if (room := room - line.tokens) >= 0:
            kept.append(line)
    return sorted(kept, key=lambda line: line.number)


def _is_tied(request: RulingRequest, brief: _Brief, question: str) -> bool:
    """Whether it asks something, in a word of the card or of the teller's answers.

    A topic has no words of its own, so there any word of the objection or the story will do.
    """
    words = [brief.subject, *(earlier.answer for earlier in brief.answered)]
    if brief.about in WHOLE_STORY:
        words += [brief.question, request.case.story]
    return "?" in question and bool(stems(question) & stems(" ".join(words)))
