"""What a game does when its deadline comes."""

import chess

from games.chess.game import Challenge, Game, GameUpdate
from games.chess.play.playing import Playing
from games.chess.store import COMPUTER_DEADLINE, DEADLINE, GameStore
from games.core.caller import Place
from games.core.core import Core
from games.core.places import Places
from storage.chess_games import GAMES
from storage.db.connection import Tx


class Deadlines:
    def __init__(self, core: Core, store: GameStore, playing: Playing, places: Places) -> None:
        self._places = places
        self._core, self._store, self._playing = core, store, playing
        core.scheduler.handle(DEADLINE, self.on_deadline)
        core.scheduler.handle(COMPUTER_DEADLINE, self.on_deadline, needs_proof=False)

    async def on_deadline(self, game_id: int, *, verified: bool = False) -> None:
        """`verified`: the player on move is known to be able to reach the game."""
        found = await self._store.write(lambda tx: self._serve(tx, game_id, verified=verified))
        if isinstance(found, Place):
            await self._places.verify(found)
            found = await self._store.write(lambda tx: self._serve(tx, game_id, verified=True))
        if isinstance(found, Game):
            await self._playing.computer_move(found)

    def _serve(self, tx: Tx, game_id: int, *, verified: bool) -> Game | Place | None:
        """Returns a game in which the computer must move, or a place to verify before a loss."""
        store, time = self._store, self._core.time
        if not (row := GAMES.get(tx, game_id)):
            store.unschedule(tx, game_id)
            return None
        game = store.load(tx, row)
        if game.computer_to_move:
            return game
        if not store.is_overdue(game):
            if (reminder := game.reminder_due) and reminder <= time.now():
                store.tell(tx, GameUpdate(store.save(tx, game, game.reminded()), "reminder"), unasked=True)
            else:
                store.schedule(tx, game)
        elif row.state == "pending":
            store.discard(tx, game)
            store.tell(tx, Challenge(game, "expired"), unasked=True)
        elif not game.terms.polled:
            if not verified:
                return game.place
            store.advance(
                tx, game, game.flagged(time) if row.begun else game.unattended(time), "ended", unasked=True
            )
        elif not game.tally:  # its only voters have been forgotten
            store.advance(tx, game, game.changed(expires=None), "shown", unasked=True)
        else:
            winning = chess.Move.from_uci(game.tally[0][0])
            store.advance(tx, game, game.after_move(winning, time), "moved", unasked=True)
        return None
