"""The cards that light up as the player writes: the offline reader's view of a draft."""

from companion.game import from_json
from companion.games.crimebox.practice.coach import finished, story_draft
from companion.games.crimebox.rules.ruling import Ruling
from companion.ui.screen import Screen
from companion.ui.services import drafts


def lights(screen: Screen) -> tuple[Ruling | None, bool]:
    """The last reading, and whether another is on its way."""
    preview = screen.access.preview()
    return from_json(Ruling, preview.result) if preview.result else None, preview.is_due


def relight(screen: Screen) -> None:
    """Has the draft read, if a sentence has been finished since the last time."""
    screen.access.ask_for_preview(finished(drafts().draft(story_draft(screen.id)) or ""))
