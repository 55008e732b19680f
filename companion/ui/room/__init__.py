"""What every game in a room has: the lobby, the invitation, the host's tools and the ending."""
