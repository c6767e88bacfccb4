"""A line played out on the board, with who took what."""

from collections.abc import Sequence
from functools import cached_property
from itertools import product
from typing import NamedTuple

import chess

from games.chess.motifs.material import exchange_gain, material_lead, rank_at, worth
from games.chess.motifs.steps import Man, Step, victim


class Haul(NamedTuple):
    """What one side takes and gives, less the even trades. The greatest comes first."""

    taken: tuple[Man, ...] = ()
    given: tuple[Man, ...] = ()

    @property
    def gain(self) -> int:
        return sum(worth(it.piece) for it in self.taken) - sum(worth(it.piece) for it in self.given)


class Playout:
    """`boards[ply]` is the position before `moves[ply]`. An exchange that the line breaks off is finished."""

    def __init__(self, board: chess.Board, moves: Sequence[chess.Move]) -> None:
        self.boards = [board.copy(stack=False)]
        self.moves: list[chess.Move] = []
        self.length = len(moves)  # without the end of that exchange
        for move in moves:
            self._push(move)
        while self.moves and self.is_gain(len(self.moves) - 1) and (capture := best_capture(self.boards[-1])):
            self._push(capture)

    def step(self, ply: int) -> Step:
        return Step(self.boards[ply], self.moves[ply], self.boards[ply + 1])

    def plies_of(self, side: chess.Color, stop: int) -> range:
        """Those at which `side` moves, before `stop`."""
        return range(self.boards[0].turn != side, min(stop, self.length), 2)

    def is_gain(self, ply: int) -> bool:
        """Whether the move captures or promotes."""
        return ply < len(self.moves) and bool(victim(self.step(ply)) or self.moves[ply].promotion)

    def is_taken_back(self, ply: int) -> bool:
        """Whether the man that makes the move is captured at once."""
        return self.is_gain(ply + 1) and self.moves[ply + 1].to_square == self.moves[ply].to_square

    def lead(self, side: chess.Color, plies: int) -> int:
        return material_lead(self.boards[plies], side)

    @cached_property
    def rests(self) -> list[int]:
        """After how many plies the pieces can be counted: no capture or check is under way."""
        last = len(self.moves)
        return [
            plies
            for plies in range(1, last + 1)
            if plies == last or not (self.is_gain(plies) or self._is_near_check(plies))
        ]

    def origin(self, square: chess.Square, plies: int, start: int = 0) -> Man:
        """The man that is on `square` after `plies`, as it stood after `start`."""
        for ply in reversed(range(start, plies)):
            before, move, after = self.step(ply)
            if before.is_castling(move):
                kind = after.piece_type_at(square)
                if kind and after.piece_at(square) != before.piece_at(square):
                    square = chess.msb(
                        before.pieces_mask(kind, before.turn) & ~after.pieces_mask(kind, before.turn)
                    )
            elif move.to_square == square:
                square = move.from_square
        return Man(self.boards[start].piece_type_at(square) or chess.PAWN, square)

    def victims(self, side: chess.Color, start: int, stop: int) -> list[tuple[int, chess.Square]]:
        """The ply and the square of each man that `side` takes."""
        return [
            (ply, _victims_square(self.step(ply)))
            for ply in range(start, stop)
            if self.boards[ply].turn == side and victim(self.step(ply))
        ]

    def haul(self, side: chess.Color, start: int, stop: int) -> Haul:
        """Each man as it stood after `start`, so a pawn that is taken as it promotes counts as a pawn."""
        taken, given = (
            {ply: self.origin(square, ply, start) for ply, square in self.victims(it, start, stop)}
            for it in (side, not side)
        )

        def closeness(pair: tuple[int, int]) -> tuple[bool, int, int]:
            """A capture is set against its recapture, or else against the nearest of the same worth."""
            one, other = sorted(pair)
            return self.moves[one].to_square != self.moves[other].to_square, other - one, -one

        for won, lost in sorted(product(taken, given), key=closeness):
            if won in taken and lost in given and worth(taken[won].piece) == worth(given[lost].piece):
                del taken[won], given[lost]
        return Haul(tuple(sorted(taken.values(), reverse=True)), tuple(sorted(given.values(), reverse=True)))

    def _push(self, move: chess.Move) -> None:
        self.boards.append(self.boards[-1].copy(stack=False))
        self.boards[-1].push(move)
        self.moves.append(move)

    def _is_near_check(self, plies: int) -> bool:
        """A check only puts off a capture that follows it."""
        if self.boards[plies].is_check():
            return self.is_gain(plies + 1)
        return self.boards[plies + 1].is_check() and (self.is_gain(plies + 1) or self.is_gain(plies + 2))


def best_capture(board: chess.Board) -> chess.Move | None:
    """The one that wins most by the exchange on its square, if any wins."""
    captures = sorted(board.generate_legal_captures(), key=lambda it: rank_at(board, it.from_square))
    gains = {square: exchange_gain(board, square) for square in {it.to_square for it in captures}}
    return max(
        (it for it in captures if gains[it.to_square]), key=lambda it: gains[it.to_square], default=None
    )


def _victims_square(step: Step) -> chess.Square:
    move = step.move
    if step.before.is_en_passant(move):
        return chess.square(chess.square_file(move.to_square), chess.square_rank(move.from_square))
    return move.to_square
