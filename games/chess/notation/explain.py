"""Which rule an illegal move breaks. python-chess decides what is legal; this only finds the reason."""

import re

import chess
from chess import BB_SQUARES, COLOR_NAMES, piece_name, square_file, square_name, square_rank
from chess.variant import AntichessBoard, AtomicBoard, CrazyhouseBoard

from games.chess.notation import refusals
from games.chess.notation.castling import piece_and_square, why_no_castling
from games.chess.notation.refusals import MoveRefusal
from games.chess.notation.spelling import LONGEST_MOVE, Castling, Drop, Reading, Travel, core_of
from games.chess.rules.king_capture import KingCaptureBoard

_MOST_LISTED = 6
_ORIGIN_ALONE = re.compile(r"([nbrqk]?)([a-h][1-8])\s*(?:to|x|-?>|→)?")


def explain(board: chess.Board, readings: list[Reading]) -> MoveRefusal:
    """The reason for the likeliest of a text's readings, none of which is legal."""
    board = board.copy(stack=False)
    if not any(board.generate_legal_moves()):
        return refusals.PositionIsFinal()
    reasons = [
        _reason(board, reading)
        for reading in readings
        if not (isinstance(reading, Travel) and reading.only_as)
    ]
    far_fetched = (
        refusals.NoPieceReaches,
        refusals.NoPieceOnLine,
        refusals.WrongShape,
        refusals.CastlingRightLost,
    )
    return next((reason for reason in reasons if not isinstance(reason, far_fetched)), reasons[0])


def unfinished(board: chess.Board, text: str) -> MoveRefusal | None:
    """The question for a text that names one of the mover's own pieces, and nowhere for it to go."""
    if len(text) > LONGEST_MOVE or not (match := _ORIGIN_ALONE.fullmatch(core_of(text).lower())):
        return None
    origin = chess.parse_square(match[2])
    piece = board.piece_at(origin)
    if not piece or piece.color != board.turn or match[1] not in ("", piece.symbol().lower()):
        return None
    moves = board.generate_legal_moves(BB_SQUARES[origin])
    if targets := tuple(sorted({board.uci(move)[2:4] for move in moves if not move.drop})):
        return refusals.DestinationNeeded(*piece_and_square(board, origin), targets)
    return refusals.PieceHasNoMove(*piece_and_square(board, origin)) if any(board.legal_moves) else None


def _reason(board: chess.Board, reading: Reading) -> MoveRefusal:
    if isinstance(reading, Castling):
        return why_no_castling(board, reading)
    if isinstance(reading, Drop):
        return _why_no_drop(board, reading)
    if reading.piece and reading.origins.bit_count() > 1:
        return _why_none_can(board, reading.piece, reading)
    return _why_not_from(board, chess.lsb(reading.origins), reading)


def _why_none_can(board: chess.Board, piece: chess.PieceType, travel: Travel) -> MoveRefusal:
    """No origin was named, so find the piece that was most likely meant."""
    target, turn = travel.target, COLOR_NAMES[board.turn]
    if board.color_at(target) == board.turn:
        return refusals.OwnPieceOnTarget(*piece_and_square(board, target))
    ours = board.pieces_mask(piece, board.turn)
    if piece == chess.PAWN and (captures := _captures(board, ours & ~travel.origins, BB_SQUARES[target])):
        return refusals.PawnCaptureNeedsFile(square_name(target), captures)
    pieces = list(chess.scan_forward(ours & travel.origins))
    if not pieces:
        for kind, names, lines in ("file", "abcdefgh", chess.BB_FILES), ("rank", "12345678", chess.BB_RANKS):
            if travel.origins in lines:
                return refusals.NoPieceOnLine(
                    piece_name(piece), kind, names[lines.index(travel.origins)], turn
                )
    aimed = [square for square in pieces if _aims_at(board, square, target)]
    if not aimed and len(pieces) != 1:
        return refusals.NoPieceReaches(piece_name(piece), square_name(target), turn)
    meant = min(aimed or pieces, key=lambda s: (chess.between(s, target) & board.occupied).bit_count())
    return _why_not_from(board, meant, travel)


def _why_not_from(board: chess.Board, origin: chess.Square, travel: Travel) -> MoveRefusal:
    square, target, turn = square_name(origin), square_name(travel.target), COLOR_NAMES[board.turn]
    piece = board.piece_type_at(origin)
    if not piece:
        return refusals.NothingThere(square, turn)
    name = piece_name(piece)
    if board.color_at(origin) != board.turn:
        return refusals.OpponentsPiece(name, square, turn)
    if travel.piece and travel.piece != piece:
        return refusals.OtherPieceThere(name, square, piece_name(travel.piece))
    if origin == travel.target:
        return refusals.SameSquare(square)
    if board.color_at(travel.target) == board.turn:
        return refusals.OwnPieceOnTarget(*piece_and_square(board, travel.target))
    if not _aims_at(board, origin, travel.target):
        return refusals.WrongShape(name, square, target)

    move = chess.Move(origin, travel.target)
    if piece == chess.PAWN and (reason := _broken_pawn_rule(board, move)):
        return reason
    if blockers := chess.between(origin, travel.target) & board.occupied:
        first = chess.lsb(blockers) if travel.target > origin else chess.msb(blockers)
        return refusals.PathBlocked(name, square, target, square_name(first))
    if travel.promotion:
        if piece != chess.PAWN or not BB_SQUARES[travel.target] & chess.BB_BACKRANKS:
            return refusals.NotAPromotion(square, target)
        if not board.is_pseudo_legal(chess.Move(origin, travel.target, travel.promotion)):
            return refusals.BadPromotion(piece_name(travel.promotion), square + target)
    return _broken_variant_rule(board, move) or _danger_to_a_king(board, move)


def _aims_at(board: chess.Board, origin: chess.Square, target: chess.Square) -> bool:
    """Whether the direction suits the piece, whatever stands in the way."""
    files, ranks = abs(square_file(target) - square_file(origin)), _ranks_forward(board, origin, target)
    straight, diagonal = not files or not ranks, files == abs(ranks)
    match board.piece_type_at(origin):
        case chess.PAWN:
            return ranks > 0 if not files else files == ranks == 1
        case chess.BISHOP:
            return diagonal
        case chess.ROOK:
            return straight
        case chess.QUEEN:
            return straight or diagonal
    return bool(board.attacks_mask(origin) & BB_SQUARES[target])


def _ranks_forward(board: chess.Board, origin: chess.Square, target: chess.Square) -> int:
    return (square_rank(target) - square_rank(origin)) * (1 if board.turn == chess.WHITE else -1)


def _broken_pawn_rule(board: chess.Board, move: chess.Move) -> MoveRefusal | None:
    origin, target = move.from_square, move.to_square
    squares = square_name(origin), square_name(target)
    advanced = _ranks_forward(board, chess.A1 if board.turn == chess.WHITE else chess.A8, origin)
    if square_file(origin) == square_file(target):
        steps = _ranks_forward(board, origin, target)
        if steps > 2:
            return refusals.PawnTooFar(*squares)
        if steps == 2 and advanced > 1:
            return refusals.PawnAlreadyMoved(*squares)
        return refusals.PawnCapturesAhead(*squares) if board.piece_at(target) else None
    if any(board.generate_pseudo_legal_captures(BB_SQUARES[origin], BB_SQUARES[target])):
        return None
    beside = chess.square(square_file(target), square_rank(origin))
    if advanced != 4 or board.piece_at(beside) != chess.Piece(chess.PAWN, not board.turn):
        return refusals.PawnHasNoCapture(*squares)
    if isinstance(board, KingCaptureBoard):
        return refusals.NoEnPassantHere(*squares)
    return refusals.EnPassantGone(square_name(origin), square_name(beside))


def _broken_variant_rule(board: chess.Board, move: chess.Move) -> MoveRefusal | None:
    if isinstance(board, AntichessBoard):
        return refusals.MustCapture(_captures(board, chess.BB_ALL, chess.BB_ALL))
    if isinstance(board, AtomicBoard) and board.is_capture(move):
        king, target = _king(board, board.turn), square_name(move.to_square)
        if king == move.from_square:
            return refusals.KingCannotCapture(target)
        if chess.square_distance(king, move.to_square) == 1:
            return refusals.OwnKingExplodes(target, square_name(king))
    return None


def _danger_to_a_king(board: chess.Board, move: chess.Move) -> MoveRefusal:
    after = board.copy(stack=False)
    after.push(move)
    king = _king(after, board.turn)
    attackers = after.attackers_mask(after.turn, king)
    if not attackers:  # only Racing Kings refuses a move that is safe for the mover
        return refusals.CheckForbidden(square_name(_king(after, after.turn)))
    checkers = attackers & board.checkers_mask()
    attacker = chess.lsb(checkers or attackers)
    by = piece_and_square(board, attacker)
    if king == move.to_square:
        return refusals.KingWouldBeAttacked(square_name(king), *by)
    if checkers:
        return refusals.StillInCheck(square_name(king), *by)
    if chess.between(king, attacker) & board.occupied == BB_SQUARES[move.from_square]:
        return refusals.PiecePinned(*piece_and_square(board, move.from_square), *by)
    return refusals.KingExposed(square_name(king), *by)  # by en passant or an explosion


def _why_no_drop(board: chess.Board, drop: Drop) -> MoveRefusal:
    if not isinstance(board, CrazyhouseBoard):
        return refusals.NoDropsHere()
    if not board.pockets[board.turn].count(drop.piece):
        return refusals.NotInPocket(piece_name(drop.piece))
    if board.piece_at(drop.target):
        return refusals.DropOnPiece(square_name(drop.target))
    if drop.piece == chess.PAWN and BB_SQUARES[drop.target] & chess.BB_BACKRANKS:
        return refusals.PawnDropOnEdge(square_name(drop.target))
    return _danger_to_a_king(board, chess.Move(drop.target, drop.target, drop=drop.piece))


def _captures(board: chess.Board, origins: chess.Bitboard, targets: chess.Bitboard) -> tuple[str, ...]:
    moves = list(filter(board.is_capture, board.generate_legal_moves(origins, targets)))
    return tuple(sorted({board.san(move).rstrip("+#").partition("=")[0] for move in moves})[:_MOST_LISTED])


def _king(board: chess.Board, color: chess.Color) -> chess.Square:
    return chess.msb(board.pieces_mask(chess.KING, color))
