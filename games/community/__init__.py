"""What belongs to a server or a person rather than to one game."""
