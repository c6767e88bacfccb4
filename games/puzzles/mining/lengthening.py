"""Deep combinations are rare in games, so short ones are played backwards, to a move that forces them."""

from collections.abc import Iterator

import chess

from games.chess.motifs.material import is_in_danger, material_lead, worth
from games.chess.puzzle_finder.proof import LEAST_GAIN, Solution
from games.puzzles.mining.retouching import lost_men

Before = tuple[chess.Board, chess.Move]  # a position, and the move that was played in it


def lead_ins(board: chess.Board, idea: Solution) -> Iterator[tuple[chess.Board, Solution]]:
    """Positions two plies before `board`, from which a forcing move and its answer lead to the idea."""
    end = board.copy(stack=False)
    for move in idea.moves:
        end.push(move)
    spare = material_lead(end, board.turn) - material_lead(board, board.turn) - LEAST_GAIN
    for square in chess.scan_forward(board.occupied_co[not board.turn]):
        for offered in (None, *lost_men(board, board.turn, square)):
            for middle, answer in _arrivals(board, square, offered):
                if _matters(board, middle, answer, idea):
                    for start, move in _forcing(middle, answer, worth(offered) if idea.mates else spare):
                        yield start, idea._replace(moves=(move, answer, *idea.moves))


def _matters(board: chess.Board, middle: chess.Board, answer: chess.Move, idea: Solution) -> bool:
    """Whether the answer brings a man into the idea's way, or takes a defender away."""
    landings = chess.SquareSet(move.to_square for move in idea.moves[::2])
    is_target = answer.to_square in landings or board.piece_type_at(answer.to_square) == chess.KING
    return is_target or bool(landings & middle.attacks(answer.from_square) - board.attacks(answer.to_square))


def _forcing(middle: chess.Board, answer: chess.Move, spare: int) -> Iterator[Before]:
    """A trade, a check or a threat that calls for the answer, and gives up no more than `spare` pawns."""
    square, solver = answer.to_square, not middle.turn
    if offered := middle.piece_type_at(square):
        for taken in (None, *lost_men(middle, middle.turn, square)):
            if 0 <= worth(offered) - worth(taken) <= spare and (taken or middle.is_check()):
                yield from _arrivals(middle, square, taken)
    elif middle.is_check() or is_in_danger(middle, answer.from_square):
        for square in middle.checkers() or middle.attackers(solver, answer.from_square):
            yield from _arrivals(middle, square, None)


def last_moves(board: chess.Board) -> Iterator[Before]:
    """The moves that could have led to `board` without a capture."""
    for square in chess.scan_forward(board.occupied_co[not board.turn]):
        yield from _arrivals(board, square, None)


def _arrivals(board: chess.Board, square: chess.Square, taken: chess.PieceType | None) -> Iterator[Before]:
    """The legal ways in which the man on `square` could just have come there, taking that."""
    mover, reach = not board.turn, board.attacks_mask(square)
    if board.piece_type_at(square) == chess.PAWN:
        back = chess.shift_down if mover == chess.WHITE else chess.shift_up
        reach = chess.BB_PAWN_ATTACKS[not mover][square] if taken else back(chess.BB_SQUARES[square])
    for origin in chess.scan_forward(reach & ~board.occupied):
        before = board.copy(stack=False)
        before.set_piece_at(origin, board.piece_at(square))
        before.set_piece_at(square, chess.Piece(taken, board.turn) if taken else None)
        before.turn, before.ep_square, before.halfmove_clock = mover, None, 0
        before.fullmove_number = max(board.fullmove_number - (mover == chess.BLACK), 1)
        if before.is_valid():
            yield before, chess.Move(origin, square)
