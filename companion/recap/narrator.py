"""The chat model as narrator. Whatever goes wrong, the offline words stand in, with a notice."""

import re
from bisect import bisect_left
from collections.abc import Callable
from contextlib import closing
from dataclasses import dataclass, replace
from typing import Any

from companion.game import AnyRules
from companion.llm import Chat, ChatError, TokenCounter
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
    offline = opening.tell(voice)
    try:
        text = _narrate(chat, counter, "scene", opening.dossier(), voice, on_text)
    except ChatError as error:
        return Scene(offline, notice=f"{error} This scene was written without it.")
    return Scene(" ".join(text.split()), by=chat.settings.model)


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
    try:
        text = _narrate(chat, counter, "recap", dossier, voice, on_text)
    except ChatError as error:
        return replace(offline, notice=f"{error} This recap was written without it.")
    told = [
        Block("paragraph", " ".join(line.split())) for line in text.splitlines() if line.strip()
    ]
    record = Block("heading", "For the record"), Block("paragraph", dossier.result)
    return replace(offline, blocks=(*told, *dossier.appendix, *record), by=chat.settings.model)


def _narrate(
    chat: Chat,
    counter: TokenCounter | None,
    task: str,
    dossier: Dossier,
    voice: str,
    on_text: OnText,
) -> str:
    deadline, fault = chat.deadline(), ""
    for _ in range(2):
        values = _fitted(chat, task, dossier, {"voice": voice, "fault": fault})
        try:
            text = _draft(chat.stream(task, values, counter, deadline), task, dossier, on_text)
        except ChatError:
            on_text("")
            raise
        if not (fault := checking.fault(text, dossier)):
            return text
        on_text("")
    raise ChatError(f"The chat model's {task} {fault}, even at the second try.")


def _draft(pieces: Any, task: str, dossier: Dossier, on_text: OnText) -> str:
    raw = text = ""
    with closing(pieces):
        for piece in pieces:
            raw += piece
            text = re.sub(r"\*+|^#+ +", "", raw, flags=re.MULTILINE).strip()
            if checking.is_coarse(text, dossier):
                break
            if task == "scene" and len(told := as_typed(text)) > SCENE_SENTENCES:
                on_text(text := " ".join(told[:SCENE_SENTENCES]))
                break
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
