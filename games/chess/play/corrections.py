"""Changing the result of a finished game, for a moderator or an organiser."""

from typing import NamedTuple

from games.chess.game import RESULTS
from games.chess.notices import BOARD
from games.core.core import Core
from games.ratings.rerating import rerate
from storage.chess_games import GAMES, GameRow
from storage.db.connection import Tx

VOID = "*"
DECIDED, VOIDED = "decided", "voided"


class ResultChanged(NamedTuple):
    """An event: a game that was over has another result, or none if `row.result` is `VOID`."""

    row: GameRow
    old_result: str


def correct(core: Core, tx: Tx, game_id: int, result: str, *, forfeit: bool = False) -> GameRow:
    """Give a finished game "1-0", "0-1", "1/2-1/2" or `VOID`. Ratings follow, and no message is posted.

    A `forfeit` is not rated. Nothing happens if the game has that result already.
    """
    was = GAMES.get(tx, game_id)
    if not was or was.state != "over" or result not in (VOID, *RESULTS.values()):
        raise ValueError(f"Game {game_id} cannot be corrected to {result}")
    reason = VOIDED if result == VOID else "forfeit" if forfeit else DECIDED
    if result == was.result and (reason == "forfeit") == (was.reason == "forfeit"):
        return was
    row = was._replace(result=result, reason=reason, walkout=None, walkout_side=None)
    GAMES.update(tx, was, row)
    core.feed.publish(BOARD, game_id)
    rerate(core, tx, row)
    core.events.emit(tx, ResultChanged(row, was.result))
    return row
