"""How each piece moves, and the scores, under both main rule sets."""

import chess
import pytest

from games.chess.notation.moves import read_move
from games.chess.notation.refusals import MoveRefusal
from games.chess.rules.scores import score
from tests.games.chess.rules.support import cases, position

# The piece, the rest of the position, and every square that it can go to.
REACH = {
    "a pawn's first move": ("e2", "k7/8/8/8/8/8/4P3/7K w", "e3 e4"),
    "a black pawn's first move": ("e7", "k7/4p3/8/8/8/8/8/7K b", "e6 e5"),
    "a pawn that has moved": ("e3", "k7/8/8/8/8/4P3/8/7K w", "e4"),
    "a pawn captures diagonally": ("e4", "k7/8/8/3p1N2/3pP3/3p4/8/7K w", "d5 e5"),
    "a pawn neither takes nor jumps what is ahead": ("e2", "k7/8/8/8/8/4p3/4P3/7K w", ""),
    "a pawn's second square is taken": ("e2", "k7/8/8/8/4p3/8/4P3/7K w", "e3"),
    "a rook": ("d4", "k7/8/8/8/3R4/8/8/7K w", "d1 d2 d3 d5 d6 d7 d8 a4 b4 c4 e4 f4 g4 h4"),
    "a rook does not jump": ("d4", "k7/8/3p4/8/2PR1p2/3P4/8/7K w", "d5 d6 e4 f4"),
    "a knight jumps": ("d4", "k7/8/8/2ppp3/2PNP3/2PPP3/8/7K w", "b3 b5 c2 c6 e2 e6 f3 f5"),
    "a bishop": ("d4", "k7/8/8/8/3B4/8/8/7K w", "a1 b2 c3 e5 f6 g7 h8 a7 b6 c5 e3 f2 g1"),
    "a bishop does not jump": ("d4", "k7/8/5p2/2P5/3B4/2P1p3/8/7K w", "e5 f6 e3"),
    "a queen does not jump": ("d4", "k7/8/1p1p1p2/8/2PQ1p2/2PpP3/8/7K w", "c5 b6 d5 d6 e5 f6 e4 f4 d3"),
    "a queen": (
        "a1",
        "8/1k6/8/8/8/8/7K/Q7 w",
        "a2 a3 a4 a5 a6 a7 a8 b1 c1 d1 e1 f1 g1 h1 b2 c3 d4 e5 f6 g7 h8",
    ),
    "a king": ("d4", "k7/p7/8/8/3K4/8/8/8 w", "c3 c4 c5 d3 d5 e3 e4 e5"),
    "a king avoids attacked squares": ("d4", "k3r3/8/8/8/3K4/7r/8/8 w", "c4 c5 d5"),
    "a king does not shield the square behind it": ("d4", "k2r4/8/8/8/3K4/8/8/8 w", "c3 c4 c5 e3 e4 e5"),
    "a king takes only what is unguarded": ("a1", "kr6/8/8/8/8/8/pp6/K7 w", "a2"),
    "kings keep apart": ("a1", "8/p7/8/8/8/1k6/8/K7 w", "b1"),
}


@pytest.mark.parametrize("rules", ["standard", "king-capture"])
@pytest.mark.parametrize(("origin", "fen", "targets"), REACH.values(), ids=REACH)
def test_reach(rules, origin, fen, targets):
    board = position(fen, rules)
    reached = set()
    for target in chess.SQUARE_NAMES:
        try:
            reached.add(chess.square_name(read_move(board, f"{origin} {target}").to_square))
        except MoveRefusal:
            continue
    assert reached == set(targets.split())


@pytest.mark.parametrize("case", cases("scores"), ids=lambda case: case["fen"])
def test_scores(case):
    board = chess.Board(case["fen"])
    assert (score(board, chess.WHITE), score(board, chess.BLACK)) == (case["white"], case["black"])


def test_only_pawns_of_one_colour_halve_each_other():
    board = chess.Board("k7/4p3/8/4P3/4P3/4P3/8/K7 w")
    assert (score(board, chess.WHITE), score(board, chess.BLACK)) == (1.5, 1)
