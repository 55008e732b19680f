"""What every visitor shares: the app, with its store and the games' referees."""

import threading
from contextlib import ExitStack
from functools import cache

from companion.computer.referee import Referee
from companion.llm import Chat, ChatError, ChatSettings
from companion.registry import GAMES
from companion.rooms.app import App
from companion.rooms.database import Database, configured_url
from companion.rooms.facts import Drafts

OPENED = ExitStack()  # the server closes it as it stops
_OPENING = threading.Lock()


def app() -> App:
    """Raises StorageError, and tries again at the next call."""
    with _OPENING:
        return _app(configured_url())


def drafts() -> Drafts:
    return app().drafts


@cache
def _app(url: str) -> App:
    opened = App(Database(url), GAMES, shared_chat(), referees())
    OPENED.callback(opened.close)
    OPENED.enter_context(opened.changes.from_other_processes())
    return opened


@cache
def chat_settings() -> ChatSettings | ChatError | None:
    """A bad setting is shown on every page, and play goes on without the model."""
    try:
        return ChatSettings.load()
    except ChatError as error:
        return error


@cache
def shared_chat() -> Chat | None:
    settings = chat_settings()
    return Chat(settings) if isinstance(settings, ChatSettings) else None


@cache
def referees() -> dict[str, Referee]:
    """They need no database, so they get ready even while that cannot be opened."""
    return {entry.name: entry.referee(shared_chat(), None) for entry in GAMES.entries}
