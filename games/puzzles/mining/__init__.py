"""Finds puzzles in games. `python -m games.puzzles.mining` rebuilds the bundled set."""

from games.chess.puzzle_finder.finder import MinedPuzzle, find_puzzle

__all__ = ["MinedPuzzle", "find_puzzle"]
