"""Trains the local reader's adapter. The only code that imports PyTorch."""
