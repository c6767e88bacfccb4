"""A side's accuracy, by Lichess's formula (lila's AccuracyPercent)."""

import math
from collections.abc import Sequence
from statistics import fmean, harmonic_mean, pstdev

import chess

from games.chess.engine.evaluation import Evaluation
from games.chess.rules.line import Line

_CEILING = 1000  # centipawns, which a mate counts as too
_NARROWEST, _WIDEST = 2, 8  # positions in a window
_LEAST_WEIGHT, _MOST_WEIGHT = 0.5, 12


def accuracies(line: Line, evaluations: Sequence[Evaluation]) -> dict[chess.Color, float | None]:
    """From 0 to 100; None for a side that made no move.

    It is the average of two means of the moves' accuracies. One weighs a move by how much the game was
    swinging, and the harmonic one keeps many easy moves from hiding a blunder.
    """
    chances = [
        it._replace(score=min(max(it.score, -_CEILING), _CEILING)).chances_for(chess.WHITE)
        for it in evaluations
    ]
    width = min(max(len(line.moves) // 10, _NARROWEST), _WIDEST)
    moves: dict[chess.Color, list[tuple[float, float]]] = {side: [] for side in chess.COLORS}
    for ply, (board, move) in enumerate(line.steps()):
        lost = (chances[ply] - chances[ply + 1]) * (1 if board.turn == chess.WHITE else -1)
        is_best = move == evaluations[ply].moves[0]  # a drop then only means that the engine saw further
        start = max(ply + 2 - width, 0)
        weight = min(max(pstdev(chances[start : start + width]), _LEAST_WEIGHT), _MOST_WEIGHT)
        moves[board.turn].append((_of_a_move(0 if is_best else lost), weight))
    return {side: _of_a_game(*zip(*made, strict=True)) if made else None for side, made in moves.items()}


def _of_a_move(lost: float) -> float:
    """100 for losing no winning chances, 65 for 10 points, 26 for 30. One point allows for noise."""
    return min(max(103.1668 * math.exp(-0.04354 * lost) - 3.1669 + 1, 0), 100)


def _of_a_game(moves: Sequence[float], weights: Sequence[float]) -> float:
    return min((fmean(moves, weights) + harmonic_mean([max(it, 1) for it in moves])) / 2, 100)
