"""What one move deserves, given Stockfish's view of the positions before and after it."""

import chess

from games.chess.engine.evaluation import Evaluation
from games.chess.motifs.material import exchange_gain, worth
from games.chess.motifs.reasons import allowed_by
from games.chess.motifs.steps import steps_of, victim

KINDS = ("inaccuracy", "mistake", "blunder")
BLUNDER = 15
_LOSSES = (5, 10, BLUNDER)  # the least that each kind costs, in points of winning chances
_DECIDED, _HOPELESS = 700, 1000  # centipawns beyond which a mate changes less, and little
_SHORT_MATE = 2
_PIECE = 2  # pawns
_LOST = -400  # centipawns
_HUNG_AHEAD = 200  # centipawns that a piece must cost someone who is not lost, and may be simplifying
_ONLY_MOVE_GAP = 20
_HOLDS, _WON = 40, 95  # winning chances


def loss(board: chess.Board, move: chess.Move, before: Evaluation, after: Evaluation) -> float:
    """In points of winning chances. A drop after the best move only means that the engine saw further."""
    if move == before.moves[0]:
        return 0
    return max(before.chances_for(board.turn) - after.chances_for(board.turn), 0)


def kind_of(board: chess.Board, move: chess.Move, before: Evaluation, after: Evaluation) -> str | None:
    """None for a move that is good enough."""
    if grade := _grade(board, move, before, after):
        return KINDS[grade - 1]
    return KINDS[0] if move != before.moves[0] and _hangs_a_piece(board, move, before, after) else None


def is_grave(board: chess.Board, move: chess.Move, before: Evaluation, after: Evaluation) -> bool:
    """Whether it is a mistake or worse."""
    return _grade(board, move, before, after) > 1


def is_sound_sacrifice(board: chess.Board, move: chess.Move, before: Evaluation, after: Evaluation) -> bool:
    """A piece is offered, and the player stands no worse for it."""
    if move.promotion or board.is_check() or loss(board, move, before, after) >= _LOSSES[0] / 2:
        return False
    is_needed = before.chances_for(board.turn) < _WON or after.mate_for(board.turn)
    if not is_needed or after.chances_for(board.turn) < _HOLDS:
        return False
    return offers_a_piece(board, move)


def offers_a_piece(board: chess.Board, move: chess.Move) -> bool:
    """Whether it can be won where it lands."""
    (step,) = steps_of(board, [move])
    return exchange_gain(step.after, move.to_square) - worth(victim(step)) >= _PIECE


def leaves_a_piece(board: chess.Board, move: chess.Move) -> bool:
    """Whether any can be won after the move, to judge by the board alone."""
    (step,) = steps_of(board, [move])
    pieces = chess.scan_forward(step.after.occupied_co[board.turn] & ~step.after.pawns & ~step.after.kings)
    return any(exchange_gain(step.after, square) - worth(victim(step)) >= _PIECE for square in pieces)


def may_be_only_move(board: chess.Board, move: chess.Move, before: Evaluation) -> bool:
    """The best move, in a game still worth saving, and not one that anybody would play."""
    if move != before.moves[0] or before.chances_for(board.turn) < _HOLDS or before.mate_for(board.turn) == 1:
        return False
    takes_back = bool(board.move_stack) and board.peek().to_square == move.to_square
    is_plain_gain = board.is_capture(move) and (takes_back or exchange_gain(board, move.to_square) > 0)
    return not is_plain_gain and not move.promotion and not _flees(board, move)


def stands_alone(color: chess.Color, best: Evaluation, rival: Evaluation) -> bool:
    return best.chances_for(color) - rival.chances_for(color) >= _ONLY_MOVE_GAP


def _grade(board: chess.Board, move: chess.Move, before: Evaluation, after: Evaluation) -> int:
    if move == before.moves[0]:
        return 0
    lost = loss(board, move, before, after)
    return max(sum(lost >= least for least in _LOSSES), _mate_grade(board.turn, before, after))


def _mate_grade(color: chess.Color, before: Evaluation, after: Evaluation) -> int:
    """From 0 to 3, for a mate that is allowed or let go. The margins are Lichess's."""
    faced, faces = before.mate_for(not color), after.mate_for(not color)
    had, has = before.mate_for(color), after.mate_for(color)
    if faces and not faced:
        return max(_by_margin(-before.score_for(color)), 2 if faces <= _SHORT_MATE else 1)
    if had and has is None:
        return _by_margin(after.score_for(color))
    hastens = faces and faced and faces <= _SHORT_MATE < faced - faces
    delays = had and has and had <= _SHORT_MATE and has >= had
    return int(bool(hastens or delays))


def _by_margin(centipawns: int) -> int:
    return 1 + (centipawns < _HOPELESS) + (centipawns <= _DECIDED)


def _hangs_a_piece(board: chess.Board, move: chess.Move, before: Evaluation, after: Evaluation) -> bool:
    """Winning chances hardly move once a game is decided, so this goes by the pieces."""
    score = before.score_for(board.turn)
    cost = score - after.score_for(board.turn)
    is_mate = any(after.mate_for(side) is not None for side in chess.COLORS)
    if is_mate or (score > _LOST and cost < _HUNG_AHEAD):
        return False
    reason = allowed_by(board, move, after.moves, before.moves)
    return reason.gain >= _PIECE and len(reason.moves) <= 3


def _flees(board: chess.Board, move: chess.Move) -> bool:
    """It answers a check, or takes a piece away from a lesser attacker."""
    value = worth(board.piece_type_at(move.from_square))
    attackers = board.attackers(not board.turn, move.from_square) & ~board.kings
    return board.is_check() or any(worth(board.piece_type_at(it)) < value for it in attackers)
