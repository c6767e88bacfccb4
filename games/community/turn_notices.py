"""A direct message when it is someone's turn, for those who asked for it."""

from collections.abc import Callable
from typing import NamedTuple

from games.chess.game import TurnBegan
from games.core.core import Core
from games.core.outbox import Notice, Refused
from storage import preferences
from storage.chess_games import GAMES, GameRow
from storage.db.connection import Tx
from storage.preferences import PREFERENCES

_KIND = "chess-turn"  # its subject is twice the game's id, plus one for White


class YourTurn(NamedTuple):
    notice: Notice
    row: GameRow
    side: bool
    language: str

    @property
    def guild_id(self) -> int:
        return 0  # no server's language setting reaches a DM


class TurnNotices:
    def __init__(self, core: Core, on_change: Callable[[int], None]) -> None:
        self._outbox, self._on_change = core.outbox, on_change
        core.events.on(TurnBegan, self._notify)
        core.events.on(Refused, self._stop)
        core.outbox.recall_with(_KIND, _recall)

    def _notify(self, tx: Tx, began: TurnBegan) -> None:
        game = began.game
        is_fast = game.row.begun and game.clock and not game.clock.per_move  # its players are at the board
        if not game.terms.between_people or is_fast or not (user_id := game.player(game.turn)):
            return
        if channel_id := preferences.of(tx, user_id).dm_channel_id:
            facts = {"version": game.row.version, "move": game.line.last.san if game.line.last else ""}
            self._outbox.post(tx, Notice(_KIND, 2 * game.row.id + game.turn, 0, channel_id, facts))

    def _stop(self, tx: Tx, refused: Refused) -> None:
        """Their DMs are closed."""
        if refused.notice.kind == _KIND and (found := _addressee(tx, refused.notice)):
            PREFERENCES.set(tx, found[1], dm_channel_id=None, dm_language=None)
            self._on_change(found[1])


def _addressee(tx: Tx, notice: Notice) -> tuple[GameRow, int] | None:
    row = GAMES.get(tx, notice.subject // 2)
    user_id = row and (row.white_id if notice.subject % 2 else row.black_id)
    return (row, user_id) if row and user_id else None


def _recall(tx: Tx, notice: Notice) -> YourTurn | None:
    if not (found := _addressee(tx, notice)):
        return None
    row, wanted = found[0], preferences.of(tx, found[1])
    if (row.state, row.version, wanted.dm_channel_id) != ("live", notice.facts["version"], notice.channel_id):
        return None
    return YourTurn(
        notice, row, bool(notice.subject % 2), wanted.language or wanted.dm_language or row.language
    )
