"""Keeping the bot's engines away from games between people that are not over.

Their recent positions are in an index, so a check costs the same however many games there are.
"""

import math
import struct
from collections.abc import Iterable, Iterator, Set
from dataclasses import replace
from hashlib import blake2b
from itertools import islice
from typing import NamedTuple

import chess

from games.chess.game import Game, GameEnded, TurnBegan
from games.chess.openings import BOOK_PLIES, opening_of
from games.chess.rules.line import Line
from games.chess.rules.variants import usual_fen
from games.chess.store import GameStore
from games.core import Core
from games.refusal import Refusal
from games.uptime import DAY
from storage import chess_games, guarded
from storage.connection import Tx
from storage.guarded import GUARDED, Guarded

_DEADLINE = "chess-guard"  # set by the upgrade, for games that were under way
_OPENING_PLIES = 10  # positions this early are common property
_RECENT_PLIES = 20
_CANDIDATE_PLIES = 10  # a line that left a game this lately still tells which move was good there
_FORSAKEN_SECONDS = 30 * DAY  # a game this idle binds only its players
_PIECES = struct.Struct("<7Q")


class PositionInPlay(Refusal):
    pass


class _Asker(NamedTuple):
    people: Set[int | None]
    guild_id: int


class PositionIndex:
    """Follows each game between people."""

    def __init__(self, core: Core, store: GameStore) -> None:
        self._core, self._store = core, store
        core.events.on(TurnBegan, lambda tx, began: _index(tx, began.game))
        core.events.on(GameEnded, lambda tx, ended: _index(tx, ended.game))
        core.scheduler.handle(_DEADLINE, self._catch_up, places=8, needs_proof=False)

    async def _catch_up(self, game_id: int) -> None:
        def job(tx: Tx) -> None:
            self._core.scheduler.set(tx, _DEADLINE, game_id, None)
            if game := self._store.find(tx, game_id):
                _index(tx, game)

        await self._store.write(job)


def require_fair(tx: Tx, store: GameStore, game: Game, asker: int) -> None:
    """Refuse to let an engine at a game that passes through a guarded position.

    A stranger could copy a game into a duel to lock it. So what was there first stays free, except for the
    duel's own players, and for the position in which an engine is to move or to hint.
    """
    row, line = game.row, game.line
    who = _Asker({asker, row.starter_id}, row.guild_id)
    if not (game.terms.either_side or row.custom_start):  # played here from the start, so not a copy
        if row.state == "over":
            _require_not_own(tx, who.people | {row.white_id, row.black_id}, _positions(line), common=False)
        elif len(line.moves) >= _OPENING_PLIES:
            _require_free(tx, who, [_position(line.board)], math.inf, row.active_at, common=False)
    elif row.state == "pending" and row.computer_side == (not game.turn):  # its first move is checked
        _require_not_own(tx, who.people, [_position(line.board)], newest=True)
    else:
        positions, since = _positions(line), row.active_at if game.terms.either_side else row.created_at
        _require_free(tx, who, positions, since, since)
        if row.state != "over":
            _require_free(tx, who, positions[-1:], math.inf, row.active_at)


def require_fair_line(tx: Tx, line: Line, people: Set[int], guild_id: int, wall: float) -> None:
    """Refuse to evaluate the end of a line that is at a guarded position, or has just left one."""
    _require_free(tx, _Asker(people, guild_id), _positions(line)[-_CANDIDATE_PLIES - 1 :], math.inf, wall)


def _require_free(
    tx: Tx, asker: _Asker, positions: list[int], reached_by: float, at: float, *, common: bool = True
) -> None:
    """A stranger's game counts if it got there by `reached_by`, and was not forsaken `at` that time."""
    if found := guarded.among(tx, positions):
        _require_not_own(tx, asker.people, found, common=common)
        in_sight = asker.guild_id if common else None
        if any(guarded.is_held(tx, it, in_sight, reached_by, at - _FORSAKEN_SECONDS) for it in found):
            raise PositionInPlay


def _require_not_own(
    tx: Tx, people: Set[int | None], positions: Iterable[int], *, common: bool = True, newest: bool = False
) -> None:
    own = {
        it.position
        for person in filter(None, people)
        for row in chess_games.unfinished_of(tx, person)
        for it in guarded.of_game(tx, row.id)
        if (common or not it.common) and (not newest or it.ply == row.plies)
    }
    if not own.isdisjoint(positions):
        raise PositionInPlay


def _index(tx: Tx, game: Game) -> None:
    """As a rule one position comes and one goes. Premoves, an undo and an upgrade need a replay."""
    row, line = game.row, game.line
    if not game.terms.between_people:
        return
    first = max(row.plies + 1 - _RECENT_PLIES, 0 if row.custom_start else _OPENING_PLIES)
    wanted = range(0) if row.state == "over" else range(first, row.plies + 1)
    missing = set(wanted) - guarded.keep_only(tx, row.id, wanted)
    if not missing:
        return
    boards = [(row.plies, line.board)] if missing == {row.plies} else enumerate(_boards(line))
    for ply, board in boards:
        if ply in missing:
            common = ply < _OPENING_PLIES or _gets_a_name(line, ply)
            GUARDED.add(tx, Guarded(row.id, ply, _position(board), common, row.guild_id, row.active_at))


def _gets_a_name(line: Line, ply: int) -> bool:
    """Whether the opening's name changes with that ply, which shows that the position is in the book."""
    if ply > BOOK_PLIES:
        return False
    line = line.upto(ply)
    assert line.last
    return opening_of(replace(line, moves=line.moves[:-1], board=line.last.before)) != opening_of(line)


def _positions(line: Line) -> list[int]:
    """Without the opening, whatever game has come back to one of its positions."""
    first = _OPENING_PLIES if line.start_fen == usual_fen(line.rules) else 0
    return [_position(it) for it in islice(_boards(line), first, None)]


def _boards(line: Line) -> Iterator[chess.Board]:
    yield from (board for board, _ in line.steps())
    yield line.board


def _position(board: chess.Board) -> int:
    """The pieces alone, so that an edited turn, castling right or rule set changes nothing. It is stored."""
    pieces = board.pawns, board.knights, board.bishops, board.rooks, board.queens, board.kings
    digest = blake2b(_PIECES.pack(*pieces, board.occupied_co[chess.WHITE]), digest_size=8).digest()
    return int.from_bytes(digest, "big", signed=True)
