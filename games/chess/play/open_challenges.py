"""Finding an opponent: the challenges in a server that wait for anyone."""

from collections.abc import Iterator
from contextlib import suppress

from games.chess.game import Game
from games.chess.store import GameStore
from games.core.caller import Caller, Role
from games.core.core import Core
from games.core.events import Challenging
from games.core.refusal import Refusal
from storage import challenges
from storage.chess_games import GameRow
from storage.db.connection import Tx


class OpenChallenges:
    def __init__(self, core: Core, store: GameStore) -> None:
        self._core, self._store = core, store

    async def acceptable(self, caller: Caller) -> list[Game]:
        """Other people's, in channels that the caller sees."""
        guild_id = caller.place.guild_id
        games = await self._store.read(lambda tx: list(self._open_to(tx, caller))) if guild_id else []
        return [it for it in games if await is_in_sight(caller, it.row)]

    async def matching(self, caller: Caller, own: GameRow, *, chose_side: bool) -> Game | None:
        """The longest waiting that would give the caller the game which they have just asked for."""

        def fits(row: GameRow) -> bool:
            is_side_free = (row.white_id is None) != (own.white_id is None)
            return is_alike(row, own) and (is_side_free or not chose_side)

        return next((it for it in await self.acceptable(caller) if fits(it.row)), None)

    def _open_to(self, tx: Tx, caller: Caller) -> Iterator[Game]:
        guild_id, user_id = caller.place.guild_id, caller.user_id
        for row in challenges.open_on(tx, guild_id, self._core.time.now()):
            if row.starter_id != user_id:
                with suppress(Refusal):  # a block, a ban, or a damaged game
                    self._core.events.emit(
                        tx, Challenging(guild_id, row.starter_id, user_id, row.rated, True)
                    )
                    yield self._store.load(tx, row)


def is_alike(one: GameRow, other: GameRow) -> bool:
    def terms(row: GameRow) -> tuple[object, ...]:
        return row.rules, row.clock, bool(row.rated), row.start_fen if row.custom_start else None

    return terms(one) == terms(other)


async def is_in_sight(caller: Caller, row: GameRow) -> bool:
    """Whether it is in this server, in a channel that the caller sees."""
    guild_id, channel_id, parent_id = caller.place
    if not guild_id or row.guild_id != guild_id:
        return False
    home = row.parent_id or row.channel_id
    return home in (channel_id, parent_id) or await caller.role_in(home) >= Role.MEMBER
