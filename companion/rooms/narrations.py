"""Scenes and recaps for stored games. A chat model's are written in the background, and kept."""

import time
import zlib
from collections.abc import Callable

from companion.game import Data, Json, from_json, to_json
from companion.games.chroniclers import recap
from companion.games.crimebox.arbiter.arbiter import Arbiter
from companion.games.crimebox.recap.clues import scene
from companion.games.crimebox.rules.cards import Board
from companion.games.crimebox.rules.slots import OPENING
from companion.recap.document import VOICES, Recap
from companion.recap.narrator import Scene, narrate_recap, narrate_scene
from companion.rooms.store import AnyGame, Store
from companion.rooms.token_counter import GameTokenCounter

SCENE_VOICE = "noir"
SAVE_EVERY = 0.3  # seconds, while the words stream in


class Narrations:
    """Each is kept as a draft of its game: {"so_far": text} while it is told, then {"told": ...}.

    A str in place of a Scene or a Recap is the text so far.
    """

    def __init__(self, store: Store, arbiter: Arbiter) -> None:
        self._store, self._arbiter = store, arbiter

    def scene(self, game: AnyGame) -> Scene | str:
        opening = _opening(game)
        if self._arbiter.chat is None:
            return Scene(scene(opening, SCENE_VOICE))
        return self._told(game, _scene_name(opening), Scene)

    def recap(self, game: AnyGame, voice: str) -> Recap | str:
        if self._arbiter.chat is None and "told" not in self._kept(game, f"recap:{voice}"):
            self.keep(game.id, recap(game.rules, game.steps(), voice))
        return self._told(game, f"recap:{voice}", Recap)

    def again(self, game: AnyGame, voice: str) -> None:
        """Asks the chat model once more for a recap that it failed at."""
        if self._kept(game, f"recap:{voice}").get("told", {}).get("notice"):
            self._store.save_draft(f"{game.id}:recap:{voice}", {})

    def keep(self, game_id: str, told: Recap) -> None:
        self._store.save_draft(f"{game_id}:recap:{told.voice}", {"told": to_json(told)})

    def recaps(self, game: AnyGame) -> list[Recap]:
        kept = (self._kept(game, f"recap:{voice}") for voice in VOICES)
        return [from_json(Recap, each["told"]) for each in kept if "told" in each]

    def narrate(self, game: AnyGame, name: str) -> None:
        """The background job of this name."""
        chat, counter = self._arbiter.chat, GameTokenCounter(self._store.database, game.id)
        kind, _, voice = name.partition(":")
        if "told" in self._kept(game, name):
            return
        told: Recap | Scene | None = None
        if chat and kind == "recap":
            told = narrate_recap(
                chat, counter, game.rules, game.steps(), voice, self._saver(game, name)
            )
        elif chat and name == _scene_name(opening := _opening(game)):
            told = narrate_scene(chat, counter, opening, SCENE_VOICE, self._saver(game, name))
        self._store.save_draft(f"{game.id}:{name}", {"told": to_json(told)} if told else {})

    def _kept(self, game: AnyGame, name: str) -> Json:
        return self._store.draft(f"{game.id}:{name}") or {}

    def _told(self, game: AnyGame, name: str, kind: type[Data]) -> Data | str:
        if "told" in (kept := self._kept(game, name)):
            return from_json(kind, kept["told"])
        if not kept:
            self._store.ask_for(game.id, name, first_draft={"so_far": ""})
        return str(kept.get("so_far", ""))

    def _saver(self, game: AnyGame, name: str) -> Callable[[str], None]:
        saved = 0.0

        def save(text: str) -> None:
            nonlocal saved
            if not text or time.monotonic() - saved > SAVE_EVERY:
                saved = time.monotonic()
                self._store.save_draft(f"{game.id}:{name}", {"so_far": text})

        return save


def _opening(game: AnyGame) -> Board:
    return Board(game.view(None).board.cards[:OPENING])


def _scene_name(opening: Board) -> str:
    """A series has a scene for each case."""
    return f"scene:{zlib.crc32(str(opening.to_json()).encode())}"
