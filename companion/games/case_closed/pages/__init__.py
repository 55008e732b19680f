"""Case Closed on screen."""
