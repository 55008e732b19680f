"""The Case on screen."""
