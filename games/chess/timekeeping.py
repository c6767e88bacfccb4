"""What a game does when its deadline comes."""

import chess

from games.chess.game import Challenge, Game, GameUpdate
from games.chess.playing import Playing
from games.chess.store import DEADLINE, GameStore
from games.core import Core
from storage.chess_games import GAMES
from storage.connection import Tx


class Timekeeping:
    def __init__(self, core: Core, store: GameStore, playing: Playing) -> None:
        self._core, self._store, self._playing = core, store, playing

    async def on_deadline(self, game_id: int) -> GameUpdate | Challenge | None:
        found = await self._store.write(lambda tx: self._serve(tx, game_id))
        return await self._playing.computer_move(found) if isinstance(found, Game) else found

    def _serve(self, tx: Tx, game_id: int) -> Game | GameUpdate | Challenge | None:
        """A bare game is one in which the computer must move."""
        store, time = self._store, self._core.time
        if not (row := GAMES.get(tx, game_id)):
            self._core.scheduler.set(tx, DEADLINE, game_id, None)
            return None
        game = store.load(tx, row)
        if game.computer_to_move:
            return game
        if not store.is_overdue(game):
            if (reminder := game.reminder_due) and reminder <= time.now():
                return GameUpdate(store.save(tx, game, game.changed(reminded=True)), "reminder")
            store.schedule(tx, game)
            return None
        if row.state == "pending":
            store.discard(tx, game)
            return Challenge(game, "expired")
        if row.mode != "vote":
            over = game.flagged(time) if row.begun else game.aborted(time)
            return GameUpdate(store.save(tx, game, over), "ended")
        if not game.tally:  # its only voters have been forgotten
            return GameUpdate(store.save(tx, game, game.changed(expires=None)), "shown")
        winning = chess.Move.from_uci(game.tally[0][0])
        return GameUpdate(store.save(tx, game, game.after_move(winning, time)), "moved")
