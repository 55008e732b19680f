"""The chat model rewords a draft, and the arbiter checks it. In any doubt the draft stands."""

import re
from dataclasses import dataclass, replace
from random import Random
from typing import Any, Literal, TypeVar, cast

from companion.game import Json
from companion.games.crimebox.arbiter.arbiter import Arbiter
from companion.games.crimebox.computer import juror
from companion.games.crimebox.computer.listening import retells
from companion.games.crimebox.computer.storyteller import Solution
from companion.games.crimebox.rules import trial
from companion.games.crimebox.rules.actions import (
    Add,
    Ask,
    Contribute,
    Deliberate,
    Object,
    Reply,
    Submit,
    Tell,
    Vote,
)
from companion.games.crimebox.rules.cards import STORY_LIMIT, SUSPECTS, VICTIM, Board, Case
from companion.games.crimebox.rules.court import REMARK_LIMIT
from companion.games.crimebox.rules.ruling import Ruling
from companion.games.crimebox.rules.ruling_request import RulingRequest
from companion.games.crimebox.rules.speech import BREAK, QUESTION_LIMIT
from companion.games.crimebox.rules.view import CaseView
from companion.games.crimebox.talk.mentions import is_told
from companion.llm import Attempt, Chat, Outcome, TokenCounter, UnfitError, ask_or_fall_back
from companion.text.english import COARSE
from companion.text.words import is_negated, stems

Move = TypeVar("Move")
Kind = Literal["story", "indictment", "part", "pleading", "question", "answer", "remark", "reason"]

TRIES = 2  # at an example solution; a computer player's words get one
MOST_QUOTED, QUOTE_LIMIT = 3, 250  # objections or remarks in a prompt, and characters of each

_FIELDS: dict[type, str] = {
    Tell: "story", Submit: "story", Object: "question", Ask: "question", Vote: "reason",
    Contribute: "text", Add: "text", Reply: "text", Deliberate: "text",
}  # fmt: skip
_QUOTED = re.compile(r"\u201c([^\u201d]+)\u201d")
_VERDICT = re.compile(r"\b(?:(guilt|convict)|innocen|acquit)")


@dataclass(frozen=True)
class _Job:
    kind: Kind
    ruling_request: RulingRequest  # the board, and the speech that the words will be added to
    limit: int = STORY_LIMIT
    heard: tuple[str, ...] = ()  # what the words respond to
    about: str = ""  # the card or topic of a question
    guilty: bool | None = None  # a juror's verdict


class Ghostwriter:
    def __init__(self, arbiter: Arbiter, counter: TokenCounter | None) -> None:
        self._arbiter, self._counter = arbiter, counter

    def solution(self, board: Board, solution: Solution) -> Outcome[str]:
        if (chat := self._arbiter.chat) is None:
            return Outcome(solution.story)
        if solution.flaw:
            return Outcome(solution.story, notice="A planted flaw is left in its own words.")
        job, culprit = _Job("story", RulingRequest(Case(board))), board.name(solution.culprit)
        given = {"cards": list(map(board.describe, board)), "culprit": culprit}

        def ask(attempt: Attempt) -> str:
            told = {**given, "objections": _shortened(attempt.complaints)}
            text = self._write(chat, job, solution.story, attempt.deadline, told)
            if fault := _fault(job, solution.story, text):
                raise UnfitError(f"The chat model's story {fault}.", f"It {fault}.")
            ruling = self._ruling(job, text)
            objections = [objection.question for objection in ruling.objections]
            if ruling.culprit != solution.culprit:
                objections.insert(0, f"The killer must be {culprit}.")
            if objections:
                raise UnfitError("The chat model's story did not satisfy the arbiter.", *objections)
            return text

        then = "This story was written without it."
        return ask_or_fall_back(chat, ask, solution.story, then, TRIES)

    def action(self, view: object, seat: int, action: Move) -> Move:
        """`view` is this seat's own."""
        chat, field = self._arbiter.chat, _FIELDS.get(type(action))
        if chat is None or field is None or not (draft := vars(action)[field]).strip():
            return action
        if (job := _job(view, seat, action)) is None:
            return action

        def ask(attempt: Attempt) -> Move:
            text = self._write(chat, job, draft, attempt.deadline, {"cards": [], "objections": []})
            if not self._says_the_same(chat, job, draft, text, attempt.deadline):
                raise UnfitError("The chat model's words strayed from the draft.")
            return cast(Move, replace(cast(Any, action), **{field: text}))

        return ask_or_fall_back(chat, ask, action).work

    def _says_the_same(self, chat: Chat, job: _Job, draft: str, text: str, deadline: float) -> bool:
        if _fault(job, draft, text) or not _keeps_the_point(job, draft, text):
            return False
        if job.guilty is None:
            return job.kind == "question" or self._is_ruled_alike(job, draft, text)
        request = job.ruling_request
        values = {"accused": request.case.board.name(request.accused), "text": text}
        supports: str = chat.ask("ghost-leaning", values, self._counter, deadline)["supports"]
        return supports == ("guilty" if job.guilty else "not guilty")

    def _write(self, chat: Chat, job: _Job, draft: str, deadline: float, more: Json) -> str:
        board = job.ruling_request.case.board
        values = {
            "victim": board[VICTIM].name,
            "suspects": [board[suspect].name for suspect in SUSPECTS],
            "kind": job.kind,
            "guilty": job.guilty,
            "heard": _shortened(job.heard),
            "draft": draft.split(BREAK),
            "words": round(len(draft.split()) + 10, -1),
            **more,
        }
        if job.kind in ("story", "indictment"):
            paragraphs = chat.ask("ghost-story", values, self._counter, deadline)["paragraphs"]
        else:
            paragraphs = [chat.ask("ghost-line", values, self._counter, deadline)["text"]]
        return BREAK.join(" ".join(text.split()) for text in paragraphs if text.strip())

    def _ruling(self, job: _Job, text: str) -> Ruling:
        """By the offline reader, so that the model does not mark its own work."""
        case = replace(
            job.ruling_request.case, story=BREAK.join([job.ruling_request.case.story, text]).strip()
        )
        return self._arbiter.glance(replace(job.ruling_request, case=case))

    def _is_ruled_alike(self, job: _Job, draft: str, text: str) -> bool:
        """Any objection to a story may be a planted slip, so none may go. The defence has none."""
        if job.ruling_request.case.story:  # what was said before could hide a new contradiction
            alone = replace(
                job, ruling_request=RulingRequest(Case(job.ruling_request.case.board), partial=True)
            )
            if not self._is_ruled_alike(alone, draft, text):
                return False
        before, after = self._ruling(job, draft), self._ruling(job, text)
        if job.ruling_request.partial:
            return _flaws(after) <= _flaws(before)
        return _flaws(after) == _flaws(before) and after.culprit == before.culprit


def _job(view: object, seat: int, action: object) -> _Job | None:
    if isinstance(view, trial.View):
        return _in_court(view.board, view.court, seat, action) if view.court else None
    if not isinstance(view, CaseView):
        return None
    board, hearing, begun = view.board, view.hearing, view.speech.text
    match action:
        case Tell() | Submit() | Contribute():
            return _Job("part" if begun else "story", RulingRequest(Case(board, begun)))
        case Object(about):
            return _Job("question", RulingRequest(Case(board)), QUESTION_LIMIT, about=about)
        case Add(n) if hearing:
            asked = hearing.challenges[n].pressed or hearing.challenges[n].objection.question
            return _Job("answer", RulingRequest(Case(board, hearing.story)), heard=(asked,))
    return None


def _in_court(board: Board, court: trial.CourtView, seat: int, action: object) -> _Job | None:
    charge = RulingRequest(Case(board), accused=court.accused)
    if court.sides[seat] == "defence":
        speech = RulingRequest(Case(board, court.pleading.speech.text), partial=True)
    else:
        speech = replace(charge, case=Case(board, court.indictment.speech.text))
    match action:
        case Tell() | Contribute() if speech.partial:
            return _Job("pleading", speech)
        case Tell() | Contribute():
            return _Job("part" if speech.case.story else "indictment", speech)
        case Ask(about):
            return _Job("question", charge, QUESTION_LIMIT, about=about)
        case Reply(n):
            return _Job("answer", speech, REMARK_LIMIT, heard=(court.exchanges[n].question,))
        case Vote(guilty):  # a reason is made public, so it is written without the jury's talk
            return _Job("reason", charge, REMARK_LIMIT, guilty=guilty)
        case Deliberate():
            vote = juror.choose(board, court, seat, [Vote(guilty=True)], Random(0))
            talk = tuple(part.text for part in court.deliberation[-MOST_QUOTED:])
            if isinstance(vote, Vote):
                return _Job("remark", charge, REMARK_LIMIT, heard=talk, guilty=vote.guilty)
    return None


def _fault(job: _Job, draft: str, text: str) -> str:
    """What is wrong with any words at all, to follow "The chat model's story"."""
    room = STORY_LIMIT - len(job.ruling_request.case.story) - len(BREAK)
    if len(text) > min(job.limit, room, 2 * len(draft) + 200):
        return "was too long"
    if COARSE.search(text):
        return "was not fit for a family table"
    return "had no words of its own" if text.split() in ([], draft.split()) else ""


def _keeps_the_point(job: _Job, draft: str, text: str) -> bool:
    if job.kind in ("story", "indictment"):
        return retells(text, draft)
    board, words = job.ruling_request.case.board, stems(text)
    spoken_of = [c for c in board if c.kind != "identity" and is_told(board, c.id, draft)]
    raised = [c.id for c in spoken_of if job.kind != "question" or c.id == job.about]
    if not words & stems(draft) or not all(is_told(board, card, text) for card in raised):
        return False
    if job.kind == "pleading":
        return False in _verdicts(text)
    if job.guilty is not None:
        quotes = _QUOTED.findall(draft)  # the words that moved a juror are not the juror's own
        own = _QUOTED.sub("", text)
        return all(quote in text for quote in quotes) and _verdicts(own) <= {job.guilty}
    return job.kind != "question" or "?" in text


def _verdicts(text: str) -> set[bool]:
    """Those that are spoken for in so many words. True is guilty."""
    return {
        bool(said[1]) != is_negated(clause[: said.start()])
        for clause in re.split(r"[.,;:!?]|\b(?:and|but|so)\b", text.lower())
        for said in _VERDICT.finditer(clause)
    }


def _flaws(ruling: Ruling) -> set[tuple[str, bool, str]]:
    statuses: dict[str, str] = {card: found.status for card, found in ruling.cards.items()}
    return {(o.about, o.sure, statuses.get(o.about, "")) for o in ruling.objections}


def _shortened(quotes: list[str] | tuple[str, ...]) -> list[str]:
    return [quote[:QUOTE_LIMIT] for quote in quotes[:MOST_QUOTED]]
