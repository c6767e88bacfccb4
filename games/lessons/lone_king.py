"""Best play for and against a lone black king, worked out backwards from every mate.

Two white men move: the king and its one piece, or two pieces while the king stands still. For each pair of
squares, one bitboard holds all the places of the black king, which makes a whole ending quick to solve.
"""

from functools import lru_cache, reduce
from itertools import permutations
from operator import or_

import chess

_NEVER = 99

_Pair = tuple[chess.Square, chess.Square]
_Kinds = tuple[chess.PieceType, chess.PieceType]


def moves_to_mate(board: chess.Board) -> int:
    """How many more moves White needs, with Black to move. Very many if Black can draw."""
    men = sorted(chess.SquareSet(board.occupied_co[chess.WHITE]), key=lambda it: board.piece_type_at(it) or 0)
    first, second, *still = men  # the king comes last
    kinds = board.piece_type_at(first), board.piece_type_at(second)
    king = board.kings & board.occupied_co[chess.BLACK]
    losses = _losses(kinds, *still)
    return next((moves for moves, lost in enumerate(losses) if lost[first, second] & king), _NEVER)


def best_attack(board: chess.Board) -> chess.Move:
    has_two_pieces = board.occupied_co[chess.WHITE].bit_count() > 2
    moves = board.generate_legal_moves(~board.kings if has_two_pieces else chess.BB_ALL)
    return min(moves, key=lambda it: moves_to_mate(_after(board, it)))


def best_defence(board: chess.Board) -> chess.Move:
    """The move that puts off mate longest, and of those the nearest to the centre. Black cannot capture."""

    def worth(move: chess.Move) -> tuple[int, float]:
        moved, square = _after(board, move), move.to_square
        off_centre = abs(chess.square_file(square) - 3.5) + abs(chess.square_rank(square) - 3.5)
        return moves_to_mate(_after(moved, best_attack(moved))), -off_centre

    return max(board.legal_moves, key=worth)


def _after(board: chess.Board, move: chess.Move) -> chess.Board:
    moved = board.copy(stack=False)
    moved.push(move)
    return moved


@lru_cache(maxsize=4)
def _losses(kinds: _Kinds, still_king: chess.Square | None = None) -> list[dict[_Pair, chess.Bitboard]]:
    """At index n: where a black king that is to move is mated within n white moves."""
    board = chess.BaseBoard.empty()
    still = {} if still_king is None else {still_king: chess.Piece(chess.KING, chess.WHITE)}
    free, can_lose, steps = {}, {}, {}
    for pair in permutations(set(chess.SQUARES) - set(still), 2):
        board.set_piece_map(still | {at: chess.Piece(kinds[n], chess.WHITE) for n, at in enumerate(pair)})
        attacked = reduce(or_, map(board.attacks_mask, chess.scan_forward(board.occupied)))
        free[pair] = chess.BB_ALL & ~attacked
        not_stalemate = attacked | _around(free[pair])
        can_lose[pair] = not_stalemate & ~board.occupied & ~_around(board.kings)
        firsts, seconds = (chess.scan_forward(board.attacks_mask(it) & ~board.occupied) for it in pair)
        steps[pair] = [(it, pair[1]) for it in firsts] + [(pair[0], it) for it in seconds]

    losses: list[dict[_Pair, chess.Bitboard]] = []
    won = dict.fromkeys(free, 0)  # as in `losses`, but with White to move
    while True:
        lost = {pair: can_lose[pair] & ~_around(free[pair] & ~won[pair]) for pair in free}
        if losses and lost == losses[-1]:
            return losses
        losses.append(lost)
        for pair, following in steps.items():
            capturable = chess.BB_SQUARES[pair[0]] | chess.BB_SQUARES[pair[1]]
            won[pair] = reduce(or_, map(lost.__getitem__, following), 0) & ~capturable


def _around(squares: chess.Bitboard) -> chess.Bitboard:
    """Every square that is a king's step from one of these."""
    beside = chess.shift_left(squares) | chess.shift_right(squares)
    return beside | chess.shift_up(squares | beside) | chess.shift_down(squares | beside)
