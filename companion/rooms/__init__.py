"""Stored games: the action log, drafts, and the arbiter's turn in a game."""
