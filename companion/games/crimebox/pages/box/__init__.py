"""The cards of a printed game: laying them out on the board, and remembering them."""
