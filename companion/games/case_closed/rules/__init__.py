"""The rules of Case Closed, with original cards."""
