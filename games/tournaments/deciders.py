"""Saying who goes through when a knockout's deciding game is drawn, which its board cannot know."""

from games.chess.game import GameEnded
from games.core.core import Core
from games.core.outbox import Notice
from games.tournaments.knockout import DECIDER
from games.tournaments.sheet import DRAW
from games.tournaments.store import board_notice, row_of
from games.tournaments.tournament import Call
from storage import tournaments
from storage.db.connection import Tx
from storage.tournaments import PAIRINGS

DECIDED = "tournament-decider"  # a letter, and the deadline that posts it


class DrawnDecider(Call):
    """Black has won the match."""


class Deciders:
    def __init__(self, core: Core) -> None:
        self._core = core
        core.events.on(GameEnded, self._game_ended)
        core.scheduler.handle(DECIDED, self._announce, needs_proof=False)
        core.outbox.recall_with(DECIDED, _recall)

    def _game_ended(self, tx: Tx, ended: GameEnded) -> None:
        pairing = tournaments.pairing_of(tx, ended.game.row.id) if ended.game.row.result == DRAW else None
        if pairing and pairing.leg == DECIDER:  # posted at once, it would come before the last board
            self._core.scheduler.set(tx, DECIDED, pairing.id, self._core.time.now())

    async def _announce(self, pairing_id: int) -> None:
        def job(tx: Tx) -> None:
            self._core.scheduler.set(tx, DECIDED, pairing_id, None)
            if pairing := PAIRINGS.get(tx, pairing_id):
                self._core.outbox.post(tx, board_notice(DECIDED, row_of(tx, pairing.tournament_id), pairing))

        await self._core.database.write(job)


def _recall(tx: Tx, notice: Notice) -> DrawnDecider | None:
    if not (pairing := PAIRINGS.get(tx, notice.subject)) or pairing.result != DRAW:
        return None
    row = row_of(tx, pairing.tournament_id)
    white, black = (tournaments.seeded(tx, row.id, seed) for seed in (pairing.white, pairing.black))
    return DrawnDecider(row, pairing, white, black)
