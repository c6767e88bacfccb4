"""An engine that knows the Scholar's mate and nothing else, so that the coach's tests need no Stockfish."""

import chess

from games.chess.engine.evaluation import MATE, Evaluation
from games.chess.engine.stockfish import Stockfish
from tests.games.chess.engine.support import played

SCHOLARS = "e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7"
_MOVES = played(SCHOLARS).moves
_BEST = {played(SCHOLARS).upto(ply).board.epd(): move for ply, move in enumerate((*_MOVES[:5], "g7g6"))}


def script(monkeypatch):
    """All is level unless there is a mate in one. Returns the positions that get searched."""
    searched = []

    async def search(self, board, nodes, multipv):
        searched.append(board.epd())
        moves = list(board.legal_moves)
        if mate := next((it for it in moves if board.gives_checkmate(it)), None):
            return [Evaluation(MATE - 1 if board.turn == chess.WHITE else 1 - MATE, mate.uci())]
        return [Evaluation(0, _BEST.get(board.epd(), moves[0].uci()))]

    monkeypatch.setattr(Stockfish, "_search_once", search)
    return searched
