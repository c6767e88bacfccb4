"""An archived thread takes no move, so one in which a clock runs is opened again.

No archive time would do instead: a clock may allow 14 days a move, and the thread may be anyone's.
"""

from collections.abc import Awaitable, Callable

from games.caller import Place
from games.core import Core
from storage import chess_games
from storage.connection import Tx

_DEADLINE = "chess-reopen"  # its subject is a thread


class Reopening:
    def __init__(self, core: Core) -> None:
        self._core = core

    def attend(self, reopen: Callable[[int], Awaitable[None]]) -> None:
        """`reopen` is given a thread. If it raises, it is asked again later."""
        database, scheduler = self._core.database, self._core.scheduler

        async def serve(thread_id: int) -> None:
            if await database.read(lambda tx: _has_clock(tx, thread_id)):
                await reopen(thread_id)
            await database.write(lambda tx: scheduler.set(tx, _DEADLINE, thread_id, None))

        scheduler.handle(_DEADLINE, serve, places=4, needs_proof=False)

    async def archived(self, thread_id: int) -> None:
        core = self._core
        if await core.database.read(lambda tx: _has_clock(tx, thread_id)):
            await core.database.write(lambda tx: core.scheduler.set(tx, _DEADLINE, thread_id, core.time.now()))

    async def timed_threads(self) -> list[Place]:
        """The public ones in which a clock runs."""
        rows = await self._core.database.read(chess_games.timed_in_threads)
        return [Place(it.guild_id, it.channel_id, it.parent_id) for it in rows]


def _has_clock(tx: Tx, thread_id: int) -> bool:
    row = chess_games.live_in(tx, thread_id)
    return bool(row and row.clock and not row.stranded)
