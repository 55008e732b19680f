"""The arbiter's tasks for a chat model: reading a story, and cross-examining its teller."""
