"""The games, a folder each. companion/registry.py lists them."""
