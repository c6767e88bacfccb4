"""How games begin: at once, by challenge, or as a rematch."""

from games.chess import access
from games.chess.engine.engines import Engines
from games.chess.fair_play.check import require_fair
from games.chess.game import Challenge, Dismissed, Game, GameUpdate
from games.chess.play.open_challenges import is_alike, is_in_sight
from games.chess.play.pings import invitation
from games.chess.setup import LEVELS, Setup, as_preferred, draft
from games.chess.store import GameStore
from games.chess.terms import NotInThisGame
from games.core import pings
from games.core.caller import Caller, Place
from games.core.core import Core
from games.core.events import Challenging
from games.core.play_time import DAY, MINUTE
from games.core.refusal import Refusal, require_within
from storage import challenges, chess_games, servers
from storage.chess_games import GAMES, GameRow
from storage.db.connection import Tx
from storage.offers import OFFERS, Offer
from storage.personal_data import FORGOTTEN
from storage.threads import THREADS, Thread

_FAST_CHALLENGE_SECONDS = 15 * MINUTE  # nobody should find a running clock they had forgotten about
_CHALLENGE_SECONDS = DAY


class ChallengeIsClosed(Refusal):
    pass


class NotYourChallenge(Refusal):
    pass


class OwnChallenge(Refusal):
    pass


class RematchWasOffered(Refusal):
    pass


class OpponentIsGone(Refusal):
    pass


class Starting:
    def __init__(self, core: Core, store: GameStore, engines: Engines) -> None:
        self._core, self._store, self._engines = core, store, engines

    async def start(self, caller: Caller, setup: Setup, *, threads: bool = False) -> GameUpdate | Challenge:
        """With `threads`, a busy channel is no obstacle: the game is left pending, for a thread."""
        self._spend(caller, setup.mode)
        return await self._store.write(lambda tx: self._start(tx, caller, setup, threads))

    async def saved_game(self, caller: Caller) -> Game | None:
        """The game to offer instead of a new one, if the channel is free and has one for this caller."""

        def job(tx: Tx) -> Game | None:
            self._store.require_free(tx, caller.place.channel_id)
            row = latest_put_away(tx, caller)
            return self._store.load(tx, row) if row and access.takes_part(caller, row) else None

        return await self._store.read(job)

    async def acceptable(self, caller: Caller, game_id: int, level: int | None = None) -> Game:
        """Check what `accept` checks, before a thread is made for it."""
        caller = await self._beside_challenge(caller, game_id)
        return await self._store.read(lambda tx: self._accepted(tx, caller, game_id, level)[1])

    async def accept(
        self, caller: Caller, game_id: int, level: int | None = None, thread: Place | None = None
    ) -> GameUpdate:
        caller = await self._beside_challenge(caller, game_id)
        return await self._store.write(lambda tx: self._accept(tx, caller, game_id, level, thread))

    async def decline(self, caller: Caller, game_id: int) -> Challenge:
        def job(tx: Tx) -> Challenge:
            game = self._challenge(tx, caller, game_id)
            if caller.user_id == game.row.starter_id:
                raise OwnChallenge
            if game.side_of(caller.user_id) is None:
                raise NotYourChallenge
            self._store.discard(tx, game)
            pings.note_declined(tx, invitation(game.row), self._core.time.wall())
            return self._store.tell(tx, Challenge(game, "declined"))

        return await self._store.write(job)

    async def withdraw(self, caller: Caller, game_id: int) -> Challenge:
        def job(tx: Tx) -> Challenge:
            game = self._challenge(tx, caller, game_id)
            if not access.leads(caller, game.row):
                raise access.StarterOnly
            if caller.user_id != game.row.starter_id:
                self._core.events.emit(tx, Dismissed(caller, game.row))
            self._store.discard(tx, game)
            return self._store.tell(tx, Challenge(game, "withdrawn"))

        return await self._store.write(job)

    async def rematch(self, caller: Caller, game_id: int, *, threads: bool = False) -> GameUpdate | Challenge:
        """The same game with colours swapped. When both players ask, the second has accepted."""
        finished = await self._store.read(lambda tx: self._store.visible(tx, caller, game_id))
        side = access.side_of(caller, finished)
        if not finished.terms.rematch:
            raise NotInThisGame("rematch")
        self._spend(caller, finished.row.mode)

        def job(tx: Tx) -> GameUpdate | Challenge:
            game = self._store.visible(tx, caller, game_id)
            row = game.row
            if not game.terms.between_people:
                return self._start(tx, caller, _again(game, side), threads)
            if game.player(not side) == FORGOTTEN:
                raise OpponentIsGone
            pending = GAMES.get(tx, row.rematch_id) if row.rematch_id else None
            if pending and pending.state == "pending" and pending.starter_id != caller.user_id:
                return self._accept(tx, caller, pending.id)
            if pending or OFFERS.get(tx, row.id, side):
                raise RematchWasOffered
            OFFERS.put(tx, Offer(row.id, side, "rematch", row.version, self._core.time.wall()))
            offered = self._start(tx, caller, _again(game, side), threads)
            GAMES.set(tx, row.id, rematch_id=offered.game.row.id)
            return offered

        return await self._store.write(job)

    async def _beside_challenge(self, caller: Caller, game_id: int) -> Caller:
        """From /games, a challenge can be accepted in any of the server's channels that the caller sees."""
        row = await self._store.read(lambda tx: GAMES.get(tx, game_id))
        if row and not access.may_see(caller, row) and await is_in_sight(caller, row):
            return caller._replace(place=Place(row.guild_id, row.channel_id, row.parent_id))
        return caller

    def _withdraw_alike(self, tx: Tx, user_id: int, accepted: GameRow) -> None:
        """Whoever takes up an open challenge has found the game that their own was asking for."""
        waiting = challenges.open_on(tx, accepted.guild_id, self._core.time.now())
        own = [it for it in waiting if it.starter_id == user_id and is_alike(it, accepted)]
        for game in self._store.readable(tx, own[-1:]):
            self._store.discard(tx, game)
            self._store.tell(tx, Challenge(game, "withdrawn"), unasked=True)

    def _spend(self, caller: Caller, mode: str) -> None:
        if mode != "open":
            self._core.limits.spend(caller.user_id, "challenge" if mode == "duel" else "computer-game")

    def _start(self, tx: Tx, caller: Caller, setup: Setup, threads: bool) -> GameUpdate | Challenge:
        guild_id, channel_id, _ = caller.place
        game = as_preferred(tx, draft(self._core, caller, setup, servers.settings(tx, guild_id).rules))
        makes_way = threads and not game.terms.either_side and chess_games.live_in(tx, channel_id)
        if not (setup.thread or makes_way):
            self._store.require_free(tx, channel_id)
        if game.terms.between_people:
            self._core.events.emit(tx, Challenging(guild_id, caller.user_id, setup.opponent, setup.rated))
        if game.row.computer_side is not None:
            self._engines.require(setup.level or LEVELS[0], game.row.rules)
            require_fair(tx, game, caller.user_id)
        if not (setup.needs_answer or setup.thread or makes_way):
            return self._store.advance(tx, None, game.opened(caller.place, self._core.time), "started")
        is_fast = game.clock and not game.clock.per_move
        expires = self._core.time.now() + (_FAST_CHALLENGE_SECONDS if is_fast else _CHALLENGE_SECONDS)
        quiet = pings.is_repeated(tx, invitation(game.row), self._core.time.wall())
        challenge = Challenge(
            self._store.add(tx, game.changed(expires=expires, may_thread=threads)), quiet=quiet
        )
        return self._store.tell(tx, challenge) if setup.needs_answer else challenge

    def _challenge(self, tx: Tx, caller: Caller, game_id: int) -> Game:
        row = GAMES.get(tx, game_id)
        if not row or row.state != "pending" or not access.may_see(caller, row):
            raise ChallengeIsClosed
        game = self._store.load(tx, row)
        if self._store.is_overdue(game):
            raise ChallengeIsClosed
        return game

    def _accept(
        self, tx: Tx, caller: Caller, game_id: int, level: int | None = None, thread: Place | None = None
    ) -> GameUpdate:
        challenge, accepted = self._accepted(tx, caller, game_id, level)
        if accepted.terms.between_people:
            pings.note_accepted(tx, invitation(accepted.row))
            if challenge.side_of(caller.user_id) is None:
                self._withdraw_alike(tx, caller.user_id, accepted.row)
        opened = accepted.opened(thread or challenge.place, self._core.time)
        if thread and thread.parent_id:
            THREADS.put(tx, Thread(thread.channel_id, thread.parent_id, thread.guild_id))
        return self._store.advance(tx, challenge, opened, "started")

    def _accepted(self, tx: Tx, caller: Caller, game_id: int, level: int | None) -> tuple[Game, Game]:
        game = self._challenge(tx, caller, game_id)
        row, is_starter = game.row, caller.user_id == game.row.starter_id
        if not game.terms.between_people:
            if not is_starter:
                raise access.StarterOnly
            if level is None:
                return game, game
            self._engines.require(require_within("level", level, LEVELS), row.rules)
            require_fair(tx, game, caller.user_id)
            return game, game.changed(level=level)
        if is_starter:
            raise OwnChallenge
        accepted = game.changed(
            white_id=row.white_id or caller.user_id, black_id=row.black_id or caller.user_id
        )
        if accepted.side_of(caller.user_id) is None:
            raise NotYourChallenge
        self._core.events.emit(tx, Challenging(row.guild_id, row.starter_id, caller.user_id, row.rated, True))
        return game, accepted


def latest_put_away(tx: Tx, caller: Caller) -> GameRow | None:
    """The channel's latest that the caller takes part in, else its latest."""
    rows = chess_games.put_away_in(tx, caller.place.channel_id)
    return next((row for row in rows if access.takes_part(caller, row)), rows[0] if rows else None)


def _again(game: Game, side: bool) -> Setup:
    row = game.row
    return Setup(
        rules=row.rules,
        fen=row.start_fen if row.custom_start else None,
        opponent=game.player(not side) if game.terms.between_people else None,
        level=row.level,
        color=None if game.terms.either_side else "black" if side else "white",
        clock=row.clock,
        rated=bool(row.rated),
        vote_seconds=row.vote_seconds,
        guard=bool(row.guarded),
        style=row.style if game.terms.guard else None,
    )
