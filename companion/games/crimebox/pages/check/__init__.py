"""A quick check of one card: its form, its result, and the way on to a whole case."""
