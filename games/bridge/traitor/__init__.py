"""The traitor party: a team crosses on glimpses, and one of them wants it to fall."""
