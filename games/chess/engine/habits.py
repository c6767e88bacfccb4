"""Which moves come to a person's mind, before any calculation."""

import chess

from games.chess.engine.aims import VALUES
from games.chess.rules.line import Line

# The rule sets in which the usual openings and habits make sense.
ORTHODOX = ("standard", "king-capture", "chess960", "crazyhouse", "king-of-the-hill", "three-check")

_OPENING_MOVES = 15
_ENDGAME_PIECES = 6
_RIM = chess.BB_FILE_A | chess.BB_FILE_H
_MIDDLE = chess.BB_FILE_D | chess.BB_FILE_E

# The log of how much likelier a trait makes a move: a logit fit to people's moves on Lichess, rounded.
_WEIGHTS = {
    "castles": 1.9,
    "takes what just moved": 1.5,
    "centre pawn": 1.3,
    "flees": 1.2,
    "threatens": 0.8,
    "develops": 0.7,
    "captures": 0.6,
    "same piece again": -0.7,
    "wing pawn": -0.7,
    "king walks": -0.7,
    "retreats": -0.8,
    "early queen": -0.8,
    "early rook": -0.8,
    "spoils castling": -1.2,
    "knight to the rim": -1.4,
    "stands to be taken": -1.5,
    "underpromotes": -4.0,  # too rare to fit
}


def appeal(line: Line, move: chess.Move) -> float:
    """The log of how much likelier people are to play the move than another that is as good."""
    if line.rules not in ORTHODOX or move.drop:
        return 0
    return sum(_WEIGHTS[trait] for trait, holds in _traits(line, move).items() if holds)


def _traits(line: Line, move: chess.Move) -> dict[str, bool]:
    board, us = line.board, line.board.turn
    if board.is_castling(move):
        return {"castles": True}
    piece = board.piece_type_at(move.from_square) or chess.PAWN
    origin, target = chess.BB_SQUARES[move.from_square], chess.BB_SQUARES[move.to_square]
    home = chess.BB_RANK_1 if us else chess.BB_RANK_8
    advance = (chess.square_rank(move.to_square) - chess.square_rank(move.from_square)) * (1 if us else -1)
    captures, flees = board.is_capture(move), piece != chess.PAWN and _is_threatened(board, move.from_square)
    unforced = not (captures or flees)
    opening = unforced and board.fullmove_number <= _OPENING_MOVES
    middlegame = (board.occupied & ~board.pawns & ~board.kings).bit_count() > _ENDGAME_PIECES
    previous = chess.Move.from_uci(line.moves[-2]) if len(line.moves) > 1 else None
    again = piece != chess.PAWN and previous is not None and previous.to_square == move.from_square
    after = board.copy(stack=False)
    after.push(move)
    return {
        "captures": captures,
        "takes what just moved": bool(captures and line.last and line.last.move.to_square == move.to_square),
        "threatens": any(
            _is_threatened(after, square)
            for square in chess.scan_forward(
                after.attacks_mask(move.to_square) & after.occupied_co[not us] & ~after.kings
            )
        ),
        "flees": flees,
        "underpromotes": move.promotion not in (None, chess.QUEEN),
        "stands to be taken": not captures and _is_threatened(after, move.to_square),
        "retreats": unforced and advance < 0,
        "develops": piece in (chess.KNIGHT, chess.BISHOP) and bool(origin & home),
        "knight to the rim": not captures and piece == chess.KNIGHT and bool(target & _RIM),
        "centre pawn": opening and piece == chess.PAWN and bool(origin & _MIDDLE),
        "wing pawn": opening and piece == chess.PAWN and not origin & (_MIDDLE | chess.BB_FILE_C),
        "early queen": opening and piece == chess.QUEEN,
        "early rook": opening and piece == chess.ROOK and not target & home & (_MIDDLE | chess.BB_FILE_C),
        "same piece again": opening and again,
        "king walks": unforced and middlegame and piece == chess.KING,
        "spoils castling": not captures and after.clean_castling_rights() != board.clean_castling_rights(),
    }


def _is_threatened(board: chess.Board, square: chess.Square) -> bool:
    """Attacked by a lesser piece, or attacked and not defended."""
    piece = board.piece_at(square)
    if not piece or not (attackers := board.attackers(not piece.color, square)):
        return False
    return not board.is_attacked_by(piece.color, square) or any(
        0 < VALUES[board.piece_type_at(it) or 0] <= VALUES[piece.piece_type] - VALUES[chess.PAWN]
        for it in attackers
    )
