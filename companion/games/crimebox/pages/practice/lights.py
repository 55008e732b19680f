"""The cards that light up as the player writes."""

from companion.games.crimebox.practice.coach import finished, story_draft
from companion.games.crimebox.practice.lights import Lights
from companion.ui.screen import Screen
from companion.ui.services import drafts


def lights(screen: Screen) -> Lights | None:
    """The last reading of the draft."""
    result = screen.access.preview().result
    return Lights.from_json(result) if result else None


def draft(screen: Screen) -> str:
    return drafts().draft(story_draft(screen.id)) or ""


def relight(screen: Screen) -> None:
    """Has the draft read, if a sentence has been finished since the last time."""
    screen.access.ask_for_preview(finished(draft(screen)))
