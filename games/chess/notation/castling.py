"""Castling: which king moves ask for it, and why it is refused."""

import chess
from chess import BB_SQUARES, square_file, square_name
from chess.variant import AtomicBoard

from games.chess.notation import refusals
from games.chess.notation.spelling import Castling, Reading, Travel
from games.chess.rules.variants import WITHOUT_CASTLING


def as_castling(board: chess.Board, travel: Reading) -> Castling | None:
    """The king sent to where castling puts it, or from its square onto its own rook."""
    if not isinstance(travel, Travel) or travel.piece not in (None, chess.KING) or travel.promotion:
        return None
    home = _home_rank(board)
    kings = board.kings & board.occupied_co[board.turn] & travel.origins & home
    target = BB_SQUARES[travel.target] & home
    if not board.chess960:
        kings &= chess.BB_FILE_E
    if not kings or not target:
        return None
    kingside = target > kings
    rooks = board.clean_castling_rights() if board.chess960 else chess.BB_CORNERS
    onto_rook = travel.origins == kings and target & rooks & board.pieces_mask(chess.ROOK, board.turn)
    leaps = not target & chess.BB_KING_ATTACKS[chess.msb(kings)] and target != kings
    lands = target & (chess.BB_FILE_G if kingside else chess.BB_FILE_C)
    return Castling(kingside) if onto_rook or (leaps and lands) else None


def castling_moves(board: chess.Board, castling: Castling) -> list[chess.Move]:
    moves = board.generate_legal_moves(board.kings, board.clean_castling_rights() & _home_rank(board))
    return [move for move in moves if board.is_kingside_castling(move) == castling.kingside]


def why_no_castling(board: chess.Board, castling: Castling) -> refusals.MoveRefusal:
    if isinstance(board, WITHOUT_CASTLING):
        return refusals.NoCastlingHere()
    home, king = _home_rank(board), board.king(board.turn)
    rooks = chess.SquareSet(board.clean_castling_rights() & home)
    rook = next((rook for rook in rooks if king is not None and (rook > king) == castling.kingside), None)
    if king is None or rook is None:
        return refusals.CastlingRightLost("king" if castling.kingside else "queen")

    first = king - square_file(king)
    king_to, rook_to = (first + 6, first + 5) if castling.kingside else (first + 2, first + 3)
    king_path = chess.between(king, king_to) | BB_SQUARES[king_to]
    others = board.occupied & ~BB_SQUARES[king] & ~BB_SQUARES[rook]
    if blockers := others & (king_path | chess.between(rook, rook_to) | BB_SQUARES[rook_to]):
        blocker = chess.lsb(blockers) if castling.kingside else chess.msb(blockers)
        return refusals.CastlingBlocked(*piece_and_square(board, blocker))
    if checkers := board.checkers_mask():
        return refusals.CastlingInCheck(*piece_and_square(board, chess.lsb(checkers)))

    if isinstance(board, AtomicBoard):  # nothing can take a king that touches the other
        king_path &= ~board.attacks_mask(chess.msb(board.kings & ~BB_SQUARES[king]))
    square, attackers = next(
        (square, attackers)
        for square in sorted(chess.SquareSet(king_path), reverse=not castling.kingside)
        if (attackers := board.attackers_mask(not board.turn, square, others))
    )
    return refusals.CastlingAttacked(square_name(square), *piece_and_square(board, chess.lsb(attackers)))


def piece_and_square(board: chess.Board, square: chess.Square) -> tuple[str, str]:
    """The facts about an occupied square, like ("queen", "h5")."""
    piece = board.piece_type_at(square)
    assert piece, f"{square_name(square)} is empty"
    return chess.piece_name(piece), square_name(square)


def _home_rank(board: chess.Board) -> chess.Bitboard:
    return chess.BB_RANK_1 if board.turn == chess.WHITE else chess.BB_RANK_8
