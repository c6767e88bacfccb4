import random

import chess
import pytest

from games.chess.notation.moves import read_move
from games.chess.notation.refusals import MoveRefusal
from games.chess.rules.variants import RULES
from tests.games.chess.rules.support import position, random_game, refusal_of

CASTLES = "r3k2r/8/8/8/8/8/8/R3K2R w KQkq"
POCKET = "k7/8/8/8/8/8/8/K7[NP] w"

# Rules, position, texts, and the refusal with its facts.
REFUSED = [
    ("standard", "", "| |move", "MoveMissing"),
    ("standard", "", "hello", "MoveUnreadable hello"),
    ("standard", "", "e e4", "MoveUnreadable e e4"),
    ("standard", "", "a\n\x00" + "b" * 9000, "MoveUnreadable a " + "b" * 37 + "…"),
    ("standard", "", "b2 b9|b9|Nb9", "NoSuchSquare b9"),
    ("standard", "", "i2 e4", "NoSuchSquare i2"),
    ("standard", "", "--|0000|Z0|@@@@|pass|패스", "CannotPass"),
    ("standard", "Nf3 a6 d3 a5", "Nd2", "MoveAmbiguous b1,f3 Nbd2,Nfd2"),
    ("standard", CASTLES, "castle", "CastlingSideNeeded"),
    ("standard", "k7/2P5/8/8/8/8/8/K7 w", "c8", "PromotionNeeded c7c8 q,r,b,n"),
    ("standard", "f3 e5 g4 Qh4", "a3", "PositionIsFinal"),
    ("standard", "", "e4 e5|Ne4-f6", "NothingThere e4 white"),
    ("standard", "d4 d5 Nc3 e6", "b1d2|B1d2", "NothingThere b1 white"),
    ("standard", "", "e7 e5", "OpponentsPiece pawn e7 white"),
    ("standard", "", "Ng2g4", "OtherPieceThere pawn g2 knight"),
    ("standard", "", "Ne4", "NoPieceReaches knight e4 white"),
    ("standard", "", "Ncf3", "NoPieceOnLine knight file c white"),
    ("standard", "", "N2f3", "NoPieceOnLine knight rank 2 white"),
    ("standard", "", "b2 b2", "SameSquare b2"),
    ("standard", "", "a1 a2|Ra2", "OwnPieceOnTarget pawn a2"),
    ("standard", "", "b1 b3|Nbb3", "WrongShape knight b1 b3"),
    ("standard", "", "Qe3", "WrongShape queen d1 e3"),
    ("standard", "e4 e5", "Ke3", "WrongShape king e1 e3"),
    ("standard", "e4 e5", "e4 e3|e3", "WrongShape pawn e4 e3"),
    ("standard", "", "d1 d4|Qd4", "PathBlocked queen d1 d4 d2"),
    ("standard", "", "Bc4|bc4", "PathBlocked bishop f1 c4 e2"),
    ("standard", "e4", "Qxd2", "PathBlocked queen d8 d2 d7"),
    ("standard", "Nf3 a6", "f2 f4|f4", "PathBlocked pawn f2 f4 f3"),
    ("standard", "", "a2 a5|a5", "PawnTooFar a2 a5"),
    ("standard", "a3 a6", "a3 a5|a5", "PawnAlreadyMoved a3 a5"),
    ("standard", "e4 e5", "e4 e5|e5", "PawnCapturesAhead e4 e5"),
    ("standard", "", "e2 d3|exd3", "PawnHasNoCapture e2 d3"),
    ("standard", "e4 d5", "d5", "PawnCaptureNeedsFile d5 exd5"),
    ("standard", "e4 d5 e5 a6", "e5 d6|exd6", "EnPassantGone e5 d5"),
    ("king-capture", "e4 a6 e5 d5", "e5 d6|exd6", "NoEnPassantHere e5 d6"),
    ("standard", "", "e2e4q|e4=Q", "NotAPromotion e2 e4"),
    ("standard", "k7/2P5/8/8/8/8/8/K7 w", "c8=K", "BadPromotion king c7c8"),
    ("standard", "e4 e6 d4 Bb4", "e1 d2|Kd2", "KingWouldBeAttacked d2 bishop b4"),
    ("king-capture", "e4 e6 d4 Bb4", "e1 d2|Kd2", "KingWouldBeAttacked d2 bishop b4"),
    ("standard", "e4 e6 d4 Bb4", "g1 f3|Nf3", "StillInCheck e1 bishop b4"),
    ("crazyhouse", "k6r/8/8/8/8/8/8/7K[N] w", "N@a4", "StillInCheck h1 rook h8"),
    ("standard", "e4 e5 Qh5", "f7 f5|f5", "PiecePinned pawn f7 queen h5"),
    ("standard", "k7/8/8/K2pP2r/8/8/8/8 w - d6", "exd6", "KingExposed a5 rook h5"),
    ("king-capture", CASTLES, "O-O|e1 g1|castle", "NoCastlingHere"),
    ("antichess", "", "O-O", "NoCastlingHere"),
    ("standard", "r3k2r/8/8/8/8/8/8/R3K2R w K", "O-O-O|e1 a1|e1 c1", "CastlingRightLost queen"),
    ("horde", "", "O-O", "CastlingRightLost king"),
    ("standard", "", "O-O|e1 g1|e1 h1", "CastlingBlocked bishop f1"),
    ("standard", "4k3/8/8/8/8/8/8/RN2K3 w Q", "O-O-O|castle", "CastlingBlocked knight b1"),
    ("chess960", "4k3/8/8/8/8/8/8/RK1B4 w Q", "O-O-O", "CastlingBlocked bishop d1"),
    ("standard", "k3r3/8/8/8/8/8/8/4K2R w K", "O-O", "CastlingInCheck rook e8"),
    ("standard", "k4r2/8/8/8/8/8/8/4K2R w K", "O-O", "CastlingAttacked f1 rook f8"),
    ("standard", "k1r5/8/8/8/8/8/8/R3K3 w Q", "O-O-O", "CastlingAttacked c1 rook c8"),
    ("chess960", "4k3/8/8/8/8/8/8/rRK5 w B", "O-O-O", "CastlingAttacked c1 rook a1"),
    ("antichess", "e4 d5", "a3|e4 e5", "MustCapture exd5"),
    ("atomic", "k7/8/8/8/8/8/p7/K6R w", "Kxa2", "KingCannotCapture a2"),
    ("atomic", "k7/8/8/8/8/8/p6R/K7 w", "Rxa2", "OwnKingExplodes a2 a1"),
    ("racing-kings", "", "Nc3|e2 c3", "CheckForbidden a2"),
    ("standard", "", "N@f3", "NoDropsHere"),
    ("crazyhouse", POCKET, "Q@f3", "NotInPocket queen"),
    ("crazyhouse", POCKET, "N@a8", "DropOnPiece a8"),
    ("crazyhouse", POCKET, "@e8", "PawnDropOnEdge e8"),
]


@pytest.mark.parametrize(("rules", "setup", "texts", "expected"), REFUSED, ids=[row[3] for row in REFUSED])
def test_a_refusal_names_the_rule_and_the_squares(rules, setup, texts, expected):
    for text in texts.split("|"):
        assert refusal_of(read_move, position(setup, rules), text) == expected, text


def test_every_refusal_has_an_example():
    assert {row[3].split()[0] for row in REFUSED} == {kind.__name__ for kind in MoveRefusal.__subclasses__()}


@pytest.mark.parametrize("rules", RULES)
def test_every_near_miss_gets_a_true_reason(rules):
    rng = random.Random(4)
    for line in random_game(rules, 1)[:-1:3]:
        board = line.board
        tries = [move.uci() for move in board.pseudo_legal_moves if not board.is_legal(move)]
        ours = list(chess.SquareSet(board.occupied_co[board.turn]))
        tries += [chess.square_name(rng.choice(ours)) + rng.choice(chess.SQUARE_NAMES) for _ in range(15)]
        for text in [*tries, "O-O", "O-O-O"]:
            try:
                assert board.is_legal(read_move(board, text))
            except MoveRefusal as refusal:
                check_facts(rules, board, type(refusal).__name__, refusal.facts)


def check_facts(rules, board, name, facts):
    if "by" in facts:
        piece = board.piece_at(chess.parse_square(facts["by"]))
        assert piece
        if "attacker" in facts:
            assert (chess.piece_name(piece.piece_type), piece.color) == (facts["attacker"], not board.turn)
    assert name != "CheckForbidden" or rules == "racing-kings"
    assert name != "MustCapture" or facts["moves"]
    assert name != "StillInCheck" or board.is_check()
