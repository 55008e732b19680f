"""Labelled stories, and the commands that score, train and time the arbiter."""
