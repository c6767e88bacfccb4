"""An archived thread takes no move, so one in which a clock runs is opened again.

No archive time would do instead: a clock may allow 14 days a move, and the thread may be anyone's.
"""

from collections.abc import Awaitable, Callable

from games.core.caller import Place
from games.core.core import Core
from games.core.places import TryLater
from storage import chess_games

_DEADLINE = "chess-reopen"  # its subject is a thread


class Reopening:
    def __init__(self, core: Core) -> None:
        self._core = core

    def attend(self, reopen: Callable[[int], Awaitable[None]]) -> None:
        """`reopen` is given a thread, and may raise `TryLater`."""

        async def serve(thread_id: int) -> None:
            try:
                if await self._has_clock(thread_id):
                    await reopen(thread_id)
            except TryLater as pause:
                await self._serve_at(thread_id, self._core.time.now() + pause.seconds)
            else:
                await self._serve_at(thread_id, None)

        self._core.scheduler.handle(_DEADLINE, serve, places=4, needs_proof=False)

    async def archived(self, thread_id: int) -> None:
        if await self._has_clock(thread_id):
            await self._serve_at(thread_id, self._core.time.now())

    async def timed_threads(self) -> list[Place]:
        """The public ones in which a clock runs."""
        rows = await self._core.database.read(chess_games.timed_in_threads)
        return [Place(it.guild_id, it.channel_id, it.parent_id) for it in rows]

    async def _has_clock(self, thread_id: int) -> bool:
        row = await self._core.database.read(lambda tx: chess_games.live_in(tx, thread_id))
        return bool(row and row.clock and not row.stranded)

    async def _serve_at(self, thread_id: int, due: float | None) -> None:
        await self._core.database.write(lambda tx: self._core.scheduler.set(tx, _DEADLINE, thread_id, due))
