"""A line as one side's moves, and what can be found in it."""

from collections.abc import Sequence
from typing import NamedTuple

import chess


class Step(NamedTuple):
    """One of the moves of the side whose line it is."""

    before: chess.Board
    move: chess.Move
    after: chess.Board


class Man(NamedTuple):
    piece: chess.PieceType
    square: chess.Square


class Motif(NamedTuple):
    theme: str  # as Lichess spells it
    step: int  # which of the side's moves does it, from 0
    by: Man
    targets: tuple[Man, ...]  # for a pin or a skewer, front first; for a removed defender, it first


def steps_of(board: chess.Board, moves: Sequence[chess.Move]) -> list[Step]:
    """The first move and every second one after it."""
    boards = [board]
    for move in moves:
        boards.append(boards[-1].copy(stack=False))
        boards[-1].push(move)
    return [Step(boards[ply], moves[ply], boards[ply + 1]) for ply in range(0, len(moves), 2)]


def men(board: chess.Board, *squares: chess.Square) -> tuple[Man, ...]:
    return tuple(Man(board.piece_type_at(square) or chess.PAWN, square) for square in squares)


def victim(step: Step) -> chess.PieceType | None:
    """What the move captures."""
    if step.before.is_en_passant(step.move):
        return chess.PAWN
    is_theirs = step.before.color_at(step.move.to_square) == step.after.turn
    return step.before.piece_type_at(step.move.to_square) if is_theirs else None
