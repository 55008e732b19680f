"""Scenes and recaps, told from what everybody at the table could see."""

from companion.narration.crimebox.clues import scene
from companion.narration.document import VOICES, Block, Recap
from companion.narration.games import recap

__all__ = ["VOICES", "Block", "Recap", "recap", "scene"]
