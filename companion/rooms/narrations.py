"""Scenes and recaps for stored games. A chat model's are written in the background, and kept."""

import threading
import time
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

import sqlalchemy as sa
from cachetools import LRUCache, cached

from companion.game import Data, from_json, to_json
from companion.llm import Chat
from companion.recap.chronicler import Opening
from companion.recap.document import VOICES, Recap
from companion.recap.narrator import Scene, narrate_recap, narrate_scene
from companion.rooms.database import put
from companion.rooms.facts import GameFacts
from companion.rooms.jobs import GameDeletedError
from companion.rooms.store import AnyGame, Store, lock_game
from companion.rooms.tables import NARRATIONS
from companion.rooms.token_counter import GameTokenCounter

SCENE, RECAP = "scene", "recap"
SCENE_VOICE = "noir"
SAVE_EVERY = 0.3  # seconds, while the words stream in


@dataclass(frozen=True)
class _Subject:
    game: str
    kind: str
    key: str  # a recap's voice, or an opening's key

    @property
    def job(self) -> str:
        return f"{self.kind}:{self.key}"

    @property
    def row(self) -> sa.ColumnElement[bool]:
        return sa.and_(*(NARRATIONS.c[name] == value for name, value in vars(self).items()))


@cached(LRUCache(256), lambda game_id, opening: (game_id, opening.key), threading.Lock())
def _plain_scene(_game_id: str, opening: Opening) -> Scene:
    """Every screen shows it, at every move of the first round."""
    return Scene(opening.tell(SCENE_VOICE))


class Narrations:
    """A str in place of a Scene or a Recap is the text so far."""

    def __init__(self, store: Store, chat: Chat | None) -> None:
        self._store, self._database, self._games = store, store.database, store.games
        self._chat = chat

    def scene(self, game: GameFacts) -> Scene | str:
        opening = self._opening(game)
        if self._chat is None:
            return _plain_scene(game.id, opening)
        return self._told(_Subject(game.id, SCENE, opening.key), Scene)

    def recap(self, game: AnyGame, voice: str) -> Recap | str:
        subject = _Subject(game.id, RECAP, voice)
        if self._chat is None and not self._is_told(subject):
            self.keep(game.id, self._games.recap(game.rules, game.steps(), voice))
        return self._told(subject, Recap)

    def again(self, game: AnyGame, voice: str) -> None:
        """Asks the chat model once more for a recap that it failed at."""
        if any(told.voice == voice and told.notice for told in self.recaps(game)):
            self._forget(_Subject(game.id, RECAP, voice))

    def keep(self, game_id: str, told: Recap) -> None:
        self._save(_Subject(game_id, RECAP, told.voice), told=told)

    def recaps(self, game: AnyGame) -> list[Recap]:
        kept = (self._kept(_Subject(game.id, RECAP, voice)) for voice in VOICES)
        return [from_json(Recap, row.told) for row in kept if row and row.told]

    def narrate(self, game: AnyGame, job: str) -> None:
        """The background job of this name."""
        chat, subject = self._chat, _Subject(game.id, *job.split(":"))
        counter, save = GameTokenCounter(self._database, game.id), self._saver(subject)
        if self._is_told(subject):
            return
        if chat and subject.kind == RECAP:
            chronicler = self._games.chronicler(game.rules, steps := game.steps())
            recap = narrate_recap(chat, counter, chronicler, game.rules, steps, subject.key, save)
            self._save(subject, told=recap)
        elif chat and subject.key == (opening := self._opening(game)).key:
            self._save(subject, told=narrate_scene(chat, counter, opening, SCENE_VOICE, save))
        else:
            self._forget(subject)

    def give_up(self, game: AnyGame, job: str, cause: str) -> None:
        """The words that need no model stand in, or else only the notice."""
        subject, notice = _Subject(game.id, *job.split(":")), f"The narrator failed ({cause})."
        told = Recap(subject.key, game.rules.title) if subject.kind == RECAP else Scene("")
        try:
            if subject.kind == RECAP:
                told = self._games.recap(game.rules, game.steps(), subject.key)
            else:
                told = Scene(self._opening(game).tell(SCENE_VOICE))
        finally:
            self._save(subject, told=replace(told, notice=notice))

    def _opening(self, game: GameFacts) -> Opening:
        if (opening := self._games.entry(game.rules).opening) is None:
            raise ValueError(f"{game.rules.title} has no opening scene.")
        return opening(game.table_view)

    def _kept(self, subject: _Subject) -> sa.Row[Any] | None:
        with self._database.reading() as connection:
            return connection.execute(NARRATIONS.select().where(subject.row)).first()

    def _is_told(self, subject: _Subject) -> bool:
        return bool((row := self._kept(subject)) and row.told)

    def _told(self, subject: _Subject, kind: type[Data]) -> Data | str:
        if row := self._kept(subject):
            return from_json(kind, row.told) if row.told else str(row.so_far)
        with self._database.transaction() as connection:
            asked = NARRATIONS.select().where(subject.row)
            if lock_game(connection, subject.game) and not connection.execute(asked).first():
                put(connection, NARRATIONS, {**vars(subject), "so_far": "", "told": None})
                self._store.jobs.ask(connection, subject.game, subject.job)
        self._store.jobs.ring()
        return ""

    def _save(self, subject: _Subject, so_far: str = "", told: Recap | Scene | None = None) -> bool:
        """Whether the game is still there."""
        row = {**vars(subject), "so_far": so_far, "told": to_json(told) if told else None}
        with self._database.transaction() as connection:
            if is_there := lock_game(connection, subject.game):
                put(connection, NARRATIONS, row)
        self._store.changes.tell(subject.game)
        return is_there

    def _forget(self, subject: _Subject) -> None:
        with self._database.transaction() as connection:
            connection.execute(NARRATIONS.delete().where(subject.row))
        self._store.changes.tell(subject.game)

    def _saver(self, subject: _Subject) -> Callable[[str], None]:
        saved = 0.0

        def save(text: str) -> None:
            nonlocal saved
            if not text or time.monotonic() - saved > SAVE_EVERY:
                saved = time.monotonic()
                if not self._save(subject, text):
                    raise GameDeletedError

        return save
