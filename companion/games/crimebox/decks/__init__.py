"""Crimebox's cards, and the codes of boards dealt from them."""
