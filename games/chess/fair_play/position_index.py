"""The recent positions of games between people, so that fair play replays nobody's game."""

from collections.abc import Iterator

import chess

from games.chess.fair_play.similarity import Placement
from games.chess.game import Game, GameEnded, TurnBegan
from games.chess.openings.lookup import BOOK_PLIES, is_named
from games.chess.rules.line import Line
from games.chess.store import GameStore
from games.core.core import Core
from storage import live_positions
from storage.db.connection import Tx
from storage.live_positions import LIVE_POSITIONS, LivePosition

OPENING_PLIES = 10  # positions this early are common property
_RECENT_PLIES = 20
_DEADLINE = "chess-guard"  # set by an upgrade, for games that were under way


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


def boards_of(line: Line) -> Iterator[chess.Board]:
    """Each is valid only until the next is taken."""
    yield from (board for board, _ in line.steps())
    yield line.board


def _index(tx: Tx, game: Game) -> None:
    """As a rule one position comes and one goes. Premoves, an undo and an upgrade need a replay."""
    row, line = game.row, game.line
    if not game.terms.between_people:
        return
    first = max(row.plies + 1 - _RECENT_PLIES, 0 if row.custom_start else OPENING_PLIES)
    wanted = range(0) if row.state == "over" else range(first, row.plies + 1)
    missing = set(wanted) - live_positions.keep_only(tx, row.id, wanted)
    if not missing:
        return
    boards = [(row.plies, line.board)] if missing == {row.plies} else enumerate(boards_of(line))
    for ply, board in boards:
        if ply in missing:
            common = ply < OPENING_PLIES or (ply <= BOOK_PLIES and is_named(board))
            pieces = Placement.of(board)
            LIVE_POSITIONS.add(
                tx,
                LivePosition(row.id, ply, pieces.digest, common, row.guild_id, row.active_at, pieces.packed),
            )
