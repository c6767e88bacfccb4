"""What the bot did not see for itself: a newcomer's strength, and a game played over the board.

Both move the whole server's ratings, so they take a moderator of the whole server.
"""

import json

import chess

from games.chess.game import RESULTS, WINNERS
from games.chess.play.corrections import VOID
from games.chess.rules.endings import Ending
from games.chess.rules.line import Line
from games.chess.setup import unsaved
from games.chess.store import GameStore
from games.chess.terms import Conditions
from games.core.caller import Caller, Place
from games.core.core import Core
from games.core.refusal import Refusal, require_within
from games.moderation.arbiter import Arbiter, Ruling
from games.moderation.bans import BannedPlayer
from games.moderation.cases import Case, Change, contenders
from games.moderation.log import Log
from games.ratings.rating import starting_row
from storage import chess_games, moderation, ratings, tournaments
from storage.boards import Board
from storage.db.connection import Tx
from storage.mod_log import ACTS, Act, Kind
from storage.ratings import RATINGS, STARTS, StartingRating

STARTING_RATINGS = range(100, 3001)
_RECORDED = "recorded"
_TAGS = {"Event": "Over-the-board game", "Site": "?"}


class NotANewcomer(Refusal):
    pass


class SamePlayerTwice(Refusal):
    pass


class Ratings:
    def __init__(self, core: Core, store: GameStore, log: Log, arbiter: Arbiter) -> None:
        self._core, self._store, self._log, self._arbiter = core, store, log, arbiter
        arbiter.define("rating", _starting)
        arbiter.define("record", self._recording)

    async def start_at(self, caller: Caller, user_id: int, rating: int, reason: str | None = None) -> Ruling:
        """It can be given again, until a rated game has built on it."""
        act = self._begin(caller, "rating", reason, user_id)
        rating = require_within("rating", rating, STARTING_RATINGS)
        return await self._arbiter.make(caller, act._replace(rating=rating))

    async def record(
        self, caller: Caller, white: int, black: int, winner: chess.Color | None, reason: str | None = None
    ) -> Ruling:
        """It becomes a rated game with no moves, which is decided, voided and erased like any other."""
        act = self._begin(caller, "record", reason, white)
        if white == black:
            raise SamePlayerTwice
        return await self._arbiter.make(caller, act._replace(opponent_id=black, result=RESULTS[winner]))

    def _begin(self, caller: Caller, kind: Kind, reason: str | None, user_id: int) -> Act:
        here = [it for it in caller.place[1:] if it]
        return self._log.begin(caller, kind, reason, user_id)._replace(scope=json.dumps(here))

    def _recording(self, tx: Tx, act: Act) -> Case:
        white, black = act.player_id or 0, act.opponent_id or 0
        result, place = act.result or VOID, _place(act)
        if any(moderation.is_banned(tx, act.guild_id, it) for it in (white, black)):
            raise BannedPlayer

        def apply(tx: Tx, stored: Act) -> None:
            line = Line.replay("standard", chess.STARTING_FEN)
            game = unsaved(self._core, Caller(white, place, act.language), line).changed(
                mode="duel",
                white_id=white,
                black_id=black,
                rated=True,
                begun=True,
                tags=json.dumps(_TAGS),
                terms=json.dumps(Conditions(rematch=False)),
            )
            game = self._store.add(tx, game)
            self._store.save(tx, game, game.finished(Ending(WINNERS[result], _RECORDED), self._core.time))
            ACTS.set(tx, stored.id, game_id=game.row.id)

        # As if it were a void game that gets a result.
        board = Board(None, place.channel_id, place.parent_id, white, black, rated=True, result=VOID)
        return Case(act, apply, [Change(board, result)])


def _starting(tx: Tx, act: Act) -> Case:
    """It sets the seeds of the person's events, and what their opponents stand to gain."""
    guild_id, user_id = act.guild_id, act.player_id or 0
    if ratings.has_played(tx, guild_id, user_id):
        raise NotANewcomer
    games = [it for it in chess_games.unfinished_of(tx, user_id) if it.guild_id == guild_id and it.rated]
    events = [it for it in tournaments.unfinished_of(tx, user_id) if it.guild_id == guild_id]
    gainers = {user_id}.union(
        *({it.white_id or 0, it.black_id or 0} for it in games), *(contenders(tx, it.id) for it in events)
    )

    def apply(tx: Tx, stored: Act) -> None:
        STARTS.put(tx, start := StartingRating(guild_id, user_id, act.rating or 0, stored.made_at))
        RATINGS.put(tx, starting_row(start))

    return Case(act, apply, gainers=gainers, losers={user_id}, channels=[_place(act).channel_id])


def _place(act: Act) -> Place:
    return Place(act.guild_id, *json.loads(act.scope))
