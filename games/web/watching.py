"""What the browser's views read: a game, a tournament, and a person's home page."""

from typing import NamedTuple

import chess

from games.chess.game import Game, GameSaved
from games.chess.store import GameNotFound, GameStore
from games.core.caller import Place
from games.core.core import Core
from games.ratings.glicko import Rating
from games.ratings.rating import current_rating
from games.tournaments.store import TournamentNotFound, TournamentStore, row_of
from games.tournaments.tournament import Tournament
from games.web.session import Session
from storage import chess_games, puzzle_races, tournaments, web_games
from storage.chess_games import GAMES, GameRow
from storage.db.connection import Tx
from storage.offers import OFFERS, Offer
from storage.ratings import RATINGS
from storage.tournaments import TOURNAMENTS, TournamentRow

# On the feed, with a person's or a channel's id: one of its games has begun, stopped or ended.
PLAYER, CHANNEL = "chess-player", "chess-channel"
_MOST_OWN, _MOST_RECENT, _MOST_WATCHED = 60, 6, 12


class GameState(NamedTuple):
    """All that anyone who may see a game is told of it."""

    game: Game
    offer: Offer | None
    rematch: GameRow | None


class Billing(NamedTuple):
    """What stays the same while a game is played."""

    ratings: dict[chess.Color, Rating]
    tournament_id: int | None


class Home(NamedTuple):
    own: list[Game]  # challenges too
    recent: list[Game]
    watched: list[Game]
    tournaments: list[TournamentRow]


class Watching:
    def __init__(self, core: Core, store: GameStore) -> None:
        self._core, self._store = core, store
        core.events.on(GameSaved, self._publish)

    async def game(self, session: Session, game_id: int) -> Game:
        """A player who asks has come to their board."""

        def job(tx: Tx) -> Game:
            row = GAMES.get(tx, game_id)
            if not row or not session.may_see(row):
                raise GameNotFound
            return self._store.visible(tx, session.at(Place(row.guild_id, row.channel_id)), game_id)

        return await self._store.read(job)

    async def state(self, game_id: int) -> GameState:
        """Read once for all of a game's pages, so the caller asks `Session.may_see` for each."""

        def job(tx: Tx) -> GameState:
            if not (row := GAMES.get(tx, game_id)):
                raise GameNotFound
            rematch = GAMES.get(tx, row.rematch_id) if row.rematch_id else None
            offers = (OFFERS.get(tx, game_id, side) for side in chess.COLORS)
            standing = (it for it in offers if it and it.standing and it.kind != "rematch")
            newest = max(standing, key=lambda it: it.made_at, default=None)
            return GameState(self._store.load(tx, row), newest, rematch)

        return await self._store.read(job)

    async def billing(self, game: Game) -> Billing:
        def job(tx: Tx) -> Billing:
            row, wall = game.row, self._core.time.wall()
            stored = {side: RATINGS.get(tx, row.guild_id, game.player(side)) for side in chess.COLORS}
            ratings = {side: current_rating(it, wall) for side, it in stored.items() if it or row.rated}
            pairing = tournaments.pairing_of(tx, row.id)
            return Billing(ratings, pairing.tournament_id if pairing else None)

        return await self._core.database.read(job)

    async def tournament(self, tournament_id: int) -> Tournament:
        """As `state`: the caller calls `require_tournament` for each page."""
        return await self._core.database.read(lambda tx: TournamentStore.load(tx, row_of(tx, tournament_id)))

    async def require_tournament(self, session: Session, tournament_id: int) -> None:
        event = await self.tournament(tournament_id)
        is_own = session.user_id in (event.row.organiser_id, *(it.user_id for it in event.entrants))
        if not is_own and event.row.channel_id not in session.channels:
            raise TournamentNotFound

    async def called_to(self, user_id: int) -> list[tuple[GameRow, int]]:
        """The person's tournament games that wait for a first move, each with its tournament's id."""

        def job(tx: Tx) -> list[tuple[GameRow, int]]:
            boards = ((GAMES.get(tx, it.game_id), it) for it, _ in tournaments.boards_of(tx, user_id))
            return [
                (row, it.tournament_id) for row, it in boards if row and row.state == "live" and not row.begun
            ]

        return await self._core.database.read(job)

    async def home(self, session: Session) -> Home:
        def job(tx: Tx) -> Home:
            own = sorted(chess_games.waiting_for(tx, session.user_id), key=lambda it: it.state == "away")
            recent = web_games.finished_by(tx, session.user_id, _MOST_RECENT)
            live = [row for it in session.channels for row in web_games.live_around(tx, it)]
            watched = [it for it in live if not session.owns(it)][:_MOST_WATCHED]
            events = {it.id for it in tournaments.unfinished_of(tx, session.user_id)}
            events |= {row.id for it in session.channels for row in tournaments.unfinished_in(tx, it)}
            rows = [row for it in sorted(events) if (row := TOURNAMENTS.get(tx, it))]
            own_games, recent_games, watched_games = (
                [self._store.load(tx, row) for row in it] for it in (own[:_MOST_OWN], recent, watched)
            )
            return Home(own_games, recent_games, watched_games, rows)

        return await self._store.read(job)

    async def best_rush(self, user_id: int) -> int:
        return await self._core.database.read(lambda tx: puzzle_races.record(tx, user_id).best_rush)

    def _publish(self, tx: Tx, saved: GameSaved) -> None:
        was, row = saved
        if was and (was.state, was.channel_id) == (row.state, row.channel_id):
            return
        self._core.feed.publish(CHANNEL, row.parent_id or row.channel_id)
        for user_id in (row.white_id, row.black_id, row.starter_id):
            if user_id is not None:
                self._core.feed.publish(PLAYER, user_id)
