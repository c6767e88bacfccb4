"""Saying who goes through when a knockout's deciding game is drawn, which its board cannot know."""

from games.chess.game import GameEnded
from games.core.core import Core
from games.tournaments.knockout import DECIDER
from games.tournaments.sheet import DRAW
from games.tournaments.store import DECIDED, TournamentStore
from storage import tournaments
from storage.db.connection import Tx


class Deciders:
    def __init__(self, core: Core, store: TournamentStore) -> None:
        self._core = core
        core.events.on(GameEnded, self._game_ended)
        store.post_when_due(DECIDED)

    def _game_ended(self, tx: Tx, ended: GameEnded) -> None:
        pairing = tournaments.pairing_of(tx, ended.game.row.id) if ended.game.row.result == DRAW else None
        if pairing and pairing.leg == DECIDER:  # posted at once, it would come before the last board
            self._core.scheduler.set(tx, DECIDED, pairing.id, self._core.time.now())
