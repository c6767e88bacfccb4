"""Moves as people write them."""

from contextlib import suppress

import chess
from chess import BB_SQUARES, square_name

from games.chess.notation.castling import as_castling, castling_moves
from games.chess.notation.doubts import doubt
from games.chess.notation.explain import explain, unfinished
from games.chess.notation.refusals import CastlingSideNeeded, MoveAmbiguous, MoveRefusal, PromotionNeeded
from games.chess.notation.spelling import (
    FIGURINES,
    Castling,
    Drop,
    Reading,
    Travel,
    misspelling,
    readings,
    stems,
)

_MOST_SUGGESTIONS = 25
_PROMOTIONS = (None, chess.QUEEN, chess.ROOK, chess.BISHOP, chess.KNIGHT, chess.KING)


def read_move(board: chess.Board, text: str) -> chess.Move:
    """The one legal move that the text names, or a `MoveRefusal` that says why there is none."""
    meanings = [as_castling(board, reading) or reading for reading in readings(text)]
    if not meanings:
        raise unfinished(board, text) or misspelling(text)
    moves: list[chess.Move] = []
    for reading in meanings:
        moves += _legal_moves(board, reading)
        if moves and isinstance(reading, Travel) and reading.preferred:
            break
    if reason := doubt(board, text, moves):
        raise reason
    if not moves:
        raise unfinished(board, text) or explain(board, meanings)
    if len(moves) > 1:
        raise _choice_among(board, moves)
    return moves[0]


def plain_san(board: chess.Board, move: chess.Move) -> str:
    """SAN without + or #, which would give a check or a mate away."""
    return board.copy(stack=False).san(move).rstrip("+#")


def suggest(board: chess.Board, typed: str) -> list[chess.Move]:
    """Legal moves that begin like `typed` or land on it: the one it already names, then by square."""
    beginnings = stems(typed)
    named = []
    with suppress(MoveRefusal):
        named.append(read_move(board, typed))
    others = [
        move
        for move in sorted(board.legal_moves, key=_by_square)
        if move not in named
        and (
            square_name(move.to_square) in beginnings
            or any(name.startswith(beginnings) for name in _names(board, move))
        )
    ]
    return (named + others)[:_MOST_SUGGESTIONS]


def _legal_moves(board: chess.Board, reading: Reading) -> list[chess.Move]:
    if isinstance(reading, Castling):
        return castling_moves(board, reading)
    if isinstance(reading, Drop):
        drop = chess.Move(reading.target, reading.target, drop=reading.piece)
        return [drop] if board.is_legal(drop) else []
    ours = board.occupied_co[board.turn]
    origins = reading.origins & (board.pieces_mask(reading.piece, board.turn) if reading.piece else ours)
    return [
        move
        for move in board.generate_legal_moves(origins, BB_SQUARES[reading.target] & ~ours)
        if reading.promotion in (None, move.promotion)
        and (not reading.only_as or reading.only_as == plain_san(board, move))
    ]


def _choice_among(board: chess.Board, moves: list[chess.Move]) -> MoveRefusal:
    moves = sorted(moves, key=_by_square)
    if board.is_castling(moves[0]):
        return CastlingSideNeeded()
    squares = tuple(dict.fromkeys(square_name(move.from_square) for move in moves))
    if len(squares) == 1:
        return PromotionNeeded(moves[0].uci()[:4], tuple(move.uci()[4] for move in moves))
    names = (plain_san(board, move).partition("=")[0] for move in moves)
    return MoveAmbiguous(squares, tuple(dict.fromkeys(names)))


def _by_square(move: chess.Move) -> tuple[bool, str, int]:
    return bool(move.drop), move.uci()[:4], _PROMOTIONS.index(move.promotion)


def _names(board: chess.Board, move: chess.Move) -> list[str]:
    """The move's spellings, in the form that `stems` gives."""
    uci, target = move.uci().lower(), square_name(move.to_square)
    if move.drop:
        return [uci, uci[1:], FIGURINES[move.drop] + uci[1:]]
    if board.is_castling(move):
        kingside = board.is_kingside_castling(move)
        return ["oo" if kingside else "ooo", uci, "k" + uci, FIGURINES[chess.KING] + uci]
    piece = board.piece_type_at(move.from_square) or chess.PAWN
    hint = plain_san(board, move).partition("=")[0][:-2].strip("NBRQKx")  # the b of Nbd2, the e of exd5
    starts = [uci[:2], hint] if piece == chess.PAWN else [uci[:2]]
    for sign in chess.piece_symbol(piece), FIGURINES[piece]:
        starts += [sign, sign + hint, sign + uci[:2]]
    names = [start + x + target for start in starts for x in (("", "x") if board.is_capture(move) else ("",))]
    if move.promotion:
        return [name + sign for name in names for sign in (uci[4], FIGURINES[move.promotion])]
    return names
