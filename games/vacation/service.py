"""Beginning, extending and ending a vacation, which holds in every server.

Its end is written on each of the person's daily games, whose clock then starts no earlier. So nothing has
to happen when it runs out, and no restart can miss that.
"""

import math
from typing import NamedTuple

from games.chess.game import Game, GameSaved, GameUpdate, is_daily
from games.chess.store import GameStore
from games.core.core import Core
from games.core.play_time import DAY, HOUR
from games.core.refusal import Refusal, require_within
from storage import chess_games, vacations
from storage.chess_games import GAMES
from storage.db.connection import Tx
from storage.vacations import VACATIONS, Vacation

DAYS_A_YEAR = 21
_YEAR = 365 * DAY  # any such span: by the calendar, two years' days could be taken in a row
_LAST_HOURS = 2  # before a flag falls, in which it is too late


class TooFewVacationDays(Refusal):
    left: int
    most: int


class FlagIsAboutToFall(Refusal):
    id: int
    hours: int


class VacationIsLonger(Refusal):
    pass


class Allowance(NamedTuple):
    current: Vacation | None
    days_left: int
    grows_at: float | None  # when the earliest days that were used come back
    stopped: int  # games with a daily clock
    running: int  # games with a faster one


class Vacations:
    def __init__(self, core: Core, store: GameStore) -> None:
        self._time, self._store = core.time, store
        core.events.on(GameSaved, self._mark_new_players)

    async def allowance(self, user_id: int) -> Allowance:
        return await self._store.read(lambda tx: self._allowance(tx, user_id))

    async def take(self, user_id: int, days: int) -> Allowance:
        """So many days from now. In a vacation that has begun, its present day is the first of them."""
        require_within("days", days, range(1, DAYS_A_YEAR + 1))

        def job(tx: Tx) -> Allowance:
            now, wall, allowance = self._time.now(), self._time.wall(), self._allowance(tx, user_id)
            was = allowance.current or Vacation(0, user_id, wall, now, now, 0)
            total = _days_past(was, now) + days
            if total <= was.days:
                raise VacationIsLonger
            if total - was.days > allowance.days_left:
                raise TooFewVacationDays(allowance.days_left, DAYS_A_YEAR)
            for game in self._games(tx, user_id):
                is_on_move = game.row.state == "live" and game.player(game.turn) == user_id
                if is_on_move and (game.deadline or math.inf) - now < _LAST_HOURS * HOUR:
                    raise FlagIsAboutToFall(game.row.id, _LAST_HOURS)
            vacations.drop_before(tx, user_id, wall - _YEAR)
            return self._keep(tx, was._replace(ends=was.began + total * DAY, days=total))

        return await self._store.write(job)

    async def end(self, user_id: int) -> Allowance:
        """A day that has begun is spent, or the clocks could be stopped for every night at little cost."""

        def job(tx: Tx) -> Allowance:
            now = self._time.now()
            if not (vacation := vacations.current(tx, user_id, now)):
                return self._allowance(tx, user_id)
            days = max(1, math.ceil((now - vacation.began) / DAY))
            return self._keep(tx, vacation._replace(ends=now, days=days))

        return await self._store.write(job)

    def _keep(self, tx: Tx, vacation: Vacation) -> Allowance:
        (VACATIONS.put if vacation.id else VACATIONS.add)(tx, vacation)
        for game in self._games(tx, vacation.user_id):
            side = game.row.white_id == vacation.user_id
            saved = self._store.save(tx, game, game.on_vacation(side, vacation.ends, self._time))
            if saved.row.state == "live" and not saved.is_held:  # a held one's board is on its way
                self._store.tell(tx, GameUpdate(saved, "shown"), unasked=True)
        return self._allowance(tx, vacation.user_id)

    def _games(self, tx: Tx, user_id: int) -> list[Game]:
        rows = chess_games.unfinished_of(tx, user_id)
        return self._store.readable(tx, [it for it in rows if is_daily(it.clock)])

    def _allowance(self, tx: Tx, user_id: int) -> Allowance:
        taken = vacations.since(tx, user_id, self._time.wall() - _YEAR)
        timed = [it for it in chess_games.unfinished_of(tx, user_id) if it.state == "live" and it.clock]
        daily = sum(is_daily(it.clock) for it in timed)
        return Allowance(
            vacations.current(tx, user_id, self._time.now()),
            DAYS_A_YEAR - sum(it.days for it in taken),
            taken[0].began_at + _YEAR if taken else None,
            daily,
            len(timed) - daily,
        )

    def _mark_new_players(self, tx: Tx, saved: GameSaved) -> None:
        """A tournament pairs someone who is away, and their challenges can be accepted."""
        was, row = saved
        if (was and (was.white_id, was.black_id) == (row.white_id, row.black_id)) or not is_daily(row.clock):
            return
        for column, user_id in ("white_vacation", row.white_id), ("black_vacation", row.black_id):
            if vacation := vacations.current(tx, user_id, self._time.now()):
                GAMES.set(tx, row.id, **{column: vacation.ends})


def _days_past(vacation: Vacation, now: float) -> int:
    return max(0, int((now - vacation.began) // DAY))
