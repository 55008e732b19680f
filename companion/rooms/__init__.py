"""Stored games, the rooms in which they are played, and the work done in the background."""
