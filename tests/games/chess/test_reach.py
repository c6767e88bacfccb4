import random

import chess
import pytest

from games.chess.rules.reach import reach
from games.chess.rules.variants import RULES, new_board, usual_fen


def moves_of(board):
    steps, others = reach(board)
    assert all(steps.values())
    plain = [chess.Move(origin, it) for origin, targets in steps.items() for it in chess.SquareSet(targets)]
    assert not any(board.is_en_passant(it) or board.is_castling(it) for it in plain)
    assert all(it.drop or it.promotion or board.is_en_passant(it) or board.is_castling(it) for it in others)
    return sorted(it.uci() for it in plain + others)


@pytest.mark.parametrize("rules", RULES)
def test_reach_is_exactly_the_legal_moves(rules):
    rng = random.Random(rules)
    for _ in range(12 if rules in ("standard", "chess960") else 2):
        start = chess.Board.from_chess960_pos(rng.randrange(960)).fen() if rules == "chess960" else None
        board = new_board(rules, start or usual_fen(rules))
        while (legal := list(board.legal_moves)) and board.ply() < 150:
            assert moves_of(board) == sorted(it.uci() for it in legal), board.fen()
            board.push(rng.choice(legal))


@pytest.mark.parametrize(
    "fen",
    [
        "8/8/8/K2pP2r/8/8/8/7k w - d6 0 2",  # en passant would open the rank
        "4k3/8/8/3pP3/8/8/8/4K3 w - d6 0 2",
        "r3k2r/1P6/8/8/1b6/8/3N2p1/R3K2R w KQkq - 0 1",
        "r3k2r/1P6/8/8/1b6/8/3N2p1/R3K2R b KQkq - 0 1",
    ],
)
def test_reach_with_pins_promotions_castling_and_en_passant(fen):
    board = chess.Board(fen)
    assert moves_of(board) == sorted(it.uci() for it in board.legal_moves)
