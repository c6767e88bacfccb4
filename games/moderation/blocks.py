"""One person keeping another from playing them, in every server."""

from games.core.core import Core
from games.core.events import Challenging
from games.core.refusal import Refusal
from storage import moderation
from storage.db.connection import Tx

_MOST_BLOCKS = 200


class CannotBlockYourself(Refusal):
    pass


class TooManyBlocks(Refusal):
    limit: int


class NotBlocked(Refusal):
    pass


class YouBlockThem(Refusal):
    pass


class OpponentUnavailable(Refusal):
    """Its message does not say that there is a block."""


class Blocks:
    """Each change returns whom the person blocks now; None for someone who has erased their data."""

    def __init__(self, core: Core) -> None:
        self._database = core.database
        core.events.on(Challenging, _require_unblocked)

    async def add(self, user_id: int, other_id: int) -> list[int | None]:
        if other_id == user_id:
            raise CannotBlockYourself

        def job(tx: Tx) -> list[int | None]:
            moderation.block(tx, user_id, other_id)
            if len(blocked := moderation.blocked_by(tx, user_id)) > _MOST_BLOCKS:
                raise TooManyBlocks(_MOST_BLOCKS)
            return blocked

        return await self._database.write(job)

    async def remove(self, user_id: int, other_id: int) -> list[int | None]:
        def job(tx: Tx) -> list[int | None]:
            if not moderation.has_blocked(tx, user_id, other_id):
                raise NotBlocked
            moderation.unblock(tx, user_id, other_id)
            return moderation.blocked_by(tx, user_id)

        return await self._database.write(job)


def _require_unblocked(tx: Tx, challenging: Challenging) -> None:
    if not challenging.opponent:
        return
    people = challenging.challenger, challenging.opponent
    asker, other = reversed(people) if challenging.accepted else people
    if moderation.has_blocked(tx, asker, other):
        raise YouBlockThem
    if moderation.has_blocked(tx, other, asker):
        raise OpponentUnavailable
