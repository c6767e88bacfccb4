"""Chess clocks stop while the bot is out of a server, and go on when it is back."""

from games.chess.game import Game, GameUpdate
from games.chess.store import GameStore
from games.core.core import Core
from games.core.events import ServerAbsent, ServerReturned
from games.core.play_time import MINUTE
from storage import chess_games, servers
from storage.db.connection import Tx

_BRIEF_SECONDS = 5 * MINUTE  # the players are still at the board


class Absences:
    """A game is put away, since its players could otherwise reach it from a DM and find its flag down."""

    def __init__(self, core: Core, store: GameStore) -> None:
        self._time, self._store = core.time, store
        core.events.on(ServerAbsent, self._put_away)
        core.events.on(ServerReturned, self._bring_back)

    def _put_away(self, tx: Tx, absent: ServerAbsent) -> None:
        for game in self._store.readable(tx, chess_games.live_on(tx, absent.guild_id)):
            if game.clock:
                away = game.stranded(self._time) if game.terms.between_people else game.put_away(self._time)
                self._store.save(tx, game, away)

    def _bring_back(self, tx: Tx, returned: ServerReturned) -> None:
        store = self._store
        for game in store.readable(tx, servers.put_away_since(tx, returned.guild_id, returned.left_at)):
            if _goes_on(game, returned.seconds) and not chess_games.live_in(tx, game.row.channel_id):
                is_late = returned.seconds > _BRIEF_SECONDS
                back = game.changed(absent_side=game.turn) if is_late else game
                store.advance(tx, game, back.opened(game.place, self._time), "resumed", unasked=True)
            else:
                store.tell(tx, GameUpdate(game, "put-away"), unasked=True)


def _goes_on(game: Game, seconds_absent: float) -> bool:
    """A fast game whose players have gone waits for one of them to resume it, unless a round waits for it."""
    is_fast = game.clock and not game.clock.per_move
    return seconds_absent <= _BRIEF_SECONDS or not is_fast or not game.terms.finds_place
