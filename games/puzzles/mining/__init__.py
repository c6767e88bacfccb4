"""Finds puzzles in games. `python -m games.puzzles.mining` rebuilds the bundled set."""

from games.puzzles.mining.puzzle import MinedPuzzle, find_puzzle

__all__ = ["MinedPuzzle", "find_puzzle"]
