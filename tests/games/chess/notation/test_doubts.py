import pytest

from games.chess.notation.moves import read_move
from tests.games.chess.rules.support import position, refusal_of

SICILIAN = "e4 c5 Nf3 Nc6 d4"


@pytest.mark.parametrize(
    ("setup", "texts", "expected"),
    [
        (SICILIAN, "Cxd4|Cd4|C:d4|3... Cxd4!", "PawnOrPiece {} cxd4,Nxd4"),
        ("4k3/8/8/4p3/3P4/8/8/4QK2 w", "Dxe5|Dxe5+", "PawnOrPiece {} dxe5,Qxe5"),
        ("4k3/8/8/4p3/5P2/8/1B6/4K3 w", "Fxe5", "PawnOrPiece {} fxe5,Bxe5"),
        ("4k3/8/8/1p6/P7/8/8/4KB2 w", "Axb5", "PawnOrPiece {} axb5,Bxb5"),
        ("4k3/8/8/6p1/7P/8/8/2Q1K3 w", "Hxg5", "PawnOrPiece {} hxg5,Qxg5"),
        ("4k3/8/8/8/3p4/2P5/5B2/4K3 w", "Сxd4", "PawnOrPiece {} cxd4,Bxd4"),
        ("", "Pf3|pf3", "PawnOrPiece {} f3,Nf3"),
        ("", "Cf3|Cc3|Sf3|sf3|Sg1-f3|Cbd2|Кf3|Фh5|Крe2|Th3|Lc4|Dh5|Vd4|Jf3", "ForeignPieceLetter {}"),
        ("e4 e5", "Fe2|De2", "ForeignPieceLetter {}"),
        ("k7/4P3/8/8/8/8/8/K7 w", "e8=D|e8T|e8(S)", "ForeignPieceLetter {}"),
        ("e4 e5", "1 c4|move 1 c4|1-c4|1 C4|1 ㅊ4|１ ｃ４|1 f3|5 a3", "NumberOrRank {}"),
        ("", "1 f3", "NumberOrRank {}"),
        ("", "b2|B2|move b2|ㅠ2|b2-|b2 to|b2에서", "DestinationNeeded pawn b2 b3,b4"),
        ("e4", "g8|Ng8", "DestinationNeeded knight g8 f6,h6"),
        ("4k3/8/8/8/8/8/8/4K2R w K", "e1", "DestinationNeeded king e1 d1,d2,e2,f1,f2,g1"),
        ("", "a1", "PieceHasNoMove rook a1"),
    ],
)
def test_a_text_with_another_reading_is_not_played(setup, texts, expected):
    for text in texts.split("|"):
        assert refusal_of(read_move, position(setup), text) == expected.format(text)


@pytest.mark.parametrize(
    ("setup", "texts", "move"),
    [
        (SICILIAN, "cxd4|CXD4|C5d4|C5xd4|pawn takes d4", "c5d4"),
        ("e4 c5 d4", "Cxd4|Cd4|Pxd4", "c5d4"),
        ("e4 e5", "2 c4|1. c4|02. c4|2: c4|2- c4|2 c2 c4|C4", "c2c4"),
        ("e4 e5", "F1c4|1 Bc4", "f1c4"),
        ("", "2 e4", "e2e4"),
    ],
)
def test_one_with_no_other_reading_is(setup, texts, move):
    assert {read_move(position(setup), text).uci() for text in texts.split("|")} == {move}
