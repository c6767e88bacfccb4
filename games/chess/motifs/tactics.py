"""One detector for each tactic. Each is given the side's steps from the one in question on.

A detector answers with who does it and to whom, and only if the rest of the line bears it out.
"""

import chess

from games.chess.motifs.material import is_in_danger, is_loose, material_lead, rank_at, worth
from games.chess.motifs.steps import Man, Step, men, victim

Found = tuple[Man, ...] | None  # the piece that does it, then its targets


def fork(steps: list[Step]) -> Found:
    """A safe piece threatens two at once, and one of them falls."""
    board, square = steps[0].after, steps[0].move.to_square
    if board.piece_type_at(square) in (chess.KING, None) or is_in_danger(board, square):
        return None
    targets = [
        target
        for target in board.attacks(square) & board.occupied_co[board.turn] & ~board.pawns
        if rank_at(board, target) > rank_at(board, square)
        or (is_loose(board, target) and square not in board.attacks(target))
    ]
    if len(targets) < 2 or not any(victim(it) and it.move.to_square in targets for it in steps[1:3]):
        return None
    return men(board, square, *sorted(targets, key=lambda it: -rank_at(board, it)))


def pin(steps: list[Step]) -> Found:
    """A piece that shields its king cannot take what it attacks, or cannot run and is taken."""
    board, landed = steps[0].after, steps[0].move.to_square
    king = board.king(board.turn)
    if king is None:
        return None
    for pinned in chess.SquareSet(board.occupied_co[board.turn] & ~board.kings):
        if not board.is_pinned(board.turn, pinned):
            continue
        ray = board.pin(board.turn, pinned)
        pinners = board.attackers(not board.turn, pinned) & ray & ~board.pawns & ~board.kings
        pinner = max(pinners, key=lambda it: chess.square_distance(it, king))
        cannot_take = landed in board.attacks(pinned) - ray and (
            rank_at(board, landed) > rank_at(board, pinned) or is_loose(board, landed)
        )
        cannot_run = rank_at(board, pinned) > rank_at(board, pinner) or (
            is_loose(board, pinned) and pinner not in board.attacks(pinned)
        )
        falls = any(
            victim(it) == board.piece_type_at(pinned) and it.move.to_square in ray for it in steps[1:3]
        )
        if cannot_take or (cannot_run and falls):
            return men(board, pinner, pinned, king)
    return None


def skewer(steps: list[Step]) -> Found:
    """A greater piece steps off the line, and the one behind it is taken."""
    if len(steps) < 2 or not victim(steps[1]) or steps[1].after.is_checkmate():
        return None
    board, start, end = steps[0].after, steps[1].move.from_square, steps[1].move.to_square
    front = _left(steps)
    if front not in chess.SquareSet(chess.between(start, end)) or _arrived(steps) == end:
        return None
    if rank_at(board, front) > rank_at(board, end) and is_in_danger(steps[1].before, end):
        return men(board, start, front, end)
    return None


def discovered_attack(steps: list[Step]) -> Found:
    """The move opens a line to the king, or one along which another piece then captures."""
    before, move, board = steps[0]
    if before.is_castling(move):
        return None
    if others := board.checkers_mask() & ~chess.BB_SQUARES[move.to_square]:
        return men(board, chess.msb(others), chess.msb(board.kings & board.occupied_co[board.turn]))
    if len(steps) < 2 or not victim(steps[1]):
        return None
    start, end = steps[1].move.from_square, steps[1].move.to_square
    opened = chess.between(start, end) & chess.BB_SQUARES[move.from_square]
    if opened and start != move.to_square and end not in (move.to_square, _arrived(steps)):
        return men(board, start, end)
    return None


def double_check(steps: list[Step]) -> Found:
    board = steps[0].after
    king = board.kings & board.occupied_co[board.turn]
    return men(board, steps[0].move.to_square, chess.msb(king)) if len(board.checkers()) > 1 else None


def trapped_piece(steps: list[Step]) -> Found:
    """An attacked piece has no safe square, and is taken."""
    if len(steps) < 2 or victim(steps[1]) in (None, chess.PAWN):
        return None
    board, taken = steps[0].after.copy(stack=False), steps[1].move.to_square
    square = _left(steps) if _arrived(steps) == taken else taken
    if board.piece_type_at(square) == chess.PAWN:  # it was taken as it promoted
        return None
    if board.is_check() or board.is_pinned(board.turn, square) or not is_in_danger(board, square):
        return None
    for escape in list(board.generate_legal_moves(from_mask=chess.BB_SQUARES[square])):
        if rank_at(board, escape.to_square) >= rank_at(board, square):
            return None
        board.push(escape)
        is_safe = not is_in_danger(board, escape.to_square)
        board.pop()
        if is_safe:
            return None
    return men(board, steps[0].move.to_square, square)


def capturing_defender(steps: list[Step]) -> Found:
    """A defender is taken, and then what it defended."""
    if len(steps) < 2 or not victim(steps[0]) or steps[0].before.is_check() or steps[0].after.is_check():
        return None
    (board, move, _), (then, second, end) = steps[:2]
    defended = second.to_square
    is_defended = defended in board.attacks(move.to_square) and board.color_at(defended) == (not board.turn)
    if not is_defended or second.from_square == move.to_square:
        return None
    wins = (
        0 < worth(victim(steps[1])) <= worth(then.piece_type_at(second.from_square))
        and is_loose(then, defended)
        and _arrived(steps) != defended
    )
    return men(board, move.from_square, move.to_square, defended) if wins or end.is_checkmate() else None


def deflection(steps: list[Step]) -> Found:
    """A check or an offer draws a defender away, and what it defended is taken."""
    if len(steps) < 2 or not victim(steps[1]):
        return None
    (before, move, board), (then, second, _) = steps[:2]
    left, arrived, defended = _left(steps), _arrived(steps), second.to_square
    is_forced = arrived == move.to_square or board.is_check()
    is_trade = worth(victim(steps[0])) >= rank_at(before, move.from_square)
    was_needed = rank_at(then, defended) <= rank_at(then, second.from_square)
    if not is_forced or is_trade or not was_needed or defended in (arrived, move.to_square):
        return None
    if defended in board.attacks(left) and defended not in then.attacks(arrived):
        return men(board, move.to_square, left, defended)
    return None


def attraction(steps: list[Step]) -> Found:
    """The king is made to capture, and is then checked where it stands."""
    board, square = steps[0].after, steps[0].move.to_square
    if len(steps) > 1 and steps[1].before.king(board.turn) == square and steps[1].after.is_check():
        return men(board, square, _left(steps))
    return None


def hanging_piece(steps: list[Step]) -> Found:
    """An undefended piece is taken, and nothing is given back for it."""
    board, move, after = steps[0]
    if victim(steps[0]) in (None, chess.PAWN) or not is_loose(board, move.to_square):
        return None
    is_kept = material_lead(steps[:2][-1].after, board.turn) >= material_lead(after, board.turn)
    return men(board, move.from_square, move.to_square) if is_kept else None


def promotion(steps: list[Step]) -> Found:
    return men(steps[0].after, steps[0].move.to_square) if steps[0].move.promotion else None


def mate(steps: list[Step]) -> Found:
    board = steps[0].after
    if not board.is_checkmate():
        return None
    return men(
        board, chess.msb(board.checkers_mask()), chess.msb(board.kings & board.occupied_co[board.turn])
    )


def back_rank_mate(steps: list[Step]) -> Found:
    """Mated along the home rank, behind a wall of its own men."""
    if not (found := mate(steps)):
        return None
    board, king = steps[0].after, found[1].square
    home = chess.BB_RANK_1 if board.turn == chess.WHITE else chess.BB_RANK_8
    is_walled_in = all(
        board.color_at(square) == board.turn and not board.is_attacked_by(not board.turn, square)
        for square in chess.scan_forward(chess.BB_KING_ATTACKS[king] & ~home)
    )
    return found if chess.BB_SQUARES[king] & home and board.checkers_mask() & home and is_walled_in else None


def smothered_mate(steps: list[Step]) -> Found:
    if not (found := mate(steps)) or found[0].piece != chess.KNIGHT:
        return None
    board = steps[0].after
    return None if chess.BB_KING_ATTACKS[found[1].square] & ~board.occupied_co[board.turn] else found


def _left(steps: list[Step]) -> chess.Square:
    """Where the reply to the first step came from."""
    return steps[1].before.peek().from_square


def _arrived(steps: list[Step]) -> chess.Square:
    return steps[1].before.peek().to_square
