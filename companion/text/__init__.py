"""Tools for English text that belong to no game."""
