"""Most ideas are no puzzle, since another move wins too. Nearby, the idea may be the only way."""

import random
from collections.abc import Callable

import chess

from games.puzzles.mining.proof import Solution, margin
from games.puzzles.mining.scout import Scout

_NODES = 2_500
_HOPELESS, _CLEAR = -450, 30  # centipawns
_MOST_CHANGES, _PATIENCE = 5, 14


async def refine(
    scout: Scout,
    rng: random.Random,
    before: chess.Board,
    setup: chess.Move,
    idea: Solution,
    is_wanted: Callable[[chess.Board], bool],
) -> chess.Board | None:
    """`before`, a few quiet moves later or with a few men taken off, where the idea seems to stand alone."""
    moves = (setup, *idea.moves)
    best = await _least_margin(scout, before, moves, idea.mates, _HOPELESS)
    changes = failures = 0
    while _HOPELESS < best < _CLEAR and changes < _MOST_CHANGES and failures < _PATIENCE:
        nearby = _changed(before, rng)
        if not (nearby and _plays_out(nearby, moves, idea.mates) and is_wanted(nearby)):
            failures += rng.random() < 0.2
        elif (found := await _least_margin(scout, nearby, moves, idea.mates, best)) > best + 20:
            before, best, changes, failures = nearby, found, changes + 1, 0
        else:
            failures += 1
    return before if best >= 0 else None


async def _least_margin(
    scout: Scout, before: chess.Board, moves: tuple[chess.Move, ...], mates: bool, floor: int
) -> int:
    """Over the solver's moves. It stops looking once that is down to `floor`."""
    board, least = before.copy(stack=False), _CLEAR
    for ply, move in enumerate(moves[:-1] if mates else moves):
        if ply % 2:
            found = await scout.analyse(board, nodes=_NODES, multipv=2)
            least = min(least, margin(found, board.turn, move))
            if least <= floor:
                break
        board.push(move)
    return least + 21 * (least == _CLEAR)


def _changed(before: chess.Board, rng: random.Random) -> chess.Board | None:
    board = before.copy(stack=False)
    if rng.random() < 0.5:
        board.remove_piece_at(rng.choice(list(chess.SquareSet(board.occupied & ~board.kings))))
        board.castling_rights, board.ep_square = board.clean_castling_rights(), None
    else:
        for _ in chess.COLORS:
            if not (quiet := list(board.generate_legal_moves(to_mask=chess.BB_ALL & ~board.occupied))):
                return None
            board.push(rng.choice(quiet))
    return board.copy(stack=False) if board.is_valid() else None


def _plays_out(before: chess.Board, moves: tuple[chess.Move, ...], mates: bool) -> bool:
    board = before.copy(stack=False)
    for move in moves:
        if not board.is_legal(move):
            return False
        board.push(move)
    return board.is_checkmate() == mates
