"""Scenes and recaps, told from what everybody at the table could see."""

from companion.narration.crimebox.clues import scene
from companion.narration.document import VOICES, Block, Recap
from companion.narration.games import recap
from companion.narration.narrator import Scene, narrate_recap, narrate_scene

__all__ = ["VOICES", "Block", "Recap", "Scene", "narrate_recap", "narrate_scene", "recap", "scene"]
