"""What moderators can do, and what people can do about each other."""
