"""Where each piece may go, as bitboards. Every board is drawn with its moves, so this has to be quick."""

import chess
from chess import (
    BB_DIAG_ATTACKS,
    BB_DIAG_MASKS,
    BB_FILE_ATTACKS,
    BB_FILE_MASKS,
    BB_KING_ATTACKS,
    BB_KNIGHT_ATTACKS,
    BB_PAWN_ATTACKS,
    BB_RANK_ATTACKS,
    BB_RANK_MASKS,
    BB_SQUARES,
)

Steps = dict[chess.Square, chess.Bitboard]

_PAWNS = {  # their step, the rank where they start, and the one from which they promote
    chess.WHITE: (8, chess.BB_RANK_2, chess.BB_RANK_7),
    chess.BLACK: (-8, chess.BB_RANK_7, chess.BB_RANK_2),
}
_CASTLING_PATHS = {
    chess.WHITE: (chess.BB_F1 | chess.BB_G1, chess.BB_B1 | chess.BB_C1 | chess.BB_D1),
    chess.BLACK: (chess.BB_F8 | chess.BB_G8, chess.BB_B8 | chess.BB_C8 | chess.BB_D8),
}


def reach(board: chess.Board) -> tuple[Steps, list[chess.Move]]:
    """All legal moves: each piece's steps and captures, by its square; and the special moves.

    Those are castling, promotions, en passant and drops.
    """
    king = board.king(board.turn)
    if type(board) is not chess.Board or king is None or board.attackers_mask(not board.turn, king):
        return _sorted_out(board, {}, chess.BB_ALL)
    bound = board._slider_blockers(king) | board.pawns & board.occupied_co[board.turn] & _PAWNS[board.turn][2]
    if board.ep_square is not None:
        bound |= board.pawns & BB_PAWN_ATTACKS[not board.turn][board.ep_square]
    steps = _free_steps(board, board.occupied_co[board.turn] & ~bound)
    steps, special = _sorted_out(board, steps, bound) if bound else (steps, [])
    has_rights = board.castling_rights & board.occupied_co[board.turn]
    if has_rights and (board.chess960 or _has_room_to_castle(board)):
        special += board.generate_castling_moves()
    return steps, special


def _has_room_to_castle(board: chess.Board) -> bool:
    short, long = _CASTLING_PATHS[board.turn]
    return not (board.occupied & short and board.occupied & long)


def _free_steps(board: chess.Board, pieces: chess.Bitboard) -> Steps:
    """Of pieces that no pin, check or special rule concerns."""
    occupied, pawns, knights, kings = board.occupied, board.pawns, board.knights, board.kings
    diagonal, straight = board.bishops | board.queens, board.rooks | board.queens
    theirs, empty = board.occupied_co[not board.turn], chess.BB_ALL ^ occupied
    forward, first, _ = _PAWNS[board.turn]
    captures, not_ours, steps = BB_PAWN_ATTACKS[board.turn], theirs | empty, {}
    while pieces:
        origin = pieces.bit_length() - 1
        pieces ^= (piece := BB_SQUARES[origin])
        if piece & pawns:
            targets = BB_SQUARES[origin + forward] & empty
            if targets and piece & first:
                targets |= BB_SQUARES[origin + 2 * forward] & empty
            targets |= captures[origin] & theirs
        elif piece & knights:
            targets = BB_KNIGHT_ATTACKS[origin] & not_ours
        elif piece & kings:
            targets = _unattacked(board, BB_KING_ATTACKS[origin] & not_ours)
        else:
            targets = BB_DIAG_ATTACKS[origin][BB_DIAG_MASKS[origin] & occupied] if piece & diagonal else 0
            if piece & straight:
                targets |= BB_RANK_ATTACKS[origin][BB_RANK_MASKS[origin] & occupied]
                targets |= BB_FILE_ATTACKS[origin][BB_FILE_MASKS[origin] & occupied]
            targets &= not_ours
        if targets:
            steps[origin] = targets
    return steps


def _unattacked(board: chess.Board, squares: chess.Bitboard) -> chess.Bitboard:
    left = squares
    while left:
        square = left.bit_length() - 1
        left ^= BB_SQUARES[square]
        if board.attackers_mask(not board.turn, square):
            squares ^= BB_SQUARES[square]
    return squares


def _sorted_out(board: chess.Board, steps: Steps, pieces: chess.Bitboard) -> tuple[Steps, list[chess.Move]]:
    """With the moves that python-chess finds for those pieces."""
    special = []
    for move in board.generate_legal_moves(pieces):
        if _is_special(board, move):
            special.append(move)
        else:
            steps[move.from_square] = steps.get(move.from_square, 0) | BB_SQUARES[move.to_square]
    return steps, special


def _is_special(board: chess.Board, move: chess.Move) -> bool:
    origin = BB_SQUARES[move.from_square]
    if origin & board.kings:
        return bool(move.drop or board.is_castling(move))
    return bool(move.drop or move.promotion or (origin & board.pawns and move.to_square == board.ep_square))
