import chess
import pytest

from games.chess.rules.endings import ending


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
