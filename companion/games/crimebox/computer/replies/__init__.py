"""Answers in court and in a drill, each from the speaker's own version of the murder."""

from companion.games.crimebox.computer.replies.answers import reply

__all__ = ["reply"]
