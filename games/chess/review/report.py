"""Game review: Stockfish's view of every position, and what that says about each move."""

from collections.abc import Iterable, Mapping
from types import MappingProxyType
from typing import Literal, NamedTuple

import chess

from games.chess.engine.engines import Engines
from games.chess.engine.evaluation import Evaluation
from games.chess.motifs.reasons import SHOWN, Reason, missed_with
from games.chess.puzzle_finder.finder import MinedPuzzle, find_puzzle
from games.chess.puzzle_finder.proof import LEAST_GAIN
from games.chess.review import move_labels
from games.chess.review.accuracy import accuracies
from games.chess.review.explaining import DEEP, OPENERS, reason_for
from games.chess.rules.line import Line

_TURNING_POINTS = 3
# What a slip is worth learning from, in points of winning chances, even if the game was decided anyway.
_MATE_IN_ONE, _MATE_IN_TWO, _EACH_PAWN = 40, 15, 2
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
    reason: Reason | None = None
    fen: str = ""  # before it


class Praise(NamedTuple):
    ply: int
    color: chess.Color
    kind: Literal["sacrifice", "only-move"]
    played_san: str
    detail: str  # the line that justifies a sacrifice, or the next best to an only-move


class Report(NamedTuple):
    chances: tuple[float, ...]  # White's, from 0 to 100: at the start and after every ply
    accuracy: dict[chess.Color, float | None]  # None for a side that made no move
    slips: tuple[Slip, ...]
    praise: tuple[Praise, ...] = ()

    def turning_points_of(self, side: chess.Color | None) -> tuple[Slip, ...]:
        """That side's most instructive slips, or with None both sides'."""
        return _most_instructive(slip for slip in self.slips if side in (None, slip.color))

    def moments(self, side: chess.Color | None) -> list[Slip | Praise]:
        """Every move with a remark, in the game's order."""
        both: list[Slip | Praise] = [*self.slips, *self.praise]
        return sorted((it for it in both if side in (None, it.color)), key=lambda it: it.ply)


def judge(
    line: Line, evaluations: list[Evaluation], rivals: Mapping[int, Evaluation] = MappingProxyType({})
) -> Report:
    """`rivals` are what `find_rivals` gives."""
    slips, praise = [], []
    for ply, (board, move) in enumerate(line.steps()):
        before, after = evaluations[ply : ply + 2]
        if slip := slip_of(ply, board, move, before, after):
            slips.append(slip)
        elif move_labels.is_sound_sacrifice(board, move, before, after):
            point = missed_with(board, [move, *after.moves])
            praise.append(Praise(ply, board.turn, "sacrifice", board.san(move), point.line))
        elif ply in rivals:
            praise.append(
                Praise(ply, board.turn, "only-move", board.san(move), board.san(rivals[ply].moves[0]))
            )
    return Report(
        chances=tuple(evaluation.chances_for(chess.WHITE) for evaluation in evaluations),
        accuracy=accuracies(line, evaluations),
        slips=tuple(slips),
        praise=tuple(praise),
    )


def slip_of(
    ply: int, board: chess.Board, move: chess.Move, before: Evaluation, after: Evaluation
) -> Slip | None:
    kind = move_labels.kind_of(board, move, before, after)
    return as_slip(kind, ply, board, move, before, after) if kind else None


def as_slip(
    kind: str, ply: int, board: chess.Board, move: chess.Move, before: Evaluation, after: Evaluation
) -> Slip:
    better = tuple(before.line.split())
    return Slip(
        *(ply, board.turn, kind, board.san(move), better[0], board.san(before.moves[0]), better),
        *(before.chances_for(board.turn), after.chances_for(board.turn)),
        reason=reason_for(board, move, before, after),
        fen=board.fen(),
    )


def _most_instructive(slips: Iterable[Slip]) -> tuple[Slip, ...]:
    ideas: dict[object, Slip] = {}
    for slip in sorted(slips, key=_lesson, reverse=True):
        ideas.setdefault(_idea(slip), slip)
    return tuple(sorted(list(ideas.values())[:_TURNING_POINTS], key=lambda slip: slip.ply))


def _idea(slip: Slip) -> object:
    """Each is a turning point once: a win that is missed for several moves, or a winner's slow mates."""
    reason = slip.reason
    if not reason or not (reason.mate_in or reason.gain):
        return slip.ply
    costs_nothing = reason.mate_in and slip.before - slip.after < 1
    return reason.kind, reason.mate_in if costs_nothing else reason.moves[0]


def _lesson(slip: Slip) -> float:
    """What it cost, times the chance that a player could have seen why."""
    cost, reason = max(slip.before - slip.after, 0), slip.reason
    if not reason or reason.theme == DEEP:
        return cost / 5
    plies = len(reason.moves)
    if reason.gain and reason.theme in OPENERS:  # only its beginning is told
        plies = SHOWN + 1
    if plies and not (reason.mate_in or reason.gain):
        return cost / 3
    cost += {1: _MATE_IN_ONE, 2: _MATE_IN_TWO}.get(reason.mate_in, 0) + _EACH_PAWN * reason.gain
    return cost * (1 - plies / 10 if plies <= SHOWN else 1 / 4)


async def missed_wins(
    line: Line, report: Report, color: chess.Color, engines: Engines, *, person: int | None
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
    slips = [
        it
        for it in report.slips
        if it.ply and it.color == color and it.before >= _WINNING_CHANCES and _had_a_tactic(line.rules, it)
    ]
    return [it.ply for it in sorted(slips, key=lambda it: it.after - it.before)]


def _had_a_tactic(rules: str, slip: Slip) -> bool:
    """Or else the engine would search in vain."""
    board = Line.replay(rules, slip.fen).board
    missed = missed_with(board, [chess.Move.from_uci(uci) for uci in slip.better_line])
    return bool(missed.mate_in) or missed.gain >= LEAST_GAIN
