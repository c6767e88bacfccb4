"""Finds puzzles in games. `python -m games.puzzles.mining` rebuilds the bundled set."""
