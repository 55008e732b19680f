"""The chat model as narrator. Whatever goes wrong, the offline words stand in, with a notice."""

import re
from bisect import bisect_left
from collections.abc import Callable
from contextlib import closing
from dataclasses import dataclass, replace
from typing import Any

from companion.game import AnyRules
from companion.llm import Attempt, Chat, Outcome, TokenCounter, UnfitError, ask_or_fall_back
from companion.recap import checking
from companion.recap.chronicler import Chronicler, Opening, Steps
from companion.recap.document import Block, Recap
from companion.recap.dossier import Dossier
from companion.text.sentences import as_typed

OnText = Callable[[str], object]

MOST_NOTES = 60  # however long the context
SCENE_SENTENCES = 4


@dataclass(frozen=True)
class Scene:
    text: str
    by: str = ""  # the chat model that wrote it, if one did
    notice: str = ""  # why the chat model did not


def narrate_scene(
    chat: Chat, counter: TokenCounter | None, opening: Opening, voice: str, on_text: OnText
) -> Scene:
    """`on_text` gets the unchecked text so far, and "" when a draft is thrown away."""
    told = _narrate(chat, counter, "scene", opening.dossier(), voice, on_text)
    return Scene(" ".join(told.work.split()) or opening.tell(voice), told.by, told.notice)


def narrate_recap(
    chat: Chat,
    counter: TokenCounter | None,
    chronicler: Chronicler,
    rules: AnyRules,
    steps: Steps,
    voice: str,
    on_text: OnText,
) -> Recap:
    """The model writes the narrative. The title, the quotations and the result are the log's."""
    offline, dossier = chronicler.tell(rules, steps, voice), chronicler.dossier(rules, steps)
    outcome = _narrate(chat, counter, "recap", dossier, voice, on_text)
    if not outcome.by:
        return replace(offline, notice=outcome.notice)
    lines = outcome.work.splitlines()
    told = [Block("paragraph", " ".join(line.split())) for line in lines if line.strip()]
    record = Block("heading", "For the record"), Block("paragraph", dossier.result)
    return replace(offline, blocks=(*told, *dossier.appendix, *record), by=outcome.by)


def _narrate(
    chat: Chat,
    counter: TokenCounter | None,
    task: str,
    dossier: Dossier,
    voice: str,
    on_text: OnText,
) -> Outcome[str]:
    def ask(attempt: Attempt) -> str:
        if attempt.complaints:
            on_text("")
        given = {"voice": voice, "fault": "".join(attempt.complaints)}
        pieces = chat.stream(task, _fitted(chat, task, dossier, given), counter, attempt.deadline)
        if fault := checking.fault(text := _draft(pieces, task, dossier, on_text), dossier):
            raise UnfitError(f"The chat model's {task} {fault}, even at the second try.", fault)
        return text

    outcome = ask_or_fall_back(chat, ask, "", f"This {task} was written without it.", tries=2)
    if not outcome.by:
        on_text("")
    return outcome


def _draft(pieces: Any, task: str, dossier: Dossier, on_text: OnText) -> str:
    """A scene is read to its end, though it is cut: only the end shows if it was all thoughts."""
    raw = text = ""
    with closing(pieces):
        for piece in pieces:
            raw += piece
            text = re.sub(r"\*+|^#+ +", "", raw, flags=re.MULTILINE).strip()
            if checking.is_coarse(text, dossier):
                break
            if task == "scene" and len(told := as_typed(text)) > SCENE_SENTENCES:
                text = " ".join(told[:SCENE_SENTENCES])
            on_text(text)
    return text


def _fitted(chat: Chat, task: str, dossier: Dossier, values: dict[str, Any]) -> dict[str, Any]:
    """The prompt's values, with as many of the notes as there is room for."""
    notes = dossier.notes
    ranked = sorted(range(len(notes)), key=lambda n: notes[n].rank)[:MOST_NOTES]
    essential = sum(note.rank == 0 for note in notes)

    def keeping(count: int) -> dict[str, Any]:
        kept = [notes[n] for n in sorted(ranked[:count])]
        return values | {"notes": kept, "result": dossier.result}

    counts = range(len(ranked) + 1)
    too_many = bisect_left(counts, True, key=lambda count: chat.room(task, keeping(count)) < 0)
    return keeping(max(too_many - 1, essential))
