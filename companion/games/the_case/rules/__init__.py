"""The Case, a game of memory and bluff by Jesse Seidule: pure rules and our own cards."""
