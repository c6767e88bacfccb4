"""A course from the first move to the first game."""
