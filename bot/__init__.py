"""The front ends: Discord and the terminal."""
