"""Game review: Stockfish's view of every position, and what that says about each move."""

import math
from collections.abc import Callable
from statistics import fmean, harmonic_mean
from typing import NamedTuple

import chess

from games.chess.engine.engines import Engines
from games.chess.engine.evaluation import Evaluation
from games.chess.rules.line import Line
from games.chess.rules.variants import new_board
from games.puzzles.mining import MinedPuzzle, find_puzzle

__all__ = ["Evaluation", "Report", "Slip", "evaluate", "judge", "missed_wins"]

_NODES = 80_000
_KINDS = ((15, "blunder"), (10, "mistake"), (5, "inaccuracy"))  # by points of winning chances lost
_TURNING_POINTS = 3
_HARMONIC_FLOOR = 10  # or one move at 0 would make the harmonic mean 0
_WINNING_CHANCES = 68
_MISSED_WINS_TRIED = 12


class Slip(NamedTuple):
    ply: int  # from 0
    color: chess.Color
    kind: str  # "inaccuracy", "mistake" or "blunder"
    played_san: str
    better_uci: str
    better_san: str
    better_line: tuple[str, ...]  # UCI, beginning with the better move
    before: float  # the mover's winning chances
    after: float


class Report(NamedTuple):
    chances: tuple[float, ...]  # White's, from 0 to 100: at the start and after every ply
    accuracy: dict[chess.Color, float | None]  # None for a side that made no move
    slips: tuple[Slip, ...]
    turning_points: tuple[Slip, ...]  # the biggest slips, in the game's order


async def evaluate(
    line: Line, engines: Engines, progress: Callable[[int, int], None], *, person: int | None = None
) -> list[Evaluation]:
    """The start and the position after every ply. `progress` is told how many are done, of how many."""
    engines.require_analysis(line.rules)
    board, total = new_board(line.rules, line.start_fen), len(line.moves) + 1
    evaluations = []
    for ply in range(total):
        if ply:
            board.push_uci(line.moves[ply - 1])
        if ply == len(line.moves) and line.ending and line.ending.winner is None:
            evaluations.append(Evaluation(0, ""))  # Stockfish would play on after a repetition
        else:
            evaluations.append((await engines.analyse(board, nodes=_NODES, person=person))[0])
        progress(ply + 1, total)
    return evaluations


def judge(line: Line, evaluations: list[Evaluation]) -> Report:
    accuracies: dict[chess.Color, list[float]] = {color: [] for color in chess.COLORS}
    slips = []
    for ply, (board, move) in enumerate(line.steps()):
        best = evaluations[ply].moves
        before, after = (evaluation.chances_for(board.turn) for evaluation in evaluations[ply : ply + 2])
        # A drop after the best move only means that the engine saw further from the next position.
        lost = 0 if move == best[0] else max(before - after, 0)
        accuracies[board.turn].append(_move_accuracy(lost))
        if kind := next((kind for least, kind in _KINDS if lost >= least), None):
            better = tuple(evaluations[ply].line.split())
            played_san, better_san = board.san(move), board.san(best[0])
            slips.append(
                Slip(ply, board.turn, kind, played_san, better[0], better_san, better, before, after)
            )
    biggest = sorted(slips, key=lambda slip: slip.after - slip.before)[:_TURNING_POINTS]
    return Report(
        chances=tuple(evaluation.chances_for(chess.WHITE) for evaluation in evaluations),
        accuracy={color: _game_accuracy(moves) for color, moves in accuracies.items()},
        slips=tuple(slips),
        turning_points=tuple(sorted(biggest, key=lambda slip: slip.ply)),
    )


async def missed_wins(
    line: Line, report: Report, color: chess.Color, engines: Engines, *, person: int | None = None
) -> list[MinedPuzzle]:
    """Puzzles from where `color` had one clear way to win and played something else."""
    puzzles: dict[str, MinedPuzzle] = {}
    for ply in _wins_let_go(line, report, color)[:_MISSED_WINS_TRIED]:
        setup = line.upto(ply).last
        assert setup
        puzzle = await find_puzzle(setup.before, setup.move, engines, person=person)
        if puzzle and puzzle.moves[1] != line.moves[ply]:
            puzzles.setdefault(puzzle.moves[1], puzzle)  # one idea can be missed for several moves running
    return list(puzzles.values())


def _wins_let_go(line: Line, report: Report, color: chess.Color) -> list[int]:
    """The plies, costliest first. Ply 0 is left out: a puzzle opens with the opponent's move."""
    chances = [white if color == chess.WHITE else 100 - white for white in report.chances]
    slipped = {slip.ply for slip in report.slips}
    plies = [
        ply
        for ply, (board, _) in enumerate(line.steps())
        if ply and board.turn == color and chances[ply] >= _WINNING_CHANCES
        # Missing a mate while far ahead costs too little to be a slip.
        if ply in slipped or chances[ply] == 100 > chances[ply + 1]
    ]
    return sorted(plies, key=lambda ply: chances[ply + 1] - chances[ply])


def _move_accuracy(lost: float) -> float:
    """Lichess's published curve: 100 for losing nothing, 64 for 10 points, 25 for 30."""
    return min(max(103.1668 * math.exp(-0.04354 * lost) - 3.1668, 0), 100)


def _game_accuracy(moves: list[float]) -> float | None:
    """The harmonic half keeps many easy moves from hiding one blunder."""
    if not moves:
        return None
    return (fmean(moves) + harmonic_mean([max(move, _HARMONIC_FLOOR) for move in moves])) / 2
