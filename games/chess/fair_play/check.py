"""Keeping the bot's engines away from games between people that are not over, and from open puzzles.

Every engine feature asks here, and each question ends in `_require_free`. It costs the same however many
games other people have.
"""

import math
from collections.abc import Sequence, Set
from functools import cached_property
from typing import NamedTuple

import chess

from games.chess.clock import read_clock
from games.chess.fair_play.open_puzzles import positions_at_stake
from games.chess.fair_play.position_index import OPENING_PLIES, boards_of
from games.chess.fair_play.similarity import Likeness, Placement
from games.chess.game import Game
from games.chess.openings.lookup import is_named
from games.chess.rules.line import Line
from games.chess.rules.variants import usual_fen
from games.chess.terms import terms_of
from games.core.play_time import DAY
from games.core.refusal import Refusal
from storage import chess_games, live_positions
from storage.chess_games import GameRow
from storage.db.connection import Tx

_CANDIDATE_PLIES = 10  # a line that left a game this lately still tells which move was good there
_FORSAKEN_SECONDS = 30 * DAY  # a game this idle binds only its players


class PositionInPlay(Refusal):
    pass


class PositionInPuzzle(Refusal):
    pass


class OwnClockIsRunning(Refusal):
    id: int


UNFAIR = PositionInPlay, PositionInPuzzle, OwnClockIsRunning


class _Position:
    def __init__(self, board: chess.Board, early: bool) -> None:
        self.board, self.pieces = board, Placement.of(board)
        self.early = early  # in the first moves from the usual start, whatever game has come back to it

    @cached_property
    def bits(self) -> int:
        return self.pieces.bits

    @cached_property
    def digests(self) -> list[int]:
        return [it.digest for it in self.pieces.mirrors()]


class _Question(NamedTuple):
    asker: int
    people: Set[int | None]  # who will see the answer, or have steered the game
    guild_id: int
    at: float  # a stranger's game counts unless it was forsaken by then
    reached_by: float = math.inf  # and if it got to the position by then
    common: bool = True  # whether a position that many games could have counts
    newest: bool = False  # whether only the position that a game is in now does


def require_fair(tx: Tx, game: Game, asker: int) -> None:
    """Refuse to let an engine at a game that passes through a position in play.

    A stranger could copy a game into a duel to lock it. So what was there first stays free, except for the
    duel's own players, and for the position in which an engine is to move or to hint.
    """
    row, line = game.row, game.line
    now = _Question(asker, {asker, row.starter_id}, row.guild_id, row.active_at)
    own_only = now._replace(reached_by=-math.inf)
    if not (game.terms.either_side or row.custom_start):  # played here from the start, so not a copy
        if row.state == "over":
            players = now.people | {row.white_id, row.black_id}
            _require_free(tx, own_only._replace(people=players, common=False), _positions(line))
        else:
            _require_free(tx, now._replace(common=False), _positions(line, last=1))
    elif row.state == "pending" and row.computer_side == (not game.turn):  # its first move is checked
        _require_free(tx, own_only._replace(newest=True), _positions(line, last=1))
    else:
        since = row.active_at if game.terms.either_side else row.created_at
        _require_free(tx, now._replace(at=since, reached_by=since), _positions(line))
        if row.state != "over":
            _require_free(tx, now, _positions(line, last=1))


def require_fair_line(
    tx: Tx, line: Line, asker: int, guild_id: int, wall: float, company: Set[int] = frozenset()
) -> None:
    """Refuse to evaluate the end of a line that is at a position in play, or has just left one."""
    question = _Question(asker, {asker, *company}, guild_id, wall)
    _require_free(tx, question, _positions(line, last=_CANDIDATE_PLIES + 1))


def _require_free(tx: Tx, question: _Question, positions: Sequence[_Position]) -> None:
    played = [it for it in positions if not it.early]
    for person in filter(None, question.people):
        for row in chess_games.unfinished_of(tx, person):
            if person == question.asker and _is_played_at_a_sitting(row):
                raise OwnClockIsRunning(row.id)
            if played and _is_in_game(tx, question, row, played):
                raise PositionInPlay
    if any(_resembles(it, positions) for it in positions_at_stake(tx, question.asker, question.guild_id)):
        raise PositionInPuzzle
    in_sight, active_after = question.guild_id if question.common else None, question.at - _FORSAKEN_SECONDS
    for digest in live_positions.among(tx, _digests(played)):
        if live_positions.is_held(tx, digest, in_sight, question.reached_by, active_after):
            raise PositionInPlay


def _is_played_at_a_sitting(row: GameRow) -> bool:
    """A rated or tournament game on a clock like 10+5. Its player has no business with an engine."""
    if row.state != "live" or row.stranded or not row.clock or read_clock(row.clock).per_move:
        return False
    return bool(row.rated) or terms_of(row).no_show == "forfeit"


def _is_in_game(tx: Tx, question: _Question, row: GameRow, positions: Sequence[_Position]) -> bool:
    """At one of its recent positions, or, if it is the asker's own, near the one that it is in."""
    held = [it for it in live_positions.of_game(tx, row.id) if question.common or not it.common]
    current = next((it for it in held if it.ply == row.plies), None)
    recent = {it.position for it in held if it is current or not question.newest}
    if recent and not recent.isdisjoint(_digests(positions)):
        return True
    if not current or question.asker not in (row.white_id, row.black_id):
        return False
    if current.common and not row.custom_start:  # a named opening is like many others
        return False
    return _resembles(Placement.unpacked(current.pieces), positions)


def _resembles(pieces: Placement, positions: Sequence[_Position]) -> bool:
    """An ordinary opening is taken for nothing but itself."""
    likeness = Likeness(pieces)
    return any(
        likeness.is_same(it.bits) or (not it.early and likeness.is_near(it.bits) and not is_named(it.board))
        for it in positions
    )


def _digests(positions: Sequence[_Position]) -> set[int]:
    return {digest for it in positions for digest in it.digests}


def _positions(line: Line, last: int | None = None) -> list[_Position]:
    plies = len(line.moves)
    boards = [(plies, line.board)] if last == 1 else enumerate(boards_of(line))
    first, early = plies + 1 - last if last else 0, OPENING_PLIES * (line.start_fen == usual_fen(line.rules))
    return [_Position(board.copy(stack=False), ply < early) for ply, board in boards if ply >= first]
