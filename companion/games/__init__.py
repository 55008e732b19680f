"""The games, a folder each, and the lists of them."""
