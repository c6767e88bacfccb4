"""What becomes of chess games when a person, a channel or a server goes."""

from games.chess.game import Challenge, Game, GameUpdate
from games.chess.notices import BOARD
from games.chess.play.seating import Seating
from games.chess.store import GameStore
from games.core.caller import Place
from games.core.core import Core
from games.core.events import ChannelClosed, PersonLeaving
from storage import chess_games
from storage.chess_games import GAMES
from storage.db.connection import Tx


class Cleanup:
    def __init__(self, core: Core, store: GameStore, seating: Seating) -> None:
        self._time, self._outbox, self._store = core.time, core.outbox, store
        self._seating = seating
        core.events.on(PersonLeaving, self._resign_everything)
        core.events.on(ChannelClosed, self._leave_channel)

    def _resign_everything(self, tx: Tx, leaving: PersonLeaving) -> None:
        store = self._store
        for game in store.readable(tx, chess_games.unfinished_of(tx, leaving.user_id)):
            if game.row.state == "pending":
                store.discard(tx, game)
                store.tell(tx, Challenge(game, "withdrawn"), unasked=True)
                continue
            resigned = store.save(tx, game, game.resigned(game.row.white_id == leaving.user_id, self._time))
            if game.terms.between_people:
                store.tell(tx, GameUpdate(resigned, "ended"), unasked=True)

    def _leave_channel(self, tx: Tx, closed: ChannelClosed) -> None:
        if closed.parent_is_open:
            self._forward_results(tx, closed.channel_id)
        row = chess_games.live_in(tx, closed.channel_id)
        for game in self._store.readable(tx, [row] if row else []):
            away = self._put_away(tx, game, refund=closed.unnoticed)
            self._store.tell(tx, GameUpdate(away, "put-away"), unasked=True)  # for when it is unlocked
            # Only a public thread has a `parent_id`, so no game is shown to more people than before.
            if away.row.stranded and game.terms.finds_place and game.row.parent_id and closed.parent_is_open:
                self._seating.find_place(tx, away, Place(game.row.guild_id, game.row.parent_id), "relocated")

    def _forward_results(self, tx: Tx, thread_id: int) -> None:
        for notice in self._outbox.waiting_in(tx, thread_id):
            row = GAMES.get(tx, notice.subject) if notice.kind == BOARD else None
            if row and row.state == "over" and row.parent_id:
                self._outbox.post(tx, notice._replace(channel_id=row.parent_id))

    def _put_away(self, tx: Tx, game: Game, *, refund: bool) -> Game:
        stopped = game.held() if refund else game
        away = stopped.stranded(self._time) if game.terms.between_people else stopped.put_away(self._time)
        return self._store.save(tx, game, away)
