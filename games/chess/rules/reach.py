"""Where each piece may go, as bitboards. Every board is drawn with its moves, so this has to be quick."""

import chess

_PAWNS = {  # their step, the rank where they start, and the one from which they promote
    chess.WHITE: (8, chess.BB_RANK_2, chess.BB_RANK_7),
    chess.BLACK: (-8, chess.BB_RANK_7, chess.BB_RANK_2),
}


def reach(board: chess.Board) -> tuple[dict[chess.Square, chess.Bitboard], list[chess.Move]]:
    """All legal moves: each piece's plain steps to empty squares, by its square; and every other move."""
    steps, left = _free_steps(board)
    others = []
    for move in board.generate_legal_moves(left):
        if _is_plain_step(board, move):
            steps[move.from_square] = steps.get(move.from_square, 0) | 1 << move.to_square
        else:
            others.append(move)
    for origin, targets in steps.items():
        if captures := targets & board.occupied:
            steps[origin] = targets ^ captures
            others += (chess.Move(origin, it) for it in chess.scan_forward(captures))
    return steps, others


def _free_steps(board: chess.Board) -> tuple[dict[chess.Square, chess.Bitboard], chess.Bitboard]:
    """What pieces that no pin, check or special rule concerns can do, and where the other pieces stand."""
    king = board.king(board.turn)
    if type(board) is not chess.Board or king is None or board.attackers_mask(not board.turn, king):
        return {}, chess.BB_ALL
    ours, theirs, empty = board.occupied_co[board.turn], board.occupied_co[not board.turn], ~board.occupied
    forward, first, last = _PAWNS[board.turn]
    special = board.kings | board._slider_blockers(king) | board.pawns & last
    if board.ep_square is not None:
        special |= board.pawns & chess.BB_PAWN_ATTACKS[not board.turn][board.ep_square]
    steps = {it: board.attacks_mask(it) & ~ours for it in chess.scan_forward(ours & ~special & ~board.pawns)}
    attacks = chess.BB_PAWN_ATTACKS[board.turn]
    for origin in chess.scan_forward(ours & ~special & board.pawns):
        ahead = 1 << (origin + forward) & empty
        if ahead and 1 << origin & first:
            ahead |= 1 << (origin + 2 * forward) & empty
        steps[origin] = ahead | attacks[origin] & theirs
    return steps, special


def _is_plain_step(board: chess.Board, move: chess.Move) -> bool:
    origin = 1 << move.from_square
    if origin & board.kings:
        return not (move.drop or board.is_castling(move))
    return not (move.drop or move.promotion or (origin & board.pawns and move.to_square == board.ep_square))
