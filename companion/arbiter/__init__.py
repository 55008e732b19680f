"""Story -> claims -> findings -> ruling."""
