"""A clock runs only once its board has been delivered, and stops where the bot cannot reach the players."""

from games.chess.game import Game, TurnBegan
from games.chess.notices import BOARD
from games.chess.store import GameStore
from games.core import Core
from games.outbox import Delivered, Notice, Refused
from games.recent import Recent
from storage.chess_games import is_stranded, start_turn
from storage.connection import Tx


class Sightings:
    def __init__(self, core: Core, store: GameStore) -> None:
        self._time, self._store = core.time, store
        self._unseen: Recent[int, Game] = Recent(256)  # from a move until its board is delivered
        core.events.on(TurnBegan, self._keep)
        core.events.on(Delivered, self._start_clock)
        core.events.on(Refused, self._stop_clock)

    def _keep(self, tx: Tx, began: TurnBegan) -> None:
        game = began.game
        if game.is_held and game.row.computer_side is None and not game.row.stranded:
            self._unseen[game.row.id] = Game(game.row, game.line.unshared())

    def _start_clock(self, tx: Tx, delivered: Delivered) -> None:
        notice = delivered.notice
        if notice.kind != BOARD or not (notice.facts.get("waits") or is_stranded(tx, notice.subject)):
            return  # this is asked after every move, so the game is not loaded
        if (game := self._unseen.pop(notice.subject, None)) and _shows(notice, game):
            game = game.running(delivered.at)
            if start_turn(tx, game.row, delivered.message_id):  # which spares loading it again
                self._store.schedule_turn(tx, game)
                return
        if (game := self._shown_in(tx, notice)) and (game.is_held or game.row.stranded):
            seen = game.changed(message_id=delivered.message_id)  # which spares the row a later write
            self._store.save(tx, game, seen.running(delivered.at).reachable())

    def _stop_clock(self, tx: Tx, refused: Refused) -> None:
        if (game := self._shown_in(tx, refused.notice)) and game.terms.between_people:
            self._store.save(tx, game, game.unreachable(self._time))

    def _shown_in(self, tx: Tx, notice: Notice) -> Game | None:
        game = self._store.find(tx, notice.subject) if notice.kind == BOARD else None
        return game if game and _shows(notice, game) else None


def _shows(notice: Notice, game: Game) -> bool:
    """Whether the game is live, and the notice is of its present position and place."""
    shown = "live", notice.facts.get("version"), notice.channel_id
    return (game.row.state, game.row.version, game.row.channel_id) == shown
