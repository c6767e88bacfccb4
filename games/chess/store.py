"""Finding, loading and saving chess games. Every change goes through `save`."""

import logging
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import zip_longest
from typing import TypeVar

from lru import LRU

from games.chess.access import may_see, reaches
from games.chess.game import Event, Game, GameEnded, GameSaved, GameUpdate, TurnBegan
from games.chess.notation.moves import read_move
from games.chess.notation.refusals import MoveRefusal
from games.chess.notices import BOARD, OFFER, THREAD, ChessNews, is_routine, notice_of, recall
from games.chess.presence import Presence
from games.chess.rules.line import Line
from games.chess.snapshot import restore, with_snapshot
from games.core.caller import TERMINAL, Caller, Ref, require_current
from games.core.core import Core
from games.core.refusal import Refusal, concerning
from games.ratings.rating import rate
from storage import chess_games, offers, ratings, votes
from storage.chess_games import GAMES, GameRow, LoggedMove
from storage.db.connection import Tx
from storage.thread_games import seated_under

log = logging.getLogger(__name__)

T = TypeVar("T")
_News = TypeVar("_News", bound=ChessNews)

DEADLINE = "chess"
COMPUTER_DEADLINE = "chess-computer"
_CACHED_LINES = 2048
_QUIET_SECONDS = 3  # between edits of a board that is played in the browser


class NoGame(Refusal):
    pass


class NoLiveGame(Refusal):
    pass


class GameIsInThread(Refusal):
    id: int
    guild_id: int
    thread_id: int

    @classmethod
    def of(cls, row: GameRow) -> "GameIsInThread":
        return cls(row.id, row.guild_id, row.channel_id)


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
        self._core, self.presence = core, Presence(core)
        self.in_browser: set[int] = set()  # games whose players all have them open there
        # Only the replayed moves are cached, and each use checks them against the stored row,
        # so a failed commit or another process cannot leave memory and disk apart.
        self._lines: LRU[int, tuple[tuple[int, float], Line]] = LRU(_CACHED_LINES)
        for kind in (BOARD, OFFER, THREAD):
            core.outbox.recall_with(kind, lambda tx, notice: recall(tx, notice, self.find))
        core.outbox.keep_message_id(BOARD, GAMES)

    async def write(self, job: Callable[[Tx], T]) -> T:
        return await self._finishing(self._core.database.write(job))

    async def read(self, job: Callable[[Tx], T]) -> T:
        return await self._finishing(self._core.database.read(job))

    async def act(
        self, caller: Caller, ref: Ref | None, action: Callable[[Tx, Game], T], move: str = ""
    ) -> T:
        """Run `action` on the live game that the caller means, by `move` if they have typed one."""

        def job(tx: Tx) -> T:
            game = self.live(tx, caller, ref, move)
            with concerning(game):
                return action(tx, game)

        return await self.write(job)

    def live(self, tx: Tx, caller: Caller, ref: Ref | None, move: str = "") -> Game:
        """A button's game, or the channel's, if it can be played on here and now."""
        if ref:
            game = self.visible(tx, caller, ref.id)
        elif row := chess_games.live_in(tx, caller.place.channel_id):
            game = self.load(tx, row)
            if not game.terms.seated:
                self._require_no_game_waiting(tx, caller, move)
            game = self.presence.note(caller, game)
        else:
            if (last := chess_games.latest_in(tx, caller.place.channel_id)) and last.walkout == "no-show":
                self.presence.note(caller, self.load(tx, last))  # its other player may just have come
            raise in_a_thread(tx, caller) or NoLiveGame
        with concerning(game):
            if game.row.state != "live":
                raise GameIsOver if game.row.state == "over" else GameIsPutAway
            if game.row.channel_id != caller.place.channel_id and not reaches(caller, game.row):
                raise GameIsElsewhere
            require_current(ref, game.row.version)
            if self.is_overdue(game, caller.sent_at) and not game.terms.polled:
                raise TimeIsUp
        return game

    def visible(self, tx: Tx, caller: Caller, game_id: int | None) -> Game:
        """That game; or with no id, the channel's live game, else its latest."""
        if game_id is None:
            channel_id = caller.place.channel_id
            row = chess_games.live_in(tx, channel_id) or chess_games.latest_in(tx, channel_id)
            if not row:
                raise in_a_thread(tx, caller) or NoGame
        else:
            row = GAMES.get(tx, game_id)
            if not row or row.state == "pending" or not may_see(caller, row):
                raise GameNotFound
        return self.presence.note(caller, self.load(tx, row))

    def find(self, tx: Tx, game_id: int) -> Game | None:
        """For a write that must not fail if the game is gone or damaged."""
        row = GAMES.get(tx, game_id)
        return next(iter(self.readable(tx, [row] if row else [])), None)

    def load(self, tx: Tx, row: GameRow) -> Game:
        stamp, line = self._lines.get(row.id, (None, None))
        if line and stamp == (row.version, row.active_at) and row.state != "unreadable":
            game = Game(row, line.unshared())
        else:
            game = _replay(tx, row)
            self._remember(row, game.line)
        tally = votes.tally(tx, row.id) if game.terms.polled else ()
        changes = ratings.changes_in(tx, row.id) if row.rated and row.state == "over" else ()
        return Game(row, game.line, tally, tuple(changes)) if tally or changes else game

    def is_overdue(self, game: Game, at: float | None = None) -> bool:
        return (deadline := game.deadline) is not None and deadline <= (at or self._core.time.now())

    def require_free(self, tx: Tx, channel_id: int) -> None:
        if live := chess_games.live_in(tx, channel_id):
            with concerning(self.load(tx, live)):
                raise GameIsLive

    def add(self, tx: Tx, game: Game, clocks: Sequence[float | None] = ()) -> Game:
        if game.row.state == "live":
            self.require_free(tx, game.row.channel_id)
        plies = len(game.line.moves)
        game = replace(
            game, row=GAMES.add(tx, with_snapshot(game.row._replace(version=plies, plies=plies), game.line))
        )
        chess_games.append(tx, game.row.id, 0, map(LoggedMove._make, zip_longest(game.line.moves, clocks)))
        self.schedule(tx, game)
        self._core.events.emit(tx, GameSaved(None, game.row))
        self._remember(game.row, game.line)
        return game

    def save(self, tx: Tx, old: Game, new: Game) -> Game:
        was = old.row
        taken_back = 0
        if new.row.version != was.version:
            new, taken_back = _log_moves(tx, old, new)
        row, terms = new.row, new.terms
        if row.state == "live" and (was.state, was.channel_id) != ("live", row.channel_id):
            self.require_free(tx, row.channel_id)
        GAMES.update(tx, was, row)
        if row.state != was.state or taken_back:
            offers.clear(tx, row.id)
        elif terms.between_people:
            for mover in (old.turn, not old.turn)[: row.plies - was.plies]:
                offers.lapse_after_move(tx, row.id, mover)
        has_moved_on = (row.version, row.state) != (was.version, was.state)
        if terms.polled and has_moved_on:
            votes.clear(tx, row.id)
            new = replace(new, tally=())
        # Between people, a held game is about to get a deadline again. Until then its old one does no harm.
        can_wait = new.is_held and row.computer_side is None
        if not can_wait and (old.is_held or _due(new) != _due(old)):
            self._core.scheduler.set(tx, DEADLINE, row.id, _due(new))
        if row.computer_side is not None and has_moved_on:
            self._schedule_computer(tx, new)
        self._core.events.emit(tx, GameSaved(was, row))
        self._core.feed.publish(BOARD, row.id)
        if (row.version, row.active_at) != (was.version, was.active_at):
            self._remember(row, new.line)
        if row.state == "over" != was.state:
            new = replace(new, rating_changes=rate(tx, row))
            self._core.events.emit(tx, GameEnded(new))
        return new

    def advance(
        self, tx: Tx, old: Game | None, new: Game, event: Event, *, unasked: bool = False
    ) -> GameUpdate:
        """Save or add a game whose turn begins or ends, and owe its board. Its clock waits for that."""
        if self._core.outbox.attended and (new.row.id not in self.in_browser or new.computer_to_move):
            new = new.held()
        saved = self.save(tx, old, new) if old else self.add(tx, new)
        if saved.row.state == "live":
            self._core.events.emit(tx, TurnBegan(saved))
        return self.tell(tx, GameUpdate(saved, event), unasked=unasked)

    def tell(self, tx: Tx, news: _News, *, unasked: bool = False) -> _News:
        """Owe the channel this news. Unless it is `unasked`, the caller's answer is expected to show it."""
        game, outbox = news.game, self._core.outbox
        if game.row.id not in self.in_browser or not is_routine(news):
            outbox.post(tx, notice_of(news), answering=not unasked, urgent=game.row.state == "live")
        elif isinstance(news, GameUpdate):  # the channel only looks on
            outbox.post(tx, notice_of(GameUpdate(game, "shown")), within=_QUIET_SECONDS)
        self._core.feed.publish(BOARD, game.row.id)
        return news

    def discard(self, tx: Tx, game: Game) -> None:
        GAMES.delete(tx, game.row.id)
        self.unschedule(tx, game.row.id)

    def schedule(self, tx: Tx, game: Game) -> None:
        self._core.scheduler.set(tx, DEADLINE, game.row.id, _due(game))
        if game.row.computer_side is not None:
            self._schedule_computer(tx, game)

    def unschedule(self, tx: Tx, game_id: int) -> None:
        for kind in (DEADLINE, COMPUTER_DEADLINE):
            self._core.scheduler.set(tx, kind, game_id, None)

    def set_aside(self, tx: Tx, game_id: int) -> None:
        """Free an unreadable game's channel. Its rows stay for the host to look at."""
        GAMES.set(tx, game_id, state="unreadable")
        self.unschedule(tx, game_id)

    def readable(self, tx: Tx, rows: list[GameRow]) -> list[Game]:
        """For a write that touches many games, and must not fail for one."""
        games = []
        for row in rows:
            try:
                games.append(self.load(tx, row))
            except UnreadableGame:
                self.set_aside(tx, row.id)
        return games

    def _require_no_game_waiting(self, tx: Tx, caller: Caller, move: str) -> None:
        """An open board or a vote must not take what was meant for the caller's game in a thread."""
        for own in self.readable(tx, seated_under(tx, caller.place.channel_id, caller.user_id)):
            if own.terms.no_show == "forfeit":
                raise GameIsInThread.of(own.row)
            if move and own.terms.between_people and own.player(own.turn) == caller.user_id:
                with suppress(MoveRefusal):
                    read_move(own.line.board, move)
                    raise GameIsInThread.of(own.row)

    def _schedule_computer(self, tx: Tx, game: Game) -> None:
        """Due at the time of asking, so that games are answered in that order."""
        asked = game.computer_to_move and game.row.channel_id != TERMINAL
        self._core.scheduler.set(tx, COMPUTER_DEADLINE, game.row.id, self._core.time.now() if asked else None)

    def _remember(self, row: GameRow, line: Line) -> None:
        self._lines[row.id] = (row.version, row.active_at), line.unshared()

    async def _finishing(self, work: Awaitable[T]) -> T:
        """Stores what a job found out, which has to outlast its being undone."""
        try:
            return await work
        except UnreadableGame as broken:
            game_id = broken.id
            await self._core.database.write(lambda tx: self.set_aside(tx, game_id))
            raise
        finally:
            await self.presence.flush()


def _log_moves(tx: Tx, old: Game, new: Game) -> tuple[Game, int]:
    """Append all that leads from one game to the other. Also returns how many moves were taken back."""
    was, row = old.row, new.row
    # Every move and every takeback has raised the version by one.
    taken_back = min(was.plies, (row.version - was.version - (row.plies - was.plies)) // 2)
    entries = [LoggedMove(None)] * taken_back
    for ply in range(was.plies - taken_back, row.plies):
        back = row.plies - ply  # the row knows each side's clock after its last move only
        left = new.banked(new.turn == (back == 2)) if row.clock and back <= 2 else None
        entries.append(LoggedMove(new.line.moves[ply], left))
    chess_games.append(tx, row.id, was.version, entries)
    if taken_back and row.anchor_ply >= was.plies - taken_back:
        row = row._replace(anchor_fen=None, anchor_ply=0)
    if row.version != was.version + len(entries):
        row = row._replace(version=was.version + len(entries))
    return Game(with_snapshot(row, new.line), new.line), taken_back


def in_a_thread(tx: Tx, caller: Caller) -> GameIsInThread | None:
    row = chess_games.live_under(tx, caller.place.channel_id, caller.user_id)
    return GameIsInThread.of(row) if row else None


def _replay(tx: Tx, row: GameRow) -> Game:
    try:
        game = Game(row, restore(tx, row))
        _ = game.clock, _due(game)  # damage must show here, not in the middle of a move
    except (ValueError, TypeError, Refusal) as error:
        log.error("Chess game %d cannot be read: %s", row.id, error)
        raise UnreadableGame(row.id) from error
    return game


def _due(game: Game) -> float | None:
    if game.row.channel_id == TERMINAL:  # it has no scheduler, and the bot's must leave it alone
        return None
    return game.reminder_due or game.deadline
