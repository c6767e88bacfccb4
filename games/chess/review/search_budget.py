"""Spending a review's search where it matters: a glance at every position, then looks at the doubtful."""

from collections.abc import Callable, Sequence
from enum import IntEnum
from itertools import pairwise

import chess

from games.chess.engine.engines import Engines
from games.chess.engine.evaluation import Evaluation
from games.chess.review import move_labels
from games.chess.rules.line import Line

_GLANCE, _LOOK, _STARE, _STUDY = 16_000, 80_000, 240_000, 480_000  # nodes
_BUDGET = 108_000  # nodes for each position, after which only a mistake still earns a look
# Changes in winning chances, either way, that leave a move in doubt after a glance and after a look.
_SWING_AT_A_GLANCE, _SWING_AT_A_LOOK = 2.5, 4
_NEARLY_A_MISTAKE = 7  # points of winning chances. A deeper search often finds such a move to be a blunder
_PLAIN_BLUNDER = 25  # points of winning chances, beyond which one look is trusted
_LEAST_PROOF, _MOST_PROOF = 50, 500  # centipawns
_LINE_PLIES = 30
_FIFTY_MOVES = 100  # plies
_RIVAL_GLANCE, _RIVAL_LOOK = 12_000, 100_000


class _Urgency(IntEnum):
    MISTAKE = 0
    NEARLY = 1
    SHARP = 2
    SACRIFICE = 3
    CLOSE_CALL = 4


async def evaluate(
    line: Line,
    engines: Engines,
    progress: Callable[[int, int], None],
    *,
    person: int | None,
    decisive: bool = False,
) -> list[Evaluation]:
    """The start and the position after every ply. `progress` is told how many are done, of how many.

    A `decisive` game had a winner, so nobody claimed any draw that its moves reached.
    """
    engines.require_analysis(line.rules)
    game = _SearchBudget(line, engines, person, decisive)
    total = len(game.boards)
    for ply in range(total):
        await game.search(ply, _GLANCE)
        progress(ply + 1, total)
    await game.look_again()
    return backed_up(line, game.found)


async def find_rivals(
    line: Line, evaluations: list[Evaluation], engines: Engines, *, person: int | None
) -> dict[int, Evaluation]:
    """By ply, the second-best move wherever the one that was played is far better."""
    rivals = {}
    for ply, (board, move) in enumerate(line.steps()):
        if not move_labels.may_be_only_move(board, move, evaluations[ply]):
            continue
        for nodes in (_RIVAL_GLANCE, _RIVAL_LOOK):
            found = await engines.assess(board, nodes=nodes, multipv=2, person=person)
            if (
                len(found) < 2
                or found[0].moves[0] != move
                or not move_labels.stands_alone(board.turn, *found)
            ):
                break
        else:
            rivals[ply] = found[1]
    return rivals


def backed_up(line: Line, evaluations: Sequence[Evaluation]) -> list[Evaluation]:
    """A position is worth at least what the played move proved it to be, as after a sound sacrifice.

    Where that move was the only way out of check, it is worth just that.
    """
    found, first = list(evaluations), line.upto(0).board.turn
    forced = {
        ply
        for ply, (board, _) in enumerate(line.steps())
        if board.is_check() and board.legal_moves.count() == 1
    }
    for ply in reversed(range(len(line.moves))):
        mover, then = first != bool(ply % 2), found[ply + 1]
        played = Evaluation(then.score, " ".join([line.moves[ply], *then.line.split()][:_LINE_PLIES]))
        if then.mate_for(mover) is not None:  # which is now a move further off
            played = played._replace(score=then.score + (-1 if mover == chess.WHITE else 1))
        if ply in forced or played.score_for(mover) > found[ply].score_for(mover) + _margin(found[ply]):
            found[ply] = played
    return found


def _margin(evaluation: Evaluation) -> float:
    """By how much a played move must beat the engine's own. Large scores are noisy."""
    return min(max(abs(evaluation.score) / 4, _LEAST_PROOF), _MOST_PROOF)


def _forget_unclaimed_draws(boards: list[chess.Board]) -> None:
    """Or Stockfish would score them as level, and blame the moves that lead into and out of them."""
    starts = [ply for ply, board in enumerate(boards) if not ply or not board.halfmove_clock]
    for start, end in pairwise([*starts, len(boards)]):
        if any(it.halfmove_clock >= _FIFTY_MOVES or it.is_repetition() for it in boards[start:end]):
            for board in boards[start:end]:
                board.clear_stack()
                board.halfmove_clock = 0


class _SearchBudget:
    def __init__(self, line: Line, engines: Engines, person: int | None, decisive: bool) -> None:
        self._engines, self._person = engines, person
        self._is_drawn = not decisive and line.ending is not None and line.ending.winner is None
        self._moves = [chess.Move.from_uci(uci) for uci in line.moves]
        # Older moves cannot be part of a repetition.
        self.boards = [board.copy(stack=board.halfmove_clock) for board, _ in line.steps()]
        self.boards.append(line.full_board())
        if decisive:
            _forget_unclaimed_draws(self.boards)
        self.found = [Evaluation(0, "")] * len(self.boards)
        self._glanced = list(self.found)
        self._nodes = [0] * len(self.boards)
        self._left = _BUDGET * len(self.boards)
        self._doubts: dict[int, tuple[_Urgency, float]] = {}  # by ply; the least goes first

    async def search(self, ply: int, nodes: int) -> None:
        if self._nodes[ply] >= nodes:
            return
        self._nodes[ply] = nodes
        self._left -= nodes
        if ply < len(self._moves) or not self._is_drawn:  # Stockfish would play on after a repetition
            (self.found[ply],) = await self._engines.assess(
                self.boards[ply], nodes=nodes, person=self._person
            )
        if nodes == _GLANCE:
            self._glanced[ply] = self.found[ply]
        for touched in range(max(ply - 1, 0), min(ply + 1, len(self._moves))):
            self._doubts.pop(touched, None)
            if doubt := self._doubt(touched):
                self._doubts[touched] = doubt

    async def look_again(self) -> None:
        while self._doubts:
            ply = min(self._doubts, key=self._doubts.__getitem__)
            urgency, _ = self._doubts.pop(ply)
            deeper = _STUDY if urgency == _Urgency.NEARLY else _STARE
            nodes = _LOOK if min(self._nodes[ply : ply + 2]) < _LOOK else deeper
            if urgency == _Urgency.MISTAKE or self._left >= nodes:
                await self.search(ply + 1, nodes)
                await self.search(ply, nodes)

    def _doubt(self, ply: int) -> tuple[_Urgency, float] | None:
        board, move, (before, after) = self.boards[ply], self._moves[ply], self.found[ply : ply + 2]
        seen = min(self._nodes[ply : ply + 2])
        if not seen or seen >= _STUDY:
            return None
        drop = _drop(board.turn, before, after)
        is_grave = move_labels.is_grave(board, move, before, after)
        if seen < _LOOK:
            if is_grave:
                return _Urgency.MISTAKE, -drop
            if move != before.moves[0] and move_labels.leaves_a_piece(board, move):
                return _Urgency.SHARP, -_SWING_AT_A_LOOK
            return (_Urgency.SHARP, -abs(drop)) if abs(drop) >= _SWING_AT_A_GLANCE else None
        if not is_grave and drop >= _NEARLY_A_MISTAKE:
            return _Urgency.NEARLY, -drop
        if seen >= _STARE:
            return None
        at_a_glance = _drop(board.turn, *self._glanced[ply : ply + 2])
        if not is_grave:
            swing = max(drop, at_a_glance, -drop / 2)  # a gain matters only to the move before
            return (_Urgency.CLOSE_CALL, -swing) if swing >= _SWING_AT_A_LOOK else None
        if self._is_borne_out(ply) and move_labels.offers_a_piece(board, move):
            return _Urgency.SACRIFICE, -drop
        is_disputed = at_a_glance < move_labels.BLUNDER <= drop < _PLAIN_BLUNDER
        return (_Urgency.CLOSE_CALL, at_a_glance - drop) if is_disputed else None

    def _is_borne_out(self, ply: int) -> bool:
        """Whether the game goes on to show that the mover was no worse for it."""
        mover = self.boards[ply].turn
        return any(_drop(mover, self.found[ply], later) <= 0 for later in self.found[ply + 2 : ply + 5])


def _drop(mover: chess.Color, before: Evaluation, after: Evaluation) -> float:
    return before.chances_for(mover) - after.chances_for(mover)
