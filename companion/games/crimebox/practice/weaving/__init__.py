"""Tells a card that does work in the plot from one that is only recited, with no model."""

from companion.games.crimebox.practice.weaving.reading import read_weave

__all__ = ["read_weave"]
