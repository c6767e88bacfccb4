"""People who often abort a game, or do not come to it."""

from collections.abc import Callable

from games.chess.game import GameEnded
from games.core.core import Core
from games.core.play_time import DAY
from storage import mod_log
from storage.db.connection import Tx
from storage.mod_log import Act, Walkouts

WALKOUT_DAYS = 30
_FREQUENT = 3


def frequent_walkouts(tx: Tx, guild_id: int, wall: float) -> list[Walkouts]:
    found = mod_log.walkouts(tx, guild_id, wall - WALKOUT_DAYS * DAY)
    return [it for it in found if it.aborts + it.no_shows >= _FREQUENT]


def walkouts_of(tx: Tx, guild_id: int, user_id: int, wall: float) -> Walkouts:
    found = mod_log.walkouts(tx, guild_id, wall - WALKOUT_DAYS * DAY, user_id)
    return found[0] if found else Walkouts(user_id, 0, 0)


def report_walkouts(core: Core, record: Callable[[Tx, Act], Act]) -> None:
    """From now on, log whoever becomes frequent; once in that many days."""

    def notice(tx: Tx, ended: GameEnded) -> None:
        game, row, wall = ended.game, ended.game.row, core.time.wall()
        if row.walkout_side is None or not row.guild_id or not (user_id := game.player(row.walkout_side)):
            return
        _, aborts, no_shows = walkouts_of(tx, row.guild_id, user_id, wall)
        since = wall - WALKOUT_DAYS * DAY
        if aborts + no_shows >= _FREQUENT and not mod_log.is_reported(tx, row.guild_id, user_id, since):
            record(
                tx,
                Act(0, row.guild_id, "walkouts", wall, row.language, None, user_id, games=aborts + no_shows),
            )

    core.events.on(GameEnded, notice)
