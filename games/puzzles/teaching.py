"""What a solver is told short of the solution: the idea, and why a move fails."""

import asyncio
from contextlib import suppress
from typing import NamedTuple

import chess

from games.chess.engine.engines import Engines
from games.chess.engine.levels import BuiltIn
from games.chess.engine.search import score_moves
from games.chess.motifs.finder import find_motifs
from games.chess.motifs.material import material_lead
from games.chess.motifs.reasons import Reason, allowed_by
from games.chess.rules.line import Line
from games.core.refusal import Refusal
from games.core.work_queue import Priority
from games.core.workers import WorkerFailed, Workers

_NODES = 60_000
_PATIENCE_SECONDS = 6
_BUILT_IN = BuiltIn(depth=2, captures=4, temperature=1)
_BUILT_IN_PLIES = 5


class Idea(NamedTuple):
    theme: str  # a motif, or "material", or "best" where the line shows nothing
    mate_in: int  # 0 if the line does not mate


def idea_of(board: chess.Board, remaining: list[str]) -> Idea:
    moves, end = [chess.Move.from_uci(it) for it in remaining], board.copy(stack=False)
    for move in moves:
        end.push(move)
    gains = material_lead(end, board.turn) > material_lead(board, board.turn)
    theme = next((it.theme for it in find_motifs(board, moves)), "material" if gains else "best")
    return Idea(theme, (len(moves) + 1) // 2 if end.is_checkmate() else 0)


def without_spoilers(
    board: chess.Board, wrong: chess.Move, replies: list[chess.Move], solution: list[str]
) -> Reason:
    """What `wrong` allows. Only the reply is told where the line proves nothing or shows the solution."""
    reason = allowed_by(board, wrong, replies)
    landings = {move[2:4] for move in solution[::2]}
    if reason.theme != "line" and not any(move[2:4] in landings for move in reason.moves[1::2]):
        return reason
    after = board.copy(stack=False)
    after.push(wrong)
    return Reason("allows", "line", (replies[0].uci(),), after.variation_san(replies[:1]))


class Refuter:
    def __init__(self, engines: Engines, workers: Workers) -> None:
        self._engines, self._workers = engines, workers

    async def refute(self, line: Line, wrong: chess.Move, solution: list[str], person: int) -> Reason | None:
        """None if the move ends the game, or if no engine is free: the verdict must not wait for one."""
        if not (after := line.after(wrong)).ending:
            with suppress(Refusal, WorkerFailed, TimeoutError):
                async with asyncio.timeout(_PATIENCE_SECONDS):
                    return without_spoilers(line.board, wrong, await self._best_line(after, person), solution)
        return None

    async def _best_line(self, line: Line, person: int) -> list[chess.Move]:
        with suppress(Refusal):  # Stockfish is missing, broken or busy
            return (await self._engines.analyse(line.board, nodes=_NODES, person=person))[0].moves
        return await self._workers.run(_played_out, line, person=person, priority=Priority.HINT)


def _played_out(line: Line) -> list[chess.Move]:
    moves: list[chess.Move] = []
    while len(moves) < _BUILT_IN_PLIES and not line.ending:
        scores = score_moves(line, _BUILT_IN)
        moves.append(max(scores, key=scores.__getitem__))
        line = line.after(moves[-1])
    return moves
