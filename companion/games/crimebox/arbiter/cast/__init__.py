"""Who is who in a story."""

from companion.games.crimebox.arbiter.cast.cast import Cast

__all__ = ["Cast"]
