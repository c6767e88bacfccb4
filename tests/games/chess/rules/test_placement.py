import chess
import pytest

from games.chess.rules.endings import ending
from games.chess.rules.placement import EMPTY, fen_of, placement, position_of
from games.chess.rules.variants import RULES, new_board, stored_board
from tests.games.chess.rules.support import random_game


def boards(rules):
    return [line.board for seed in range(3) for line in random_game(rules, seed)]


def state(board):
    return type(board), {name: repr(value) for name, value in vars(board).items()}


@pytest.mark.parametrize("rules", RULES)
def test_the_short_cuts_give_what_python_chess_gives(rules):
    for board in boards(rules):
        assert placement(board) == "".join(str(board.piece_at(it) or EMPTY) for it in chess.SQUARES)
        assert fen_of(board) == board.fen()
        assert state(position_of(board)) == state(board.copy(stack=False))
        assert state(stored_board(rules, board.fen())) == state(new_board(rules, board.fen()))


def test_a_copy_shares_nothing_that_a_move_changes():
    board = chess.Board()
    position_of(board).push_san("e4")
    assert state(board) == state(chess.Board())


@pytest.mark.parametrize(
    ("fen", "reason"),
    [
        ("7k/8/8/8/8/1r6/1P5r/K5bb w - - 0 1", None),
        ("8/8/8/8/2b5/2b5/1P6/K1k5 w - - 0 1", None),  # the pinned pawn can take
        ("7b/8/8/8/2b5/8/1P6/K1k5 w - - 0 1", "stalemate"),  # pinned on a diagonal
        ("1r6/8/8/8/8/k7/8/K7 w - - 0 1", "stalemate"),
        ("1r6/8/8/k7/8/K2P3r/7r/8 w - - 0 1", "stalemate"),  # pinned on a rank
        ("6k1/8/8/8/8/8/5PPP/r5K1 w - - 0 1", "checkmate"),
        ("1r5k/8/8/8/5p2/5P2/7r/K7 w - - 0 1", "stalemate"),  # blocked
    ],
)
def test_a_pawn_that_cannot_advance_is_no_way_out(fen, reason):
    found = ending(chess.Board(fen))
    assert (found and found.reason) == reason
