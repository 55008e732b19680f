"""Crimebox: tell a story that fits the cards."""
