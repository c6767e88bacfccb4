"""Most ideas are no puzzle, since another move wins too. Nearby, the idea may be the only way."""

import random
from collections.abc import Callable
from typing import NamedTuple

import chess

from games.chess.puzzle_finder.proof import Solution, shortfall
from games.puzzles.mining.retouching import restore, shift
from games.puzzles.mining.scout import Scout

_NODES = 2_000
_MOST_CHANGES, _PATIENCE = 8, 30
_LEAST_PROGRESS = 25  # centipawns
_MISFIT = 0.1  # what a change that breaks the line counts as, since it costs no search
_REACH = 550


class Flaws(NamedTuple):
    """What keeps a line from being a puzzle."""

    size: int  # centipawns, over all the solver's moves
    suspects: list[chess.Square]  # where the moves that win too begin and end


async def refine(
    scout: Scout,
    rng: random.Random,
    before: chess.Board,
    setup: chess.Move,
    idea: Solution,
    is_wanted: Callable[[chess.Board], bool],
) -> chess.Board | None:
    """`before`, with a few men moved, taken off or put back, where the idea seems to stand alone."""
    flaws = await find_flaws(scout, before, setup, idea, _REACH)
    changes, failures = 0, 0.0
    while _LEAST_PROGRESS < flaws.size < _REACH and changes < _MOST_CHANGES and failures < _PATIENCE:
        nearby, to_beat = _changed(before, flaws, rng), flaws.size - _LEAST_PROGRESS
        if nearby == before or not (
            nearby.is_valid() and idea.plays_out(nearby, setup) and is_wanted(nearby)
        ):
            failures += _MISFIT
        elif (found := await find_flaws(scout, nearby, setup, idea, to_beat)).size < to_beat:
            before, flaws, changes, failures = nearby, found, changes + 1, 0
        else:
            failures += 1
    return before if flaws.size <= 2 * _LEAST_PROGRESS else None


async def find_flaws(
    scout: Scout, before: chess.Board, setup: chess.Move, idea: Solution, most: int
) -> Flaws:
    """It stops looking once they come to `most`."""
    board, size, suspects = before.copy(stack=False), 0, []
    board.push(setup)
    for ply, move in enumerate(idea.moves[:-1] if idea.mates else idea.moves):
        if ply % 2 == 0 and size < most:
            found = await scout.analyse(board, nodes=_NODES, multipv=2, person=None)
            if short := shortfall(found, board.turn, idea.moves[ply : ply + 2]):
                size += short
                rivals = [it for line in found if line.moves[0] != move for it in line.moves[:3]]
                suspects += [square for it in rivals for square in (it.from_square, it.to_square)]
        board.push(move)
    return Flaws(size, suspects)


def _changed(before: chess.Board, flaws: Flaws, rng: random.Random) -> chess.Board:
    board, luck = before.copy(stack=False), rng.random()
    suspects = [it for it in flaws.suspects if board.piece_type_at(it)]
    square = rng.choice(
        suspects if suspects and rng.random() < 0.4 else list(chess.SquareSet(board.occupied))
    )
    if luck < 0.5:
        shift(board, square, rng)
    elif luck < 0.8:
        board.remove_piece_at(square)
    else:
        restore(board, rng.choice(chess.COLORS), rng)
    board.castling_rights, board.ep_square = board.clean_castling_rights(), None
    return board
