"""Settling one point at a real table: a quick check of a card, and a challenge with two sides."""
