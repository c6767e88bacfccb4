"""What a move gains when it wins nothing: one detector for each thing that can be measured on the board.

A detector is given one move of a line. It answers with who gains and at whose cost, and only if the rest of
the line does not undo it.
"""

from collections.abc import Callable
from typing import NamedTuple

import chess

from games.chess.motifs import measures
from games.chess.motifs.material import is_in_danger, material_lead, rank_at, worth
from games.chess.motifs.steps import Man, men
from games.chess.motifs.turn import LASTS, Turn

_OPENING = 15  # moves
_FOURTH, _FIFTH, _SIXTH, _SEVENTH = 3, 4, 5, 6  # ranks, from 0
_MORE_ROOM = 4  # safe squares
_CENTRE_FILES = chess.BB_FILE_D | chess.BB_FILE_E


class Edge(NamedTuple):
    by: Man | None = None
    targets: tuple[Man, ...] = ()
    plies: int = 1  # that show it, from the move on


def mate_threat(turn: Turn) -> Edge | None:
    mate = measures.mate_threat(turn.after, turn.side)
    is_new = mate and turn.plies == 1 and not measures.mate_threat(turn.before, turn.side)
    return Edge(targets=men(turn.after, mate.to_square)) if mate and is_new else None


def running_pawn(turn: Turn) -> Edge | None:
    """A passed pawn advances into the other half."""
    is_passed = turn.square in measures.passed_pawns(turn.after, turn.side)
    is_far = measures.advance(turn.square, turn.side) >= _FIFTH
    return Edge(turn.man) if is_passed and is_far and not turn.taken and turn.stays else None


def passed_pawn(turn: Turn) -> Edge | None:
    had = measures.passed_pawns(turn.start, turn.side)
    for square in measures.passed_pawns(turn.settled, turn.side) if turn.is_calm else ():
        is_new = turn.line.origin(square, turn.ply + turn.plies).square not in had
        if is_new and turn.survives(square, turn.plies):
            return Edge(Man(chess.PAWN, square), plies=turn.plies)
    return None


def king_chase(turn: Turn) -> Edge | None:
    """While there are pieces to hunt it with, a check makes the king walk, and another follows."""
    boards = turn.line.boards[turn.ply + 1 : turn.ply + 4]
    if len(boards) < 3 or not (boards[0].is_check() and boards[2].is_check()):
        return None
    walks = boards[0].king(not turn.side) != boards[1].king(not turn.side)
    return Edge(plies=3) if walks and measures.can_hunt(boards[2], turn.side) else None


def king_attack(turn: Turn) -> Edge | None:
    """A piece comes to bear on the squares round the king, and the queen is one of two or more that do."""
    had, has = (measures.king_attackers(it, turn.side) for it in (turn.before, turn.after))
    is_joined = turn.move.from_square not in had and turn.square in has and len(has) > max(len(had), 1)
    if not is_joined or not has & turn.after.queens or not turn.stays:
        return None
    helper = max((it for it in has if it != turn.square), key=lambda it: rank_at(turn.after, it))
    return Edge(turn.man, men(turn.after, helper))


def open_king(turn: Turn) -> Edge | None:
    """A pawn goes from in front of a king that stays where it is, while the queen is about."""
    start, board, other = turn.start, turn.settled, not turn.side
    if board.king(other) != start.king(other) or not turn.line.boards[-1].pieces(chess.QUEEN, turn.side):
        return None
    had, has = measures.shelter(start, other), measures.shelter(board, other)
    if len(has) >= len(had) or not turn.is_calm:
        return None
    is_the_slip = turn.ply == 1 and measures.shelter(turn.before, other) == has
    return Edge(targets=(Man(chess.PAWN, (had - has).pop()),), plies=0 if is_the_slip else turn.plies)


def no_castling(turn: Turn) -> Edge | None:
    """The king has had to move, or has chosen to, while the queen is about."""
    line, other = turn.line, not turn.side
    board = line.boards[min(turn.ply + 2, len(line.moves))]
    is_lost = turn.start.has_castling_rights(other) and not board.has_castling_rights(other)
    has_castled = any(
        line.boards[it].is_castling(line.moves[it]) for it in line.plies_of(other, turn.ply + 2)
    )
    is_forced = turn.after.is_check() or not turn.before.has_castling_rights(other)
    if is_lost and is_forced and not has_castled and line.boards[-1].pieces(chess.QUEEN, turn.side):
        return Edge(plies=2 if turn.before.has_castling_rights(other) else 0)
    return None


def storm(turn: Turn) -> Edge | None:
    """With the queen about, a pawn gets to within two squares of a king that is at home on a wing."""
    king = turn.after.king(not turn.side)
    if turn.man.piece != chess.PAWN or king is None or not measures.shelter(turn.after, not turn.side):
        return None
    is_near = chess.square_distance(king, turn.square) <= 2 and turn.after.pieces(chess.QUEEN, turn.side)
    return Edge(turn.man) if is_near else None


def pin(turn: Turn) -> Edge | None:
    pinned = measures.pinned_by(turn.after, turn.square)
    return Edge(turn.man, men(turn.after, *pinned)) if pinned and turn.stays else None


def double_attack(turn: Turn) -> Edge | None:
    targets = turn.threats()
    is_double = len(targets) > 1 and targets[0].piece != chess.PAWN
    return Edge(turn.man, targets) if is_double and not is_in_danger(turn.after, turn.square) else None


def tempo(turn: Turn) -> Edge | None:
    """A piece is threatened by the man that moves, and spends the next move on going back."""
    line, ply = turn.line, turn.ply + 1
    if ply >= line.length or line.is_gain(ply):
        return None
    flight, other = line.moves[ply], not turn.side
    goes_back = measures.advance(flight.to_square, other) <= measures.advance(flight.from_square, other)
    for target in turn.threats():
        is_chased = target.square == flight.from_square and target.square in turn.after.attacks(turn.square)
        if is_chased and goes_back and target.piece != chess.PAWN:
            return Edge(turn.man, (target,), 2)
    return None


def threat(turn: Turn) -> Edge | None:
    targets = turn.threats()
    return (
        Edge(turn.man, targets[:1]) if targets and targets[0].piece != chess.PAWN and not turn.taken else None
    )


def pressure(turn: Turn) -> Edge | None:
    """A piece attacks a pawn that then needs defending."""
    targets = turn.threats()
    is_pawn = targets and targets[0].piece == chess.PAWN != turn.man.piece
    return Edge(turn.man, targets[:1]) if is_pawn and not turn.taken else None


def shut_in(turn: Turn) -> Edge | None:
    """A piece that had room is left with no safe square, and has none two moves later."""
    line, board, other = turn.line, turn.after, not turn.side
    if turn.ply + LASTS > line.length or board.is_check():
        return None
    later = line.boards[turn.ply + LASTS]
    for square in chess.SquareSet(board.occupied_co[other] & ~board.pawns & ~board.kings):
        if later.piece_at(square) != board.piece_at(square) or not turn.survives(square, 1):
            continue
        had = measures.safe_squares(turn.start, line.origin(square, turn.ply + 1).square)
        if had > 2 and not any(measures.safe_squares(it, square) for it in (board, later)):
            return Edge(targets=men(board, square))
    return None


def invasion(turn: Turn) -> Edge | None:
    """A rook or the queen gets to the last two ranks, or a knight to the last three."""
    deep = {chess.KNIGHT: _SIXTH, chess.ROOK: _SEVENTH, chess.QUEEN: _SEVENTH}.get(turn.man.piece)
    start, end = (measures.advance(it, turn.side) for it in (turn.move.from_square, turn.square))
    return Edge(turn.man) if deep and start < deep <= end and turn.stays else None


def outpost(turn: Turn) -> Edge | None:
    is_post = turn.man.piece in (chess.KNIGHT, chess.BISHOP) and measures.is_outpost(turn.after, turn.square)
    return Edge(turn.man) if is_post and turn.stays else None


def active_king(turn: Turn) -> Edge | None:
    """In an ending, the king goes forward or towards the centre, without having been checked there."""
    if turn.man.piece != chess.KING or not measures.is_ending(turn.before) or turn.before.is_check():
        return None
    start, end = turn.move.from_square, turn.square
    goes_on = measures.advance(end, turn.side) > measures.advance(start, turn.side)
    return Edge(turn.man) if goes_on or measures.off_centre(end) < measures.off_centre(start) else None


def _weakness(find: Callable[[chess.Board, chess.Color], chess.SquareSet]) -> Callable[[Turn], Edge | None]:
    def detect(turn: Turn) -> Edge | None:
        had, has, keeps = (find(it, not turn.side) for it in (turn.start, turn.settled, turn.line.boards[-1]))
        if turn.is_calm and len(has) > len(had) and (lasting := (has - had) & keeps):
            return Edge(targets=(Man(chess.PAWN, lasting.pop()),), plies=turn.plies)
        return None

    return detect


def development(turn: Turn) -> Edge | None:
    """In the opening, a knight or a bishop comes out, and the other side's last move brought none out."""
    was, now = (measures.undeveloped(it, turn.side) for it in (turn.before, turn.after))
    theirs = [measures.undeveloped(it, not turn.side) for it in (turn.start, turn.after)]
    is_ahead = not turn.ply or theirs[1] >= max(theirs[0], now + 1)
    is_early = turn.before.fullmove_number <= _OPENING
    return Edge(turn.man) if now < was and is_ahead and is_early else None


def castling(turn: Turn) -> Edge | None:
    return Edge() if turn.before.is_castling(turn.move) else None


def open_file(turn: Turn) -> Edge | None:
    file = chess.BB_FILES[chess.square_file(turn.square)]
    is_new = not file & (turn.after.pawns | turn.start.pieces_mask(chess.ROOK, turn.side))
    return Edge(turn.man) if turn.man.piece == chess.ROOK and is_new and turn.stays else None


def centre(turn: Turn) -> Edge | None:
    """A centre pawn advances to the fourth rank or beyond, with pieces on the board to use the room."""
    is_central = (
        chess.BB_SQUARES[turn.square] & _CENTRE_FILES and measures.advance(turn.square, turn.side) >= _FOURTH
    )
    is_push = turn.man.piece == chess.PAWN and not turn.taken
    return Edge(turn.man) if is_push and is_central and not measures.is_ending(turn.before) else None


def pawn_break(turn: Turn) -> Edge | None:
    """A pawn steps up to attack another."""
    targets = turn.after.attacks(turn.square) & turn.after.pieces(chess.PAWN, not turn.side)
    is_push = turn.man.piece == chess.PAWN and not turn.taken
    return Edge(turn.man, men(turn.after, *targets)) if is_push and targets else None


def simplifying(turn: Turn) -> Edge | None:
    """Whoever is ahead in material trades a piece for its like."""
    is_even = turn.plies > 1 and turn.man.piece != chess.PAWN and worth(turn.taken) == worth(turn.man.piece)
    is_ahead = (
        min(material_lead(it, turn.side) for it in (turn.start, turn.settled, turn.line.boards[-1])) > 0
    )
    return Edge(turn.man, plies=2) if is_even and is_ahead else None


def relief(turn: Turn) -> Edge | None:
    """A piece that was helping its queen to attack the king, or that queen, is traded off."""
    attackers = measures.king_attackers(turn.before, not turn.side)
    is_attack = len(attackers) > 1 and attackers & turn.before.queens
    if is_attack and turn.square in attackers and turn.plies > 1:
        return Edge(turn.man, men(turn.before, turn.square), 2)
    return None


def activity(turn: Turn) -> Edge | None:
    """A piece goes where it has at least twice as many safe squares."""
    if turn.man.piece in (chess.PAWN, chess.KING) or turn.taken or not turn.stays:
        return None
    had = measures.safe_squares(turn.before, turn.move.from_square)
    has = measures.safe_squares(turn.after, turn.square)
    return Edge(turn.man) if has >= max(2 * had, had + _MORE_ROOM) else None


def unguarded(turn: Turn) -> Edge | None:
    """The reply goes to a square that the slip has just stopped guarding, where it would have been lost."""
    if turn.ply != 1 or turn.taken or not turn.stays:
        return None
    earlier = measures.with_turn(turn.start, turn.side)
    if earlier.was_into_check() or not earlier.is_legal(turn.move):
        return None
    earlier.push(turn.move)
    slip = turn.line.moves[0]
    was_guard = slip.from_square in earlier.attackers(not turn.side, turn.square)
    is_open = is_in_danger(earlier, turn.square) and not is_in_danger(turn.after, turn.square)
    return Edge(turn.man, men(turn.start, slip.from_square)) if was_guard and is_open else None


def retreat(turn: Turn) -> Edge | None:
    """The slip itself takes a piece back, to where it has half of its safe squares or fewer."""
    if turn.ply != 1 or turn.line.is_gain(0) or turn.start.is_check():
        return None
    slip, other = turn.line.moves[0], not turn.side
    (man,) = men(turn.start, slip.from_square)
    goes_back = measures.advance(slip.to_square, other) < measures.advance(slip.from_square, other)
    if man.piece in (chess.PAWN, chess.KING) or not goes_back:
        return None
    had, has = (
        measures.safe_squares(turn.start, man.square),
        measures.safe_squares(turn.before, slip.to_square),
    )
    return Edge(targets=(man,), plies=0) if had >= max(2 * has, has + 2) else None


def bishop_pair(turn: Turn) -> Edge | None:
    """One of two bishops is traded for a knight, and stays gone."""
    line, other = turn.line, not turn.side
    is_trade = turn.is_calm and line.haul(turn.side, 0, turn.ply + turn.plies).gain == 0
    if turn.taken != chess.BISHOP or not is_trade or len(turn.start.pieces(chess.BISHOP, other)) != 2:
        return None
    keeps_own = line.boards[-1].pieces(chess.BISHOP, turn.side), turn.start.pieces(chess.BISHOP, turn.side)
    return Edge(plies=turn.plies) if len(keeps_own[0]) == len(keeps_own[1]) else None


Detector = Callable[[Turn], Edge | None]

# In the order in which they best explain a slip. A threat matters more than a pawn does.
THREATS: dict[str, Detector] = {
    "mateThreat": mate_threat,
    "doubleAttack": double_attack,
    "runningPawn": running_pawn,
    "kingChase": king_chase,
}
LASTING: dict[str, Detector] = {
    "pinned": pin,
    "tempo": tempo,
    "kingAttack": king_attack,
    "noCastling": no_castling,
    "openKing": open_king,
    "storm": storm,
    "passedPawn": passed_pawn,
    "invasion": invasion,
    "shutIn": shut_in,
    "outpost": outpost,
    "activeKing": active_king,
    "doubledPawns": _weakness(measures.doubled_pawns),
    "isolatedPawn": _weakness(measures.isolated_pawns),
    "relief": relief,
}
# Most lines have one of these somewhere, so only a line's first move counts.
SLIGHT: dict[str, Detector] = {
    "unguarded": unguarded,
    "threat": threat,
    "castling": castling,
    "centre": centre,
    "development": development,
    "pawnBreak": pawn_break,
    "simplifying": simplifying,
    "bishopPair": bishop_pair,
    "openFile": open_file,
    "retreat": retreat,
    "activity": activity,
    "pressure": pressure,
}
DETECTORS = THREATS | LASTING | SLIGHT
