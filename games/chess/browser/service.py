"""Games that are open in a browser: their clocks and flags, and what their channel is told meanwhile."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any, NamedTuple, TypeVar

import chess
from lru import LRU

from games.chess.browser.lag import LagQuota
from games.chess.browser.outages import Outages
from games.chess.game import Game, GameUpdate
from games.chess.notices import BOARD, ChessNews, notice_of
from games.chess.play.clock_start import ClockStart
from games.chess.play.deadlines import Deadlines
from games.chess.store import GameStore
from games.core.caller import Caller, Ref
from games.core.core import Core
from games.core.refusal import Refusal
from storage.db.connection import Tx
from storage.db.errors import Unavailable

log = logging.getLogger(__name__)

_T = TypeVar("_T")

_TICK_SECONDS = 0.1
_LONGEST_FLAG_GRACE = 0.25  # for a move that is under way
_MOST_UNSAVED_SECONDS = 5


class Clocks(NamedTuple):
    white: float
    black: float
    running: chess.Color | None


@dataclass
class _OpenGame:
    id: int
    seats: list["Seat"] = field(default_factory=list)
    game: Game | None = None  # as it was last sent
    unsaved: float = 0  # seconds of that turn which passed while play time stood still
    is_being_served: bool = False
    was_stopped: bool = False

    def seat_of(self, side: chess.Color) -> "Seat | None":
        game = self.game
        return next((it for it in self.seats if game and game.player(side) in (it.user_id, None)), None)


class Seat:
    """One player's open socket."""

    def __init__(self, browser: "Browser", opened: _OpenGame, user_id: int) -> None:
        self._browser, self._opened, self.user_id = browser, opened, user_id
        self._version, self._sent_at = -1, 0.0
        self.round_trip: float | None = None  # of the newest position; None until the page has answered

    def sent(self, game: Game) -> None:
        if game.row.version != self._version:
            self._version, self._sent_at, self.round_trip = game.row.version, self._browser.wall(), None
        self._browser.sent(self._opened, self, game)

    def acknowledged(self, version: int) -> None:
        if version == self._version and self.round_trip is None:
            self.round_trip = max(0, self._browser.wall() - self._sent_at)

    async def act(self, caller: Caller, action: Callable[[Caller], Awaitable[_T]]) -> _T:
        return await self._browser.act(self._opened, self, caller, action)


class Browser:
    def __init__(self, core: Core, store: GameStore, clock_start: ClockStart, deadlines: Deadlines) -> None:
        self._core, self._store, self._clock_start, self._deadlines = core, store, clock_start, deadlines
        self.wall = core.time.wall
        self._open: dict[int, _OpenGame] = {}
        self._quotas: LRU[tuple[int, int], LagQuota] = LRU(8192)  # they outlast a socket
        self._outages = Outages(core)
        self._ticking: asyncio.Task[None] | None = None
        self._tasks: set[asyncio.Task[None]] = set()

    @contextmanager
    def seat(self, user_id: int, game_id: int) -> Iterator[Seat]:
        """For as long as a player's page is connected."""
        if not self._open:
            self._outages.begin()
            self._ticking = self._start(self._keep_ticking())
        opened = self._open.setdefault(game_id, _OpenGame(game_id))
        opened.seats.append(seat := Seat(self, opened, user_id))
        try:
            yield seat
        finally:
            self._leave(opened, seat)

    def is_open(self, game_id: int) -> bool:
        return game_id in self._open

    def clocks(self, game: Game) -> Clocks:
        left = {side: game.banked(side) for side in chess.COLORS}
        if (flag := game.flag_falls) is not None:
            left[game.turn] = max(0, self.seconds_to(flag) - self._unsaved(game))
        runs = flag is not None and not self._is_stopped(game.row.id)
        return Clocks(left[chess.WHITE], left[chess.BLACK], game.turn if runs else None)

    def seconds_to(self, play_time: float) -> float:
        return play_time - self._core.time.now()

    async def tell_channel(self, news: object) -> None:
        """No interaction's answer will show this."""
        if isinstance(news, ChessNews) and self._core.outbox.number_of(notice := notice_of(news)):
            await self._core.outbox.unhold(notice)

    def sent(self, opened: _OpenGame, seat: Seat, game: Game) -> None:
        if not self._unsaved(game):
            opened.unsaved = 0
        opened.game = game
        self._count_heads(opened)
        if game.is_held and game.player(game.turn) in (seat.user_id, None) and not game.computer_to_move:
            self._start(self._clock_start.seen([Ref(game.row.id, game.row.version)], self._core.time.now()))

    async def act(
        self, opened: _OpenGame, seat: Seat, caller: Caller, action: Callable[[Caller], Awaitable[_T]]
    ) -> _T:
        quota, received = self._quota(opened, seat), self._core.time.now()
        credit = quota.credit(seat.round_trip or 0) if quota else 0
        await self._save_time(opened)
        news = await action(caller._replace(sent_at=received - credit))
        if quota and isinstance(news, GameUpdate) and news.event in ("moved", "premoved"):
            quota.spend(credit)
        await self.tell_channel(news)
        return news

    def tick(self) -> None:
        """The scheduler waits for Discord's word before a flag falls, and these players need none."""
        lost = self._outages.since_last_look()
        for opened in self._open.values():
            if not (game := opened.game) or game.row.state != "live":
                continue
            if opened.was_stopped != self._is_stopped(opened.id):
                opened.was_stopped = not opened.was_stopped
                self._core.feed.tell(BOARD, opened.id)
            if opened.id in self._store.in_browser and game.flag_falls is not None:
                opened.unsaved += lost
            if not opened.is_being_served and self._is_due(opened, game):
                opened.is_being_served = True
                self._start(self._serve(opened))

    async def close(self) -> None:
        if self._ticking:
            self._ticking.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    def _is_stopped(self, game_id: int) -> bool:
        """Whether an outage holds this game's clock."""
        return self._outages.stands_still and (self._outages.is_own or game_id not in self._store.in_browser)

    def _is_due(self, opened: _OpenGame, game: Game) -> bool:
        if game.computer_to_move:
            return self._core.outbox.attended and not self._core.scheduler.clocks_run
        if game.flag_falls is None or not (seat := opened.seat_of(game.turn)):
            return False
        grace = _LONGEST_FLAG_GRACE if seat.round_trip is None else min(seat.round_trip, _LONGEST_FLAG_GRACE)
        is_down = self.seconds_to(game.flag_falls) - opened.unsaved + grace <= 0
        return is_down or opened.unsaved >= _MOST_UNSAVED_SECONDS

    async def _serve(self, opened: _OpenGame) -> None:
        try:
            await self._save_time(opened)
            await self._deadlines.on_deadline(opened.id, verified=True)
        finally:
            opened.is_being_served = False

    async def _save_time(self, opened: _OpenGame) -> None:
        shown, seconds, opened.unsaved = opened.game, opened.unsaved, 0

        def job(tx: Tx) -> None:
            game = self._store.find(tx, opened.id)
            if shown and game and game.row.version == shown.row.version and game.row.turn_started is not None:
                self._store.save(tx, game, game.changed(turn_started=game.row.turn_started - seconds))

        if seconds:
            await self._store.write(job)

    def _unsaved(self, game: Game) -> float:
        opened = self._open.get(game.row.id)
        if not opened or not (shown := opened.game):
            return 0
        return opened.unsaved if shown.row.version == game.row.version and game.flag_falls is not None else 0

    def _quota(self, opened: _OpenGame, seat: Seat) -> LagQuota | None:
        clock = opened.game.clock if opened.game else None
        return self._quotas.setdefault((opened.id, seat.user_id), LagQuota(clock)) if clock else None

    def _count_heads(self, opened: _OpenGame) -> None:
        if all(map(opened.seat_of, chess.COLORS)):
            self._store.in_browser.add(opened.id)
        else:
            self._store.in_browser.discard(opened.id)

    def _leave(self, opened: _OpenGame, seat: Seat) -> None:
        was_quiet, game = opened.id in self._store.in_browser, opened.game
        opened.seats.remove(seat)
        self._count_heads(opened)
        self._start(self._save_time(opened))
        if was_quiet and game and seat.round_trip is None and not opened.seat_of(game.turn):
            self._start(self._call_back(game))
        if not opened.seats:
            del self._open[opened.id]
        if not self._open and self._ticking:
            self._outages.stands_still = False
            self._ticking.cancel()

    async def _call_back(self, shown: Game) -> None:
        """Their page went without having shown the move, and the channel has not called them."""

        def job(tx: Tx) -> None:
            game = self._store.find(tx, shown.row.id)
            if game and (game.row.state, game.row.version) == ("live", shown.row.version):
                self._store.tell(tx, GameUpdate(game, "moved"), unasked=True)

        await self._store.write(job)

    async def _keep_ticking(self) -> None:
        while True:
            await asyncio.sleep(_TICK_SECONDS)
            self.tick()

    def _start(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        self._tasks.add(task := asyncio.create_task(work))
        task.add_done_callback(self._finished)
        return task

    def _finished(self, task: asyncio.Task[None]) -> None:
        self._tasks.discard(task)
        error = None if task.cancelled() else task.exception()
        if error and not isinstance(error, Unavailable | Refusal):  # the scheduler meets those too
            log.error("Could not keep a browser's game going", exc_info=error)
