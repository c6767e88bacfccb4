import chess
import pytest

from games.chess.rules.stepping import name_and_play, play
from games.chess.rules.variants import RULES
from tests.games.chess.rules.support import random_game

SPECIAL = [
    "r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 3 9",  # castling, and rooks that take rooks
    "r3k2r/8/8/8/8/8/8/R3K2R b KQkq - 3 9",
    "4k3/8/8/2PpP3/8/4N3/8/B3K3 w - d6 0 2",  # en passant
    "4k3/8/8/3p4/2N5/8/8/4K3 w - d6 0 2",  # a piece goes to that square
    "1n2k3/P7/8/8/8/8/8/4K3 w - - 0 1",
    "4k3/4r3/8/8/8/8/4N3/1N2K3 w - - 0 1",  # the other knight is pinned
    "6k1/5ppp/8/Q7/8/8/8/Q3Q1K1 w - - 0 1",  # three queens, and mates
]


def state(board):
    return {name: repr(value) for name, value in vars(board).items()}


def check_every_move(board):
    for move in list(board.legal_moves):
        expected, named, played = (board.copy(stack=False) for _ in range(3))
        assert name_and_play(named, move) == (expected.uci(move), expected.san_and_push(move))
        play(played, move)
        expected.clear_stack()
        assert state(named) == state(played) == state(expected)


@pytest.mark.parametrize("rules", RULES)
def test_a_move_is_named_and_made_as_python_chess_does_it(rules):
    lines = [it for seed in range(3) for it in random_game(rules, seed)]
    for line in lines[:: 3 if rules == "standard" else 41]:
        check_every_move(line.board)


@pytest.mark.parametrize("fen", SPECIAL)
def test_so_is_a_special_move(fen):
    check_every_move(chess.Board(fen))
