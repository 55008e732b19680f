"""Case Closed, a race to solve three cases."""
