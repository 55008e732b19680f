"""Playing alone: practice cases, the walk-through and the history."""
