"""Crimebox's cards, board and rules. Pure: no clock, model or global random state."""
