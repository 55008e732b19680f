"""Help with practice, its scores and its history."""
