"""Decks: the standard cards' entries, dealing from any deck, deck files and board codes."""
