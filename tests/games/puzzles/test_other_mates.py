import chess
import pytest

from games.chess.rules.mates import mate_after

LADDER, FAR_LADDER = "k7/8/8/8/8/8/6R1/4K2R w - - 0 1", "8/k7/8/8/8/6R1/7R/4K3 w - - 0 1"


@pytest.mark.parametrize(
    ("fen", "move", "moves", "plies"),
    [
        (LADDER, "h1h7", 2, 3),
        (LADDER, "g2g7", 2, 3),
        (LADDER, "g2g7", 3, 3),
        (FAR_LADDER, "g3g6", 3, 5),
        (FAR_LADDER, "h2h6", 3, 5),
        ("5r1k/6pp/7N/3Q4/8/8/8/6K1 w - - 0 1", "d5g8", 2, 3),
    ],
)
def test_a_mate_is_played_out_against_the_longest_defence(fen, move, moves, plies):
    board, line = chess.Board(fen), mate_after(fen, move, moves)
    for uci in line:
        board.push_uci(uci)
    assert (line[0], len(line), board.is_checkmate()) == (move, plies, True)


@pytest.mark.parametrize(
    ("fen", "move", "moves"),
    [
        (LADDER, "h1h6", 2),
        (LADDER, "h1h8", 2),
        (FAR_LADDER, "g3g6", 2),
        ("k7/8/8/1Q6/8/8/8/4K3 w - - 0 1", "b5b6", 3),  # stalemate
    ],
)
def test_a_slower_mate_or_none(fen, move, moves):
    assert mate_after(fen, move, moves) is None
