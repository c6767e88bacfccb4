"""Keeping a person out of a server's rated games and events."""

from games.caller import Caller
from games.core import Core
from games.events import Challenging
from games.moderation.events import Banned
from games.moderation.log import Log, require_witness
from games.moderation.rulings import Rulings
from games.refusal import Refusal
from storage import chess_games, moderation
from storage.connection import Tx
from storage.mod_log import Act


class AlreadyBanned(Refusal):
    pass


class NotBanned(Refusal):
    pass


class BannedFromRated(Refusal):
    pass


class OpponentIsBanned(Refusal):
    pass


class Bans:
    def __init__(self, core: Core, log: Log, rulings: Rulings) -> None:
        self._core, self._log, self._rulings = core, log, rulings
        core.events.on(Challenging, _require_unbanned)

    async def ban(self, caller: Caller, user_id: int, reason: str | None = None) -> Act:
        """Their rated challenges are withdrawn. A game under way goes on, unless it is voided."""
        act = self._log.begin(caller, "ban", reason, user_id)

        def job(tx: Tx) -> Act:
            if moderation.is_banned(tx, act.guild_id, user_id):
                raise AlreadyBanned
            moderation.ban(tx, act.guild_id, user_id)
            for row in chess_games.unfinished_of(tx, user_id):
                if row.rated and (row.guild_id, row.state) == (act.guild_id, "pending"):
                    self._rulings.withdraw(tx, row)
            self._core.events.emit(tx, Banned(act.guild_id, user_id))
            return self._log.record(tx, act)

        return await self._core.database.write(job)

    async def unban(self, caller: Caller, user_id: int, reason: str | None = None) -> Act:
        act = self._log.begin(caller, "unban", reason, user_id)

        def job(tx: Tx) -> Act:
            if not moderation.is_banned(tx, act.guild_id, user_id):
                raise NotBanned
            if act.own:
                require_witness(tx, act.guild_id)
            moderation.unban(tx, act.guild_id, user_id)
            return self._log.record(tx, act)

        return await self._core.database.write(job)


def _require_unbanned(tx: Tx, challenging: Challenging) -> None:
    if not challenging.rated:
        return
    people = challenging.challenger, challenging.opponent
    asker, other = reversed(people) if challenging.accepted else people
    for user_id, refusal in ((asker, BannedFromRated), (other, OpponentIsBanned)):
        if user_id and moderation.is_banned(tx, challenging.guild_id, user_id):
            raise refusal
