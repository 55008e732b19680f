"""Crimebox on screen: the board, and a panel for each mode."""
