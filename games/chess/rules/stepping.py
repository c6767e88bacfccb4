"""Making a legal move on a board that keeps no move stack. Most moves need little of what `push` does."""

import chess
from chess import BB_SQUARES, SQUARE_NAMES

_BACK_RANKS = chess.BB_RANK_8, chess.BB_RANK_1  # by colour


def play(board: chess.Board, move: chess.Move) -> None:
    if _is_plain(board, move):
        _step(board, move)
    else:
        board.push(move)
        board.clear_stack()


def name_and_play(board: chess.Board, move: chess.Move) -> tuple[str, str]:
    """Returns the move in UCI and in SAN."""
    if _is_plain(board, move) and (san := _unambiguous_san(board, move)):
        _step(board, move)
        if board.is_check():
            san += "#" if board.is_checkmate() else "+"
        return SQUARE_NAMES[move.from_square] + SQUARE_NAMES[move.to_square], san
    names = board.uci(move), board.san_and_push(move)
    board.clear_stack()
    return names


def _is_plain(board: chess.Board, move: chess.Move) -> bool:
    """Under the usual rules, one piece goes to an empty square or takes what stands there."""
    if type(board) is not chess.Board or board.chess960 or board.promoted or move.promotion:
        return False
    origin, target, ours = (
        BB_SQUARES[move.from_square],
        BB_SQUARES[move.to_square],
        board.occupied_co[board.turn],
    )
    if not origin & ours or target & (ours | board.kings):
        return False
    if origin & board.kings:
        return bool(target & chess.BB_KING_ATTACKS[move.from_square])
    return move.to_square != board.ep_square


def _step(board: chess.Board, move: chess.Move) -> None:
    origin, target, turn = BB_SQUARES[move.from_square], BB_SQUARES[move.to_square], board.turn
    path, board.ep_square = origin | target, None
    board.halfmove_clock += 1
    if target & board.occupied:
        board.remove_piece_at(move.to_square)
        board.halfmove_clock = 0
    if origin & board.pawns:
        board.pawns ^= path
        board.halfmove_clock = 0
        if abs(move.to_square - move.from_square) == 16:
            board.ep_square = (move.from_square + move.to_square) // 2
    elif origin & board.knights:
        board.knights ^= path
    elif origin & board.bishops:
        board.bishops ^= path
    elif origin & board.rooks:
        board.rooks ^= path
    elif origin & board.queens:
        board.queens ^= path
    else:
        board.kings ^= path
        board.castling_rights &= ~_BACK_RANKS[turn]
    board.castling_rights &= ~path
    board.occupied ^= path
    board.occupied_co[turn] ^= path
    board.fullmove_number += not turn
    board.turn = not turn


def _unambiguous_san(board: chess.Board, move: chess.Move) -> str | None:
    """Without a check's sign. None if another piece of its kind attacks the same square."""
    origin, target = move.from_square, move.to_square
    kind, takes = board.piece_type_at(origin), "x" if BB_SQUARES[target] & board.occupied else ""
    assert kind
    if kind == chess.PAWN:
        return f"{SQUARE_NAMES[origin][0] if takes else ''}{takes}{SQUARE_NAMES[target]}"
    others = board.pieces_mask(kind, board.turn) ^ BB_SQUARES[origin]
    if others and others & board.attackers_mask(board.turn, target):
        return None
    return f"{chess.piece_symbol(kind).upper()}{takes}{SQUARE_NAMES[target]}"
