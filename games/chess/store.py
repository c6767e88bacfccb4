"""Finding, loading and saving chess games. Every change goes through `save`."""

import logging
import threading
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import replace
from itertools import zip_longest
from typing import TypeVar

from cachetools import LRUCache

from games.caller import TERMINAL, Caller, Ref, require_current
from games.chess.access import may_see
from games.chess.game import Game
from games.chess.ratings import rate
from games.chess.rules.line import Line
from games.chess.sealing import restore, sealed
from games.core import Core
from games.refusal import Refusal, concerning
from storage import chess_games, offers, ratings, votes
from storage.chess_games import GAMES, GameRow, LoggedMove
from storage.connection import Tx

log = logging.getLogger(__name__)

T = TypeVar("T")

DEADLINE = "chess"
_CACHED_LINES = 2048


class NoGame(Refusal):
    pass


class NoLiveGame(Refusal):
    pass


class GameIsInThread(Refusal):
    id: int


class GameNotFound(Refusal):
    pass


class GameIsLive(Refusal):
    pass


class GameIsOver(Refusal):
    pass


class GameIsPutAway(Refusal):
    pass


class GameIsElsewhere(Refusal):
    pass


class TimeIsUp(Refusal):
    pass


class UnreadableGame(Refusal):
    id: int


class GameStore:
    def __init__(self, core: Core) -> None:
        self._core = core
        # Only the replayed moves are cached, and each use checks them against the stored row,
        # so a failed commit or another process cannot leave memory and disk apart.
        self._lines: LRUCache[int, tuple[tuple[int, float], Line]] = LRUCache(_CACHED_LINES)
        self._lines_lock = threading.Lock()

    async def write(self, job: Callable[[Tx], T]) -> T:
        return await self._setting_aside_unreadable(self._core.database.write(job))

    async def read(self, job: Callable[[Tx], T]) -> T:
        return await self._setting_aside_unreadable(self._core.database.read(job))

    async def act(self, caller: Caller, ref: Ref | None, action: Callable[[Tx, Game], T]) -> T:
        """Run `action` on the live game that the caller means."""

        def job(tx: Tx) -> T:
            game = self.live(tx, caller, ref)
            with concerning(game):
                return action(tx, game)

        return await self.write(job)

    def live(self, tx: Tx, caller: Caller, ref: Ref | None) -> Game:
        """A button's game, or the channel's, if it can be played on here and now."""
        if ref:
            game = self.visible(tx, caller, ref.id)
        elif row := chess_games.live_in(tx, caller.place.channel_id):
            game = self.load(tx, row)
        else:
            raise _in_a_thread(tx, caller) or NoLiveGame
        with concerning(game):
            if game.row.state != "live":
                raise GameIsOver if game.row.state == "over" else GameIsPutAway
            if game.row.channel_id != caller.place.channel_id:
                raise GameIsElsewhere
            require_current(ref, game.row.version)
            if self.is_overdue(game) and game.row.mode != "vote":
                raise TimeIsUp
        return game

    def visible(self, tx: Tx, caller: Caller, game_id: int | None) -> Game:
        """That game; or with no id, the channel's live game, else its latest."""
        if game_id is None:
            channel_id = caller.place.channel_id
            row = chess_games.live_in(tx, channel_id) or chess_games.latest_in(tx, channel_id)
            if not row:
                raise _in_a_thread(tx, caller) or NoGame
            return self.load(tx, row)
        row = GAMES.get(tx, game_id)
        if not row or row.state == "pending" or not may_see(caller, row):
            raise GameNotFound
        return self.load(tx, row)

    def load(self, tx: Tx, row: GameRow) -> Game:
        with self._lines_lock:
            stamp, line = self._lines.get(row.id, (None, None))
        if line and stamp == (row.version, row.active_at) and row.state != "unreadable":
            line = line.unshared()
        else:
            line = _replay(tx, row)
            self._remember(row, line)
        tally = votes.tally(tx, row.id) if row.mode == "vote" else ()
        changes = ratings.changes_in(tx, row.id) if row.rated and row.state == "over" else ()
        return Game(row, line, tally, tuple(changes))

    def is_overdue(self, game: Game) -> bool:
        return (deadline := game.deadline) is not None and deadline <= self._core.time.now()

    def require_free(self, tx: Tx, channel_id: int) -> None:
        if live := chess_games.live_in(tx, channel_id):
            with concerning(self.load(tx, live)):
                raise GameIsLive

    def add(self, tx: Tx, game: Game, clocks: Sequence[float | None] = ()) -> Game:
        if game.row.state == "live":
            self.require_free(tx, game.row.channel_id)
        plies = len(game.line.moves)
        game = replace(
            game, row=GAMES.add(tx, sealed(game.row._replace(version=plies, plies=plies), game.line))
        )
        chess_games.append(tx, game.row.id, 0, map(LoggedMove._make, zip_longest(game.line.moves, clocks)))
        self.schedule(tx, game)
        self._remember(game.row, game.line)
        return game

    def save(self, tx: Tx, old: Game, new: Game) -> Game:
        if new.row.version != old.row.version:
            new = Game(sealed(new.row, new.line), new.line)
        was, row = old.row, new.row
        if row.state == "live" != was.state:
            self.require_free(tx, row.channel_id)
        GAMES.update(tx, was, row)
        if row.plies > was.plies:
            left = new.banked(old.turn) if row.clock else None
            chess_games.append(tx, row.id, was.version, [LoggedMove(new.line.moves[-1], left)])
            if row.mode == "duel":
                offers.lapse_after_move(tx, row.id, old.turn)
        elif row.plies < was.plies:
            chess_games.append(tx, row.id, was.version, [LoggedMove(None)] * (was.plies - row.plies))
        if row.state != was.state or row.plies < was.plies:
            offers.clear(tx, row.id)
        if row.mode == "vote" and (row.version, row.state) != (was.version, was.state):
            votes.clear(tx, row.id)
            new = replace(new, tally=())
        if row.state == "over" != was.state:
            new = replace(new, rating_changes=rate(tx, new))
        if _due(old) != _due(new):
            self.schedule(tx, new)
        self._remember(row, new.line)
        return new

    def discard(self, tx: Tx, game: Game) -> None:
        GAMES.delete(tx, game.row.id)
        self._core.scheduler.set(tx, DEADLINE, game.row.id, None)

    def schedule(self, tx: Tx, game: Game) -> None:
        self._core.scheduler.set(tx, DEADLINE, game.row.id, _due(game))

    def set_aside(self, tx: Tx, game_id: int) -> None:
        """Free an unreadable game's channel. Its rows stay for the host to look at."""
        GAMES.set(tx, game_id, state="unreadable")
        self._core.scheduler.set(tx, DEADLINE, game_id, None)

    def readable(self, tx: Tx, rows: list[GameRow]) -> list[Game]:
        """For a write that touches many games, and must not fail for one."""
        games = []
        for row in rows:
            try:
                games.append(self.load(tx, row))
            except UnreadableGame:
                self.set_aside(tx, row.id)
        return games

    def _remember(self, row: GameRow, line: Line) -> None:
        with self._lines_lock:
            self._lines[row.id] = (row.version, row.active_at), line.unshared()

    async def _setting_aside_unreadable(self, work: Awaitable[T]) -> T:
        try:
            return await work
        except UnreadableGame as broken:
            game_id = broken.id
            await self._core.database.write(lambda tx: self.set_aside(tx, game_id))
            raise


def _in_a_thread(tx: Tx, caller: Caller) -> GameIsInThread | None:
    row = chess_games.live_under(tx, caller.place.channel_id, caller.user_id)
    return GameIsInThread(row.id) if row else None


def _replay(tx: Tx, row: GameRow) -> Line:
    try:
        line = restore(tx, row)
        _due(Game(row, line))  # reads the clock
    except (ValueError, TypeError, Refusal) as error:
        log.error("Chess game %d cannot be read: %s", row.id, error)
        raise UnreadableGame(row.id) from error
    return line


def _due(game: Game) -> float | None:
    if game.row.channel_id == TERMINAL:  # it has no scheduler, and the bot's must leave it alone
        return None
    if game.computer_to_move:
        return game.row.version  # long past, and different for every move
    return game.reminder_due or game.deadline
