"""An unofficial companion for the storytelling game Crimebox."""
