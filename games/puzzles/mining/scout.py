"""Stockfish for thousands of glances. Nothing that it says here counts as proof."""

import chess
from chess.engine import INFO_PV, INFO_SCORE, Limit, SimpleEngine

from games.chess.engine.evaluation import MATE, Evaluation

_LINE_PLIES = 10


class Scout:
    """Unlike `Engines`, it remembers its earlier searches."""

    def __init__(self, stockfish: str) -> None:
        self._engine = SimpleEngine.popen_uci(stockfish, timeout=None)
        self._game = 0

    async def analyse(
        self, board: chess.Board, *, nodes: int, multipv: int = 1, person: int | None
    ) -> list[Evaluation]:
        """As `Engines.analyse`, for a position that has a move."""
        return self._search(board, Limit(depth=20, nodes=nodes), multipv)

    def at_first_sight(self, board: chess.Board) -> list[Evaluation]:
        """Every move, as it looks to someone who sees a loose piece but no combination."""
        return self._search(board, Limit(depth=1), board.legal_moves.count())

    def first_choice(self, board: chess.Board) -> chess.Move:
        """What looks best at first sight, with earlier searches forgotten."""
        self._game += 1
        return self._search(board, Limit(depth=1), 1)[0].moves[0]

    def compare(self, board: chess.Board, moves: list[chess.Move], nodes_each: int) -> list[Evaluation]:
        limit = Limit(depth=20, nodes=nodes_each * len(moves))
        return self._search(board, limit, len(moves), moves)

    def close(self) -> None:
        self._engine.close()

    def _search(
        self, board: chess.Board, limit: Limit, lines: int, among: list[chess.Move] | None = None
    ) -> list[Evaluation]:
        board, wanted = board.copy(stack=False), INFO_SCORE | INFO_PV
        reports = self._engine.analyse(
            board, limit, multipv=lines, game=self._game, info=wanted, root_moves=among
        )
        found = [
            Evaluation(it["score"].white().score(mate_score=MATE), " ".join(map(str, it["pv"][:_LINE_PLIES])))
            for it in reports
        ]
        return sorted(found, key=lambda it: -it.score_for(board.turn))
