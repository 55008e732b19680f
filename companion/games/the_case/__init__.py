"""The Case, a game of memory and bluff by Jesse Seidule."""
